import type { HttpStep } from '@recipkg-tests/core';
import { REPO } from './area.js';
import { GitObjects, hashOf, type Entry, type Tree } from './git-objects.js';
import { owner, PIXEL, until } from './steps.js';

// first ─ second ─ third ─ merge ─ tip ─ north1 ─ north2
//            │  └─ side ───┘        └─ lights
//            └─ clash       buoys and beacons come from third

const objects = new GitObjects();
export const NO_COMMIT = '0'.repeat(40);

export interface Commit {
  hash: string;
  tree: string;
  files: Tree;
}

function signature(name: string, day: number): string {
  return `${name} <${name.toLowerCase()}@ships.invalid> ${Date.UTC(2021, 2, day, 12) / 1000} +0200`;
}

/** A change of `null` removes the file. */
function commit(day: number, message: string, parents: Commit[], changes: Record<string, Entry | null>): Commit {
  const merged = Object.entries(Object.assign({}, ...parents.map(({ files }) => files), changes) as typeof changes);
  const files = Object.fromEntries(merged.filter((pair): pair is [string, Entry] => pair[1] !== null));
  const tree = objects.tree(files);
  const head = [`tree ${tree}`, ...parents.map(({ hash }) => `parent ${hash}`)];
  const people = [`author ${signature('Pilot', day)}`, `committer ${signature('Purser', day + 1)}`];
  return { tree, files, hash: objects.add('commit', `${[...head, ...people].join('\n')}\n\n${message}\n`) };
}

const GUIDE = '# Guide\n\nSound the channel.\nMark the rocks.\nNote the tide.\nDraw the coast.\n';
const LOG = 'Monday: calm\nTuesday: fog\nWednesday: gale\n';
const FORM = `name: Survey
about: Ask for one
labels: [survey, wish]
body:
  - {type: input, id: place, attributes: {label: Place}, validations: {required: true}}
  - {type: dropdown, attributes: {label: Depth, options: [shallow, deep]}}
`;

export const first = commit(1, 'Begin the charts', [], {
  'README.md': '# Charts\n',
  'log.txt': LOG,
  'old.txt': 'Old\n',
});
export const second = commit(3, 'Add a guide\n\nIt says how to survey,\nin two lines.', [first], {
  'README.md': '# Charts\n\nOf the coast.\n',
  'docs/guide.md': GUIDE,
  '.editorconfig': 'root = true\n[*]\nindent_style = space\nindent_size = 2\n[*.go]\nindent_style = tab\n',
});
export const side = commit(5, 'Add the programs', [second], {
  'src/tide.go': 'package tide\n\nfunc High() int { return 6 }\n',
  'src/moon.py': 'print("full")\n',
  'run.sh': { mode: '100755', content: '#!/bin/sh\necho run\n' },
});
export const third = commit(7, 'Add awkward files: «ü» & <b>', [second], {
  'docs/a b#c?d.md': 'Spaces\n',
  'docs/Küste+100%.txt': 'Küste\n',
  'docs/deep/er/crlf.txt': 'one\r\ntwo',
  'empty.txt': '',
  'logo.png': Buffer.from(PIXEL, 'base64'),
  'page.html': '<!doctype html><p>Page</p>\n',
  'mark.svg': '<svg xmlns="http://www.w3.org/2000/svg"></svg>\n',
  link: { mode: '120000', content: 'docs/guide.md' },
  atlas: { mode: '160000', content: '1234567890'.repeat(4) },
  '.gitmodules': '[submodule "atlas"]\n\tpath = atlas\n\turl = https://ships.invalid/atlas.git\n',
});
export const merge = commit(9, 'Merge the programs', [third, side], {});
export const tip = commit(11, 'Move the log', [merge], {
  'README.md': '# Charts\n\nOf the whole coast.\n',
  'log.txt': null,
  'old.txt': null,
  'docs/log.txt': LOG,
  '.gitea/ISSUE_TEMPLATE/wreck.md':
    '---\nname: Wreck\nabout: Report one\ntitle: "[wreck] "\nlabels: a, b\n---\nWhere?\n',
  '.gitea/ISSUE_TEMPLATE/survey.yaml': FORM,
  '.gitea/ISSUE_TEMPLATE/config.yaml':
    'blank_issues_enabled: false\ncontact_links:\n  - {name: Port, url: "https://ships.invalid", about: Ask}\n',
});
export const north1 = commit(13, 'Survey the north', [tip], {
  'docs/guide.md': GUIDE.replace('Mark the rocks', 'Mark the ice'),
  'north cape.txt': 'Ice\nMore ice\n',
  'logo.png': Buffer.from('\0\x01\x02'),
});
export const north2 = commit(15, 'Tidy up', [north1], {
  'src/moon.py': 'print("full")  \n',
  'docs/log.txt': null,
  'docs/diary.txt': LOG,
  'page.html': null,
});
export const clash = commit(17, 'Reword the front page', [second], { 'README.md': '# Charts\n\nOf the sea.\n' });
export const buoys = commit(19, 'List the buoys', [third], { 'buoys.txt': 'Red\nGreen\n' });
export const beacons = commit(21, 'List the beacons', [third], { 'beacons.txt': 'White\n' });
export const lights = commit(23, 'List the lights', [tip], { 'lights.txt': 'Flashing\n' });
export const notes = commit(25, 'Notes', [], { [second.hash]: 'Checked by the mate.\n' });
export const annotated = objects.add(
  'tag',
  `object ${merge.hash}\ntype commit\ntag v2.0\ntagger ${signature('Pilot', 27)}\n\nSecond edition\n\nWith programs.\n`,
);

export function blobOf({ files }: Commit, path: string): string {
  const content = files[path];
  if (typeof content !== 'string') throw new Error(`${path} is no text file of that commit.`);
  return hashOf('blob', content);
}

type Move = [ref: string, from: string, to: string];

/** A push over HTTP. Its reply says `ok` or `ng` of each ref. */
function receive(as: string, repo: string, moves: Move[], pack: Buffer): HttpStep {
  const lines = moves.map(([ref, from, to], index) => `${from} ${to} refs/${ref}${index ? '' : '\0report-status'}\n`);
  const commands = lines.map((line) => (line.length + 4).toString(16).padStart(4, '0') + line).join('');
  const objectsToo = moves.some(([, , to]) => to !== NO_COMMIT) ? [pack] : [];
  return {
    as: `${as}:password`,
    to: 'origin',
    request: `POST ${repo.replace('/repos', '')}.git/git-receive-pack`,
    headers: { 'Content-Type': 'application/x-git-receive-pack-request' },
    body: { hex: Buffer.concat([Buffer.from(`${commands}0000`), ...objectsToo]).toString('hex') },
  };
}

/** Moves one ref to a commit that the repository already holds. */
export function push(as: string, ref: string, from: Commit | undefined, to: Commit | undefined): HttpStep {
  return receive(as, REPO, [[ref, from?.hash ?? NO_COMMIT, to?.hash ?? NO_COMMIT]], new GitObjects().pack());
}

/** Pushes every commit, with `main` at the tip and these other refs. Each ref costs a start of Gitea, as a hook. */
export function history(refs: Record<string, Commit | string> = {}, repo = REPO): HttpStep[] {
  const moves = Object.entries({ 'heads/main': tip, ...refs }).map(([ref, to]: [string, Commit | string]): Move => [
    ref,
    NO_COMMIT,
    typeof to === 'string' ? to : to.hash,
  ]);
  return [receive('owner', repo, moves, objects.pack()), until(owner(`GET ${repo}`), 'language', 'Go')];
}

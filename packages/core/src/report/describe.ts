import { plural, printable, shorten } from '../system/text/printable.js';
import { shellJoin, shellQuote } from '../system/text/shell.js';
import { recipeUrl } from './recipe.js';
import type { CheckReport, Stale, TargetReport } from './schema.js';

type Header = Omit<TargetReport, 'checks'>;

/** Says so when a pass shows nothing about any reconstruction. */
export function selfCheckNotice({ id, programs }: Header): string | undefined {
  const candidates = programs.filter(({ role }) => role === 'candidate');
  const pinned = candidates.filter(({ source }) => source === 'pin');
  if (pinned.length === 0) return undefined;
  const part =
    pinned.length === candidates.length ? 'This' : `For ${pinned.map(({ name }) => name).join(' and ')}, this`;
  return `${part} is upstream ${id} checking itself: it says nothing about a reconstruction.`;
}

const USER_SITE_HINT =
  '\nChecks also have a HOME of their own, where Python does not find what "pip install --user" installed. For that, run:\n' +
  '    export PYTHONUSERBASE="$(python3 -m site --user-base)"\nand add --pass-env PYTHONUSERBASE.';

export function cannotStartNotice({ cannotStart }: Header): string | undefined {
  if (cannotStart === undefined) return undefined;
  return (
    `The candidate does not start in the clean environment that checks run in. It says:\n${printable(cannotStart).replace(/^/gm, '    ')}\n` +
    'Checks run in an empty directory, with only PATH inherited. Give its files by path, or hand on the variables ' +
    'that it needs with --pass-env NAME (such as PYTHONPATH).' +
    (/No module named|PackageNotFoundError/.test(cannotStart) ? USER_SITE_HINT : '')
  );
}

const SOURCES = { flag: '', variable: '', pin: ' (pinned build)', path: ' (found on this machine)' };

/** What was checked, as labelled lines. */
export function provenanceLines(target: Header, platform?: string): [label: string, value: string][] {
  const lines: [string, string][] = [];
  for (const { role, source, path, args = [], version, sha256, files = [], build } of target.programs) {
    lines.push([role, shellJoin([path, ...args]) + SOURCES[source ?? 'flag']]);
    lines.push(['  version', version.split('\n', 1)[0] || 'not given']);
    if (sha256) lines.push(['  sha256', sha256]);
    for (const file of files) lines.push(['  sha256', `${file.sha256} ${file.path}`]);
    if (build) lines.push(['  build', build.replace(/\s+/g, ' ')]);
  }
  const suite = [
    target.suiteVersion ?? 'unversioned',
    target.upstreamVersion && `expecting ${target.id} ${target.upstreamVersion}`,
    target.seed !== undefined && `seed ${target.seed}`,
  ];
  lines.push(['suite', suite.filter(Boolean).join(', ')]);
  const { recipe } = target;
  if (recipe) lines.push(['recipe', `${recipe.version}, for ${target.id} ${recipe.upstream}: ${recipeUrl(recipe)}`]);
  if (platform !== undefined) lines.push(['platform', platform]);
  return lines.map(([label, value]) => [label, printable(value)]);
}

/** What a run looked at, and where to see the rest. `name` is the target as the user gave it. */
export function surfaceNotice({ id, module, surface }: Header, name = module ?? id): string | undefined {
  if (!surface) return undefined;
  const share = `This run covered ${surface.covered} of the ${surface.total} things that upstream ${id} offers.`;
  return printable(`${share} "recipkg-tests surface ${shellQuote(name)}" lists what no check covers, and why.`);
}

export const STALE_REMEDY = 'Edit the known-differences file, or run with --update-known.';

export function explainStale({ line, message }: Stale): string {
  return printable(`Stale known difference on line ${line}: ${message}`);
}

const CASES_NAMED = 5;

/** The first few of some cases, one to a line, each with its note if it has one. */
export function caseLines(labels: string[], notes: string[] = []): string[] {
  const rest = labels.length - CASES_NAMED;
  const named = labels
    .slice(0, CASES_NAMED)
    .map((label, index) => (notes[index] ? `${label}: ${shorten(notes[index], 300)}` : label));
  return [...named, ...(rest > 0 ? [`… and ${rest} more`] : [])].map((line) => `  ${line}`);
}

/** What a report says of a check beside its failures. */
export function notesOf({ reason, cites, known, skippedCases, unansweredCases }: CheckReport): string[] {
  const notes = reason === undefined ? [] : [reason];
  if (cites) notes.push(`The recipe asks for this: ${cites.join(', ')}`);
  if (known) notes.push(`Known: ${known.reason}`);
  if (known?.newCases) {
    const heading = `Its fingerprint does not cover ${plural(known.newCases.length, 'case')}:`;
    notes.push([heading, ...caseLines(known.newCases, known.changes)].join('\n'));
  }
  if (skippedCases) notes.push(['Not run, because of an earlier failure:', ...caseLines(skippedCases)].join('\n'));
  if (unansweredCases)
    notes.push(['Not compared, as the reference gave no answer:', ...caseLines(unansweredCases)].join('\n'));
  return notes;
}

/** A check that did not pass, as plain text. */
export function explainCheck(check: CheckReport): string {
  const { id, cases, failedCases, failures, kept = [] } = check;
  const indent = (label: string, text: string): string =>
    `  ${label.padEnd(12)}${text.replaceAll('\n', `\n${' '.repeat(14)}`)}`;
  const lines = [failedCases ? `${id}: ${failedCases.length} of ${cases} cases failed` : id];
  lines.push(...notesOf(check).map((note) => note.replace(/^/gm, '  ')));
  for (const { repro, message, expected, actual, log } of failures) {
    lines.push('', repro.replace(/^/, '  '), ...(message ? [`  ${message}`] : []));
    lines.push(indent('- upstream', expected), indent('+ candidate', actual), ...(log ? [indent('log', log)] : []));
  }
  return printable([...lines, ...kept.map((path) => `  kept ${path}`)].join('\n'));
}

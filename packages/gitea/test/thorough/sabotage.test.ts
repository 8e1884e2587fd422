import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { idsWith, paste, pinnedProgram, runWith, scratchFolder } from '@recipkg-tests/core/testing';
import gitea from '../../src/index.js';

const pinned = await pinnedProgram(gitea);
const skip = pinned.skip || (process.platform !== 'linux' && 'a patched executable would lose its signature');

/** A copy of the real Gitea that no longer reads this field of a request, because the field's JSON name is changed. */
function deafTo(field) {
  const executable = readFileSync(pinned.path);
  const tag = `json:"${field}"`;
  assert.ok(executable.includes(tag));
  for (let at; (at = executable.indexOf(tag)) >= 0;) executable.write('X', at + tag.length - 2);
  const path = join(scratchFolder(), 'gitea');
  writeFileSync(path, executable, { mode: 0o755 });
  return path;
}

async function assertCaught(program, { by, notBy }) {
  const ids = (names) => names.map((name) => `gitea/${name}`).sort();
  const filter = ids([...Object.keys(by), ...notBy]);
  const checks = await runWith(gitea, { RECIPKG_TEST_GITEA: program }, { filter });
  assert.deepEqual(
    [idsWith('fail', checks).sort(), idsWith('pass', checks).sort()],
    [ids(Object.keys(by)), ids(notBy)],
  );
  for (const [name, seen] of Object.entries(by)) {
    assert.match(checks.find(({ id }) => id === `gitea/${name}`).failures[0].actual, seen);
  }
  return (name) => checks.find(({ id }) => id === `gitea/${name}`);
}

test('a Gitea that makes private repositories public is caught', { skip }, async () => {
  const checkNamed = await assertCaught(deafTo('private'), {
    by: {
      'repos/private-repository-is-hidden': /^HTTP 200/,
      'repos/private-repository-is-not-listed': /'charts'/,
      'git/outsiders-clone-finds-nothing': /^\[exit 0\]/,
      'issues/outsider-can-neither-read-nor-open': /^HTTP 200/,
    },
    notBy: ['issues/reader-edits-their-own-issue', 'git/anyone-clones-a-public-repository-and-cannot-push'],
  });
  const [{ step, shape }] = checkNamed('repos/private-repository-is-hidden').differences;
  assert.deepEqual([step, shape], ['GET /api/v1/repos/owner-…/charts as outsider', '200 for 404']);
  const { stdout, stderr, statuses } = paste(checkNamed('repos/private-repository-is-hidden').failures[0].repro);
  assert.equal(statuses.at(-1), 200, stderr);
  assert.match(stdout.trimEnd().split('\n').at(-1), /"name":"charts".*"privatX":false/);
});

test('a Gitea that lets every collaborator write is caught', { skip }, async () => {
  const checkNamed = await assertCaught(deafTo('permission'), {
    by: {
      'collaborators/push-needs-write-permission': /^\[exit 0\]/,
      'issues/reader-cannot-edit-anothers-issue': /^HTTP 201/,
    },
    notBy: ['repos/private-repository-is-hidden'],
  });
  const { stderr } = paste(checkNamed('collaborators/push-needs-write-permission').failures[0].repro);
  assert.match(stderr, / main -> main\n$/);
});

test("a conversation's repro, pasted into a shell, shows the difference", { skip }, async () => {
  const faulty = deafTo('exclusive');
  const filter = ['gitea/labels/an-issue-shows-its-labels'];
  const [{ failures }] = await runWith(gitea, { RECIPKG_TEST_GITEA: faulty }, { filter });
  const lastReplyOf = (repro) => {
    const env = { PATH: `${dirname(process.execPath)}:${process.env.PATH}`, TMPDIR: scratchFolder() };
    const { stdout, stderr } = spawnSync('sh', ['-c', repro], { env, encoding: 'utf8', timeout: 180_000 });
    assert.match(stdout, /HTTP\/1.1 201/, stderr);
    return JSON.parse(stdout.slice(stdout.lastIndexOf('\r\n\r\n')));
  };
  const exclusiveIn = (repro) => lastReplyOf(repro).labels.map(({ exclusive }) => exclusive);
  const sound = join(scratchFolder(), 'gitea');
  copyFileSync(pinned.path, sound);
  const [{ repro }] = failures;
  assert.deepEqual(exclusiveIn(repro), [undefined, undefined, undefined]);
  assert.deepEqual(exclusiveIn(repro.replaceAll(faulty, sound)), [false, true, true]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromium } from '@recipkg-tests/browser';
import { idsWith, pinnedProgram, runWithHttpFaults, scratchFolder } from '@recipkg-tests/core/testing';
import gitea from '../../src/index.js';

const { path, skip } = await pinnedProgram(gitea);
process.env.TMPDIR = scratchFolder();

const server = {
  path,
  serves: '[ "$5" = web ]',
  divert: `port=$(sed -n 's|^ROOT_URL *= .*:\\([0-9]*\\)/$|\\1|p' "$2"); sed -i "s/^HTTP_PORT.*/HTTP_PORT = $inner/" "$2"`,
};

const FAULTS = {
  'recipe/git-access-follows-the-grant': { on: /^PUT \S+collaborators/, request: [/"read"/, '"write"'] },
  'recipe/a-public-repository-needs-no-account-to-read': { on: /^POST \S+user\/repos/, request: [/false/, 'true'] },
  'recipe/an-issue-needs-a-title-and-access': { on: /^POST \S+issues /, request: [/\{"body"/, '{"title"'] },
  'recipe/only-a-writer-plans-a-new-issue': { on: /^POST \S+issues /, request: [/due_date/, 'ignored'] },
  'recipe/a-blocked-user-cannot-open-an-issue': { on: /^POST \S+issues /, reply: [/^403/, '201'] },
  'recipe/issues-and-grants-outlast-a-restart': { on: /^GET \S+issues\/1/, reply: [/Last words/, 'First words'] },
  'recipe/a-pull-request-shows-its-changes-and-is-reviewed-and-merged': { on: /\.diff /, reply: [/@@.*/, ''] },
  'recipe/a-conflict-stops-a-merge-until-it-is-resolved': { on: /pulls\/2\/merge/, reply: [/^40[59]/, '200'] },
};

const PAGE_FAULTS = {
  'pages/a-file-is-reached-by-keyboard-in-a-narrow-window': {
    on: /^GET \S+charts /,
    reply: [/href="[^"]*\/depths\.txt"/, 'tabindex="-1" $&'],
  },
  'pages/a-review-and-its-diff-are-reached-by-keyboard-in-a-wide-window': {
    on: /^GET \S+pulls\/1 /,
    reply: [/href="[^"]*\/pulls\/1\/files"/, 'tabindex="-1" $&'],
  },
  'pages/an-issue-is-opened-by-keyboard-after-a-failed-login-in-a-narrow-window': {
    on: /^POST \S+issues\/new/,
    request: [/Shoal ahead/, 'Shoal ahead!'],
  },
};

test('each check of the recipe and of the pages finds a planted fault', { skip }, async (t) => {
  const faults = { ...FAULTS, ...(chromium.find(process.env) && PAGE_FAULTS) };
  const control = { 'issues/reader-edits-their-own-issue': { on: /^NONE/ } };
  const checks = await runWithHttpFaults(gitea, server, { ...control, ...faults });
  for (const { id, status, reason, failures } of checks)
    t.diagnostic(`${id}: ${status} ${(reason ?? failures[0]?.actual ?? '').slice(0, 200)}`);
  assert.deepEqual(idsWith('pass', checks), ['gitea/issues/reader-edits-their-own-issue']);
  assert.equal(idsWith('fail', checks).length, Object.keys(faults).length);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, runWith, withArgumentsEdited } from '@recipkg-tests/core/testing';
import ripgrep from '../../src/index.js';

const { path, skip } = await pinnedProgram(ripgrep);

/** By the start of a check's id. */
const FAULTS = {
  'ignored-hidden': 's/^--hidden$/-uu/',
  'the-status': 's/^-q$/-c/',
  'json-events': 's/^gale$/.gale/',
  'ignore-files': 's/^--no-ignore-dot$/--no-ignore/',
  'a-gitignore': 's/^--no-require-git$/--require-git/',
  'a-fixed': 's/^-F$/-s/',
  'a-match': 's/^--multiline-dotall$/-U/',
  counts: 's/^--count-matches$/-c/',
};

for (const { id } of ripgrep.checks.filter(({ tags }) => tags.includes('recipe'))) {
  test(`${id} finds a planted fault`, { skip }, async () => {
    const [, fault] = Object.entries(FAULTS).find(([start]) => id.startsWith(`recipe/${start}`));
    const variables = { RECIPKG_TEST_RG: withArgumentsEdited(path, fault) };
    const [{ status, cases, failedCases }] = await runWith(ripgrep, variables, { filter: [`ripgrep/${id}`] });
    assert.equal(status, 'fail');
    assert.ok(failedCases.length < cases, 'the cases that the fault does not touch still pass');
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, runWith, withArgumentsEdited } from '@recipkg-tests/core/testing';
import regex from '../../src/index.js';

const { path, skip } = await pinnedProgram(regex);

/** By the start of a check's id. */
const FAULTS = {
  'the-leftmost': 's/+?/+/',
  'empty-matches': 's/(?-u:/(?:/',
  anchors: 's/(?m)//',
  captures: 's/(x)?/(x?)/',
  replacements: 's/^--replace-first$/--replace-all/',
  bytes: 's/(?-u:/(?:/',
};

for (const { id } of regex.checks.filter(({ tags }) => tags.includes('recipe'))) {
  test(`${id} finds a planted fault`, { skip }, async () => {
    const [, fault] = Object.entries(FAULTS).find(([start]) => id.startsWith(`recipe/${start}`));
    const variables = { RECIPKG_TEST_REGEX_ADAPTER: withArgumentsEdited(path, fault) };
    const [{ status, cases, failedCases }] = await runWith(regex, variables, { filter: [`regex/${id}`] });
    assert.equal(status, 'fail');
    assert.ok(failedCases.length < cases, 'the cases that the fault does not touch still pass');
  });
}

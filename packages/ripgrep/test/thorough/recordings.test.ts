import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, recordTarget } from '@recipkg-tests/core/testing';
import ripgrep from '../../src/index.js';

const { skip } = await pinnedProgram(ripgrep);

// Choosing scenes for all pairs takes some ten thousand launches. The suite itself confirms all their results.
const checks = ripgrep.checks.filter(({ id }) => !id.startsWith('pairs/') || /^pairs\/(replace|crlf)-/.test(id));

test('the recordings are what upstream does with what the generators give', { skip }, async () => {
  const { changed } = await recordTarget({ ...ripgrep, checks }, { check: true });
  const leftOut = ripgrep.checks.filter((check) => !checks.includes(check)).map(({ id }) => `ripgrep/${id}`);
  assert.deepEqual(changed.sort(), leftOut.sort());
});

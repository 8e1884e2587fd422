import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root, run } from './support.js';

test('every check id of the first release is still there', () => {
  const released = readFileSync(new URL('fixtures/check-ids-1.txt', import.meta.url), 'utf8')
    .trimEnd()
    .split('\n');
  const listed = new Set(run(root, process.execPath, ['apps/cli/dist/bin.js', 'list']).split(/\s+/));
  assert.deepEqual(
    released.filter((id) => !listed.has(id)),
    [],
  );
});

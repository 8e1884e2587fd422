import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { sequences } from '../src/fuzz/commands.js';

const fc = createRequire(new URL('../../core/package.json', import.meta.url))('fast-check');

test("no drawn command stores its result under a key that is not its case's own", () => {
  const lines = fc.sample(sequences(fc), { numRuns: 3000, seed: 1 }).flat();
  const storing = lines.filter((line) => / STORE /.test(line));
  assert.ok(storing.length > 50);
  assert.deepEqual(
    storing.filter((line) => !/ STORE @k:/.test(line)),
    [],
  );
});

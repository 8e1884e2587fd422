import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../src/testing.js';
import { temporaryFolder } from '../src/system/workspace/temporary-folder.js';

const [project, spare] = [scratchFolder(), scratchFolder()];
const own = join(project, 'deep', 'tmp');
mkdirSync(own, { recursive: true });
writeFileSync(join(project, '.toyrc'), '');
process.env.TMPDIR = own;

test("the user's temporary folder is used when nothing above it matters", () => {
  assert.equal(temporaryFolder(['.otherrc'], [spare]), own);
});

test('a file that the program reads from above moves the run to a usable spare folder', () => {
  assert.equal(temporaryFolder(['.toyrc'], [join(spare, 'absent'), project, spare]), spare);
});

test('with no spare folder, the refusal names the file and the remedy', () => {
  assert.throws(() => temporaryFolder(['.toyrc'], [project]), /\.toyrc would change .* Set TMPDIR/);
});

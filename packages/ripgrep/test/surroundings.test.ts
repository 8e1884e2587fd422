import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pinnedProgram, runWith, scratchFolder } from '@recipkg-tests/core/testing';
import ripgrep from '../src/index.js';

const { path, skip } = await pinnedProgram(ripgrep);

test('a repository and ignore files above TMPDIR change no result', { skip }, async () => {
  const project = scratchFolder();
  for (const folder of ['.git', 'tmp']) mkdirSync(join(project, folder));
  writeFileSync(join(project, '.ignore'), '*\n');
  process.env.TMPDIR = join(project, 'tmp');
  const checks = await runWith(ripgrep, {}, { filter: ['ripgrep/ignore/gitignore-needs-a-repository'] });
  assert.deepEqual(
    checks.map(({ status }) => status),
    ['pass'],
  );
});

test('a selected ripgrep with no Git is refused', { skip }, async () => {
  await assert.rejects(
    runWith(ripgrep, { RECIPKG_TEST_RG: path, PATH: scratchFolder() }),
    /need git.*RECIPKG_TEST_GIT/,
  );
});

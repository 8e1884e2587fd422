import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { packages } from '../lib/set-up.mjs';
import { copyOfRepository, run } from './support.js';

test('before publishing, every package names the repository that provenance will attest', () => {
  const copy = copyOfRepository();
  // In place of the real one, so that nothing is published.
  mkdirSync(join(copy, '.tooling/node_modules/.bin'), { recursive: true });
  writeFileSync(join(copy, '.tooling/node_modules/.bin/changeset'), '#!/bin/sh\necho "asked: $*"', { mode: 0o755 });
  const env = { GITHUB_SERVER_URL: 'https://forge.invalid', GITHUB_REPOSITORY: 'owner/name' };
  assert.equal(run(copy, process.execPath, ['tools/publish.mjs'], env), 'asked: publish\n');
  for (const directory of packages) {
    const { repository } = JSON.parse(readFileSync(join(copy, directory, 'package.json'), 'utf8'));
    assert.deepEqual(repository, { type: 'git', url: 'git+https://forge.invalid/owner/name.git', directory });
  }
});

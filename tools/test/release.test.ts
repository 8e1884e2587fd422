import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { packages } from '../lib/set-up.mjs';
import { copyOfRepository, projectFiles, root, run } from './support.js';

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

const read = (name) => readFileSync(join(root, name), 'utf8');

test('the release workflow publishes as a trusted publisher, on a Node whose npm can', () => {
  const workflow = read('.github/workflows/release.yml');
  assert.doesNotMatch(workflow, /NPM_TOKEN|NODE_AUTH_TOKEN/);
  assert.match(workflow, /^ {2}id-token: write$/m);
  assert.match(workflow, /NPM_CONFIG_PROVENANCE: true/);
  assert.ok(Number(/node-version: (\d+)/.exec(workflow)?.[1]) >= 24);
});

test('no workflow uses an action that runs on Node 20', () => {
  // Each action's first major version whose newest release runs on Node 24.
  const firstOnNode24 = {
    'actions/cache': 5,
    'actions/checkout': 5,
    'actions/download-artifact': 7,
    'actions/setup-go': 6,
    'actions/setup-node': 5,
    'actions/upload-artifact': 6,
    'changesets/action': 1,
    'mamba-org/setup-micromamba': 3,
    'pnpm/action-setup': 5,
  };
  const texts = projectFiles()
    .filter((name) => /^(\.github|examples)\/.*\.yml$/.test(name))
    .map(read);
  const used = texts.flatMap((text) => [...text.matchAll(/uses: (\S+)@v?(\S+)/g)]);
  assert.ok(used.length > 0);
  for (const [line, action, major] of used) assert.ok(Number(major) >= firstOnNode24[action], line);
});

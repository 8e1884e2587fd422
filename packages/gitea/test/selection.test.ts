import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runWith, scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import gitea from '../src/index.js';

const filter = ['gitea/issues/stale-content-version-is-a-conflict'];

for (const [said, status] of [
  ['gitea version 1.25.5 built with go', 'skip'],
  ['Gitea version 1.9.0', 'skip'],
  ['gitea version 1.26.0 built with go', 'fail'],
  ['gitea version 1.25.0+dev-12-gabcdef', 'fail'],
  ['gitea version development', 'fail'],
  ['my-forge 1.0.0', 'fail'],
]) {
  test(`the content_version check is a ${status} for a program that only says "${said}"`, async () => {
    const [check] = await runWith(gitea, { RECIPKG_TEST_GITEA: writeScript(`echo '${said}'`) }, { filter });
    assert.equal(check.status, status);
  });
}

test('the static root reaches app.ini as an absolute path, and must be a folder', async () => {
  const RECIPKG_TEST_CWD = scratchFolder();
  mkdirSync(join(RECIPKG_TEST_CWD, 'assets'));
  const RECIPKG_TEST_GITEA = writeScript('grep STATIC_ROOT_PATH "$2"');
  const run = (root) =>
    runWith(gitea, { RECIPKG_TEST_CWD, RECIPKG_TEST_GITEA, RECIPKG_TEST_GITEA_STATIC_ROOT: root }, { filter });
  const [{ failures }] = await run('assets');
  assert.ok(failures[0].log.endsWith(`STATIC_ROOT_PATH = ${RECIPKG_TEST_CWD}/assets`), failures[0].log);
  for (const bad of ['', 'missing']) await assert.rejects(run(bad), /STATIC_ROOT is .* not a folder/);
});

import assert from 'node:assert/strict';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { check } from '@recipkg-tests/core';
import { runWith, writeScript } from '@recipkg-tests/core/testing';
import miniflux from '../src/index.js';
import { cluster } from '../src/postgres.js';

const candidate = { RECIPKG_TEST_MINIFLUX: 'true' };

test('the cluster listens on a private socket alone, and ends with the run', async (t) => {
  let seen;
  const looks = check('postgres/looks', async (context) => {
    const folder = await context.use(cluster);
    const [pid, , , , socketFolder, addresses] = readFileSync(join(folder, 'data/postmaster.pid'), 'utf8').split('\n');
    seen = { folder, pid: Number(pid), listens: [socketFolder, addresses], mode: statSync(folder).mode & 0o777 };
  });
  const [{ status, reason }] = await runWith({ ...miniflux, checks: [looks] }, candidate);
  if (status === 'skip') return t.skip(reason);
  assert.equal(status, 'pass', reason);
  assert.deepEqual([seen.listens, seen.mode, existsSync(seen.folder)], [[seen.folder, ''], 0o700, false]);
  assert.throws(() => process.kill(seen.pid, 0), { code: 'ESRCH' });
});

test("a PostgreSQL that does not work is an error, not the candidate's failure", async () => {
  const RECIPKG_TEST_INITDB = writeScript('echo no space left >&2; exit 1', 'initdb');
  const filter = ['miniflux/auth/wrong-password-is-refused'];
  const [{ status, reason }] = await runWith(miniflux, { ...candidate, RECIPKG_TEST_INITDB }, { filter });
  assert.equal(status, 'error');
  assert.match(reason, /initdb failed: no space left/);
});

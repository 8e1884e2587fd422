import assert from 'node:assert/strict';
import { test } from 'node:test';
import { idsWith, pinnedProgram, runWith, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import miniflux from '../../src/index.js';

const { path, skip } = await pinnedProgram(miniflux);

test('a Miniflux that takes its address as a flag passes when it is started as written', { skip }, async () => {
  const own = writeScript(`[ "$# $1" = '2 --listen' ] && LISTEN_ADDR=$2 exec ${shellQuote(path)}`);
  const filter = ['miniflux/auth/wrong-password-is-refused'];
  const checks = await runWith(miniflux, { RECIPKG_TEST_MINIFLUX: `${own} --listen 127.0.0.1:{port}` }, { filter });
  assert.deepEqual(idsWith('pass', checks), filter);
});

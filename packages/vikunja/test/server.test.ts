import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runWith, writeScript } from '@recipkg-tests/core/testing';
import vikunja from '../src/index.js';
import { serverCheck } from '../src/scene.js';
import { agreeableServer } from './support.js';

async function withServer(steps) {
  const target = { ...vikunja, checks: [serverCheck('server/probe', steps)] };
  const [report] = await runWith(target, { RECIPKG_TEST_VIKUNJA: agreeableServer() });
  assert.equal(report.status, 'pass', JSON.stringify(report));
}

const startOf = async ({ api }) => JSON.parse((await api.get('/v1/info')).text);

test('the server is on loopback, in its own folder, with outside services off', async () => {
  await withServer(async (server) => {
    const { cwd, env, config } = await startOf(server);
    assert.equal(env.VIKUNJA_SERVICE_INTERFACE, `127.0.0.1:${server.api.port}`);
    assert.equal(config, '{}\n');
    for (const name of ['SERVICE_ROOTPATH', 'DATABASE_PATH', 'FILES_BASEPATH']) {
      assert.ok(env[`VIKUNJA_${name}`].startsWith(cwd), name);
    }
    for (const name of ['SERVICE_ENABLEEMAILREMINDERS', 'MAILER_ENABLED', 'REDIS_ENABLED', 'SENTRY_ENABLED']) {
      assert.equal(env[`VIKUNJA_${name}`], 'false', name);
    }
  });
});

test('a restart is a new process with the same folder and settings', async () => {
  await withServer(async (server) => {
    const before = await startOf(server);
    await server.restart();
    const after = await startOf(server);
    assert.notEqual(after.pid, before.pid);
    assert.deepEqual({ ...after, pid: 0 }, { ...before, pid: 0 });
  });
});

test('without an executable every check is skipped, and the reason names the variable', async () => {
  const checks = await runWith(vikunja, {});
  assert.equal(checks.length, vikunja.checks.length);
  for (const { status, reason } of checks) assert.match(`${status} ${reason}`, /^skip .*RECIPKG_TEST_VIKUNJA/);
});

test('only an upstream release from before the v2 API skips it', async () => {
  for (const [version, expected] of Object.entries({ 'v2.3.0': 'skip', 'v2.4.0': 'fail', 'v0.1.0': 'fail' })) {
    const program = writeScript(`printf 'Vikunja api version ${version}\\nBuilt with go1.25.7\\n'`);
    const filter = ['vikunja/v2/delete-answers-204'];
    const [{ status }] = await runWith(vikunja, { RECIPKG_TEST_VIKUNJA: program }, { filter });
    assert.equal(status, expected, version);
  }
});

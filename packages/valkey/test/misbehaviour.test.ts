import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing } from '@recipkg-tests/core/testing';
import valkey from '../src/index.js';
import { program, runOn } from './support.js';

test('every check fails against a program that does nothing', async () => {
  assert.deepEqual(await checksNotFailing(valkey, 'true'), []);
});

for (const [mode, cause] of [
  ['silent', /no whole reply within 2 s/],
  ['dies', /closed the connection/],
  ['http', /malformed reply/],
  ['truncated', /in mid-reply/],
  ['endless-line', /line of more than 64 KiB/],
  ['endless-nesting', /nested more than 32 deep/],
  ['endless-array', /more than 16 MiB/],
]) {
  test(`a server that is ${mode} fails, with the cause`, async () => {
    const options = mode === 'silent' ? { timeoutSeconds: 2 } : {};
    const [check] = await runOn(program('misbehaving', mode), ['values/binary-keys-and-values-survive'], options);
    assert.equal(check.status, 'fail');
    assert.match(check.failures[0].actual, cause);
    assert.match(check.failures[0].repro, /SET/);
  });
}

test('a server that keeps overflowing stops the run', async () => {
  const checks = await runOn(program('misbehaving', 'endless-line'), ['lists'], { jobs: 1 });
  assert.deepEqual(
    checks.slice(0, 5).map(({ status }) => status),
    ['fail', 'fail', 'fail', 'fail', 'skip'],
  );
  assert.match(checks.at(-1).reason, /printed without end/);
});

test('an unknown transport is refused, with the remedy', async () => {
  await assert.rejects(runOn('true', ['lists'], { env: { RECIPKG_TEST_VALKEY_TRANSPORT: 'tls' } }), /"unix" or "tcp"/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runWith, scratchFolder } from '@recipkg-tests/core/testing';
import recipkg from '../src/index.js';
import { canvasCheckout } from './support.js';

test('without a CLI every check is skipped, and the reason names the variable', async () => {
  const checks = await runWith(recipkg, {});
  assert.equal(checks.length, recipkg.checks.length);
  for (const { status, reason } of checks) assert.match(`${status} ${reason}`, /^skip .*RECIPKG_TEST_CLI/);
});

test('the checks that need the network are skipped unless asked for', async () => {
  const variables = { RECIPKG_TEST_CLI: 'true', RECIPKG_TEST_GIT_PIN_NETWORK: '0' };
  const checks = await runWith(recipkg, variables, { filter: ['recipkg/valkey', 'recipkg/canvas'] });
  assert.equal(checks.length, recipkg.checks.filter(({ tags }) => tags.includes('network')).length);
  for (const { status, reason } of checks) assert.match(`${status} ${reason}`, /^skip .*(PIN_NETWORK|CANVAS_RECIPE)/);
});

test('asking for published recipes without a CLI is refused', async () => {
  for (const variables of [{ RECIPKG_TEST_GIT_PIN_NETWORK: '1' }, { RECIPKG_TEST_CANVAS_RECIPE: canvasCheckout() }]) {
    await assert.rejects(runWith(recipkg, variables), /Set RECIPKG_TEST_CLI too/);
  }
});

test('a bad value is refused before any check runs', async () => {
  const run = (variables) => runWith(recipkg, variables, { candidate: 'true' });
  await assert.rejects(run({ RECIPKG_TEST_GIT_PIN_NETWORK: 'yes' }), /Set it to 1 or 0/);
  for (const checkout of [scratchFolder(), canvasCheckout('main')]) {
    await assert.rejects(run({ RECIPKG_TEST_CANVAS_RECIPE: checkout }), /to a checkout of recipkg\/openhands/);
  }
});

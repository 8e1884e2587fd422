import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runWith, scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import openhands from '../src/index.js';

test('a selected OpenHands with no Git stops the run, and skips nothing', async () => {
  const variables = { RECIPKG_TEST_OPENHANDS_PYTHON: writeScript('exit 0'), PATH: scratchFolder() };
  await assert.rejects(runWith(openhands, variables, { upstream: false }), { name: 'UsageError', message: /need git/ });
});

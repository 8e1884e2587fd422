import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing, scratchFolder } from '@recipkg-tests/core/testing';
import openhands from '../src/index.js';

test('every check fails against a Python that does nothing and an empty Canvas', async () => {
  const env = { RECIPKG_TEST_CANVAS_BUILD: scratchFolder() };
  const others = await checksNotFailing(openhands, 'true', { env });
  const withoutBrowser = /^openhands\/canvas\/\S+ skip no chromium was found/;
  assert.deepEqual(
    others.filter((line) => !withoutBrowser.test(line)),
    [],
  );
});

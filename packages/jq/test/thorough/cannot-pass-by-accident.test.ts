import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing } from '@recipkg-tests/core/testing';
import jq from '../../src/index.js';

for (const program of ['true', 'false', 'cat']) {
  test(`every check fails against ${program}`, async () => {
    assert.deepEqual(await checksNotFailing(jq, program), []);
  });
}

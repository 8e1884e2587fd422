import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing, writeScript } from '@recipkg-tests/core/testing';
import ffmpeg from '../src/index.js';

const idlers = { 'does nothing': 'true', 'only complains': writeScript('echo "Invalid argument" >&2; exit 1') };

for (const [what, program] of Object.entries(idlers)) {
  test(`every check fails against a program that ${what}`, async () => {
    assert.deepEqual(await checksNotFailing(ffmpeg, program), []);
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing, writeScript } from '@recipkg-tests/core/testing';
import recipkg from '../src/index.js';
import { canvasCheckout } from './support.js';

const PROGRAMS = {
  'does nothing': 'true',
  'refuses everything': writeScript('echo no >&2; exit 2'),
  'packs rubbish': writeScript('[ "$1" != pack ] || echo rubbish > "$4"'),
};

for (const [behaviour, program] of Object.entries(PROGRAMS)) {
  test(`every check fails against a program that ${behaviour}`, async () => {
    // Only a candidate would fetch the published recipes, and these do not.
    const env = { RECIPKG_TEST_GIT_PIN_NETWORK: '1', RECIPKG_TEST_CANVAS_RECIPE: canvasCheckout() };
    assert.deepEqual(await checksNotFailing(recipkg, program, { env }), []);
  });
}

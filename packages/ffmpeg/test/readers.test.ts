import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toBuffer } from '@recipkg-tests/core';
import { inputsOf } from '../src/files/index.js';
import { describeFile } from '../src/media/describe.js';
import { within } from '../src/tolerance.js';

for (const name of ['short.wav', 'film.mkv', 'clip.y4m']) {
  test(`${name} cut short anywhere reads differently, and never throws`, () => {
    const whole = toBuffer(inputsOf(name)[name]);
    const right = describeFile(name, whole);
    assert.doesNotMatch(right, /malformed/);
    for (let length = 0; length < whole.length; length++)
      assert.notEqual(describeFile(name, whole.subarray(0, length)), right);
  });
}

test('a tolerance covers samples, and neither headers nor lengths', () => {
  const agrees = (shown) => within(1)('10 Hz\n  5 -5\n', shown);
  assert.deepEqual(
    ['10 Hz\n  6 -4\n', '10 Hz\n  7 -5\n', '11 Hz\n  5 -5\n', '10 Hz\n  5 -5 0\n', '10 Hz\n  5 NaN\n'].map(agrees),
    [true, false, false, false, false],
  );
});

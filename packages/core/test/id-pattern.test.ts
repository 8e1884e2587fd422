import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import picomatch from 'picomatch';
import { idMatcher } from '../src/system/text/id-pattern.js';

const ID = `jq/strings/${'split-1-agrees-on-edge-values-'.repeat(3)}`;

test('a plain glob matches what picomatch matches', () => {
  const word = (...parts) => fc.string({ unit: fc.constantFrom(...parts), minLength: 1, maxLength: 3 });
  const path = (part, minLength) => fc.array(part, { minLength, maxLength: 3 }).map((parts) => parts.join('/'));
  const globs = path(word('a', 'b', '*', '?'), 1).filter((glob) => !glob.includes('**'));
  fc.assert(
    fc.property(
      globs,
      path(word('a', 'b'), 3),
      (glob, id) => idMatcher(glob)(id) === picomatch([glob, `${glob}/**`], { bash: true })(id),
    ),
    { numRuns: 3000, seed: 1 },
  );
});

test('a glob of many stars ends, and a tangled one is refused', () => {
  assert.deepEqual(
    ['!', '-'].map((end) => idMatcher(`jq/${'*?'.repeat(40)}${end}`)(ID)),
    [false, true],
  );
  for (const glob of [
    `jq/${'*[a-z]'.repeat(12)}!`,
    `jq/*/${'{?,?}'.repeat(30)}!`,
    'jq/*/+(?|?)!',
    `${'**/?'.repeat(12)}!`,
  ])
    assert.throws(() => idMatcher(glob), /could take too long/);
  for (const glob of ['jq/{math,strings}/*agrees*', '**/split-[0-9]*', 'jq/+(math|strings)/*'])
    assert.ok(idMatcher(glob)(ID), glob);
});

import { fill, topic, type FastCheck } from '@recipkg-tests/core';
import { builtin, drawn, oneOf } from '../builtin.js';
import { cross, examples, FAILS, filters, QUIRK, REJECTED, type Cases } from '../cases.js';
import { anyNumber, arrayOf } from '../pools/arbitraries.js';
import { KINDS, STREAMS, TYPES } from '../pools/values.js';

const SHORT_STREAMS = [
  'empty',
  'true',
  'null',
  '0',
  '(true, false)',
  '(null, 1)',
  '(false, null)',
  'error("x")',
  '(1, error("x"))',
  '(null, error("x"))',
];
const UPDATES = [
  '. + $x',
  '[., $x]',
  '$x',
  'empty',
  '(. + $x, 100)',
  'null',
  'if $x == 2 then empty else . + $x end',
  'if $x == 2 then error("x") else . + $x end',
];
const SOURCES = ['[]', '[1]', '[1,2,3]', '[null,2]', '{"a":2,"b":5}', '7'];

const logic = (symbol: string): Cases[] => [
  cross(['0'], fill(`§ ${symbol} §`, SHORT_STREAMS, SHORT_STREAMS)),
  cross(fill('[§,§]', TYPES, KINDS), `.[0] ${symbol} .[1]`),
];
const anyNumbers = (fc: typeof FastCheck): FastCheck.Arbitrary<string> => arrayOf(fc, anyNumber(fc));

export default topic(
  'control',
  [
    examples('only-false-and-null-are-false', [
      ['[false,null,0,"",[],{}]', '[.[] | if . then 1 else 0 end]', '[0,0,1,1,1,1]'],
    ]),
    examples('if-without-else-passes-its-input', [
      ['5', 'if . > 9 then "big" end', '5'],
      ['5', 'if . > 9 then "big" elif . > 4 then "some" end', '"some"'],
      ['5', 'if . then 1', REJECTED],
    ]),
    filters('if-runs-a-branch-for-each-result', () => [
      cross(
        ['[1,null]'],
        fill('if § then "y" else "n" end', STREAMS),
        fill('if § then 1, 2 elif § then 3 else empty end', SHORT_STREAMS, SHORT_STREAMS),
      ),
      cross(TYPES, 'if . then "y" end'),
    ]),
    examples('and-or-stop-early-and-give-booleans', [
      ['0', 'false and error("x"), 1 or error("x"), 1 and "a", null or null', 'false', 'true', 'true', 'false'],
    ]),
    filters('and-agrees-on-streams-and-types', () => logic('and')),
    filters('or-agrees-on-streams-and-types', () => logic('or')),
    builtin('not', 'negates-truth', { use: ['true', 'not'], examples: [['[null,0]', '.[] | not', 'true', 'false']] }),
    examples('alternative-keeps-every-true-result-or-else-takes-the-right', [
      ['0', '(null, 1, false, 2) // 9', '1', '2'],
      ['0', '(null, false) // (8, null)', '8', 'null'],
      ['0', 'empty // 3', '3'],
    ]),
    filters('alternative-agrees-on-streams-and-types', () => logic('//')),
    examples('try-ends-its-body-at-the-first-error', [
      ['0', 'try (1, error("x"), 2) catch "caught"', '1', '"caught"'],
      ['[1,[2],3]', '[.[] | .[0]?]', '[2]'],
      ['0', '[(1, error("x"), 2)?]', '[1]'],
    ]),
    examples('try-does-not-catch-what-follows-it', [
      ['0', '(try 1 catch "caught") | error("x")', FAILS],
      ['0', '(1, 2)? | if . == 2 then error("x") else . end', '1', FAILS],
      ['0', 'try error("a") catch error("b")', FAILS],
    ]),
    filters('try-agrees-on-streams', () => [
      cross(
        ['[1]'],
        fill('try (§) catch (§)', STREAMS, ['0', 'empty', '(1, 2)', 'error("y")']),
        fill('(§)?', STREAMS),
        fill('try (§), 9', STREAMS),
      ),
    ]),
    examples('error-carries-any-value', [
      ['{"code":7}', 'try error catch .code', '7'],
      ['0', 'try error(null) catch [.]', '[null]'],
      ['0', '1, error("x"), 2', '1', FAILS],
    ]),
    filters('error-agrees-on-every-type', () => [
      cross(TYPES, 'error', 'try error catch [.]'),
      cross(['0'], fill('try error(§) catch [.]', [...TYPES, 'empty', '(1, 2)'])),
    ]),
    examples('break-leaves-its-label', [
      ['0', '(label $out | 1, break $out, 2), 3', '1', '3'],
      ['0', 'label $a | (label $b | 1, break $a, 2), 3', '1'],
      ['0', 'label $a | (label $a | 1, break $a), 2', '1', '2'],
      ['0', 'def twice(f): label $out | f, f; (label $out | twice(1, break $out)), 2', '1', '2'],
      ['[1,2,3]', '[.[] | label $skip | if . == 2 then break $skip else . end]', '[1,3]'],
      ['0', 'break $nowhere', REJECTED],
    ]),
    examples('reduce-folds-and-keeps-the-last-update', [
      ['[1,2,3]', 'reduce .[] as $x (10; . - $x)', '4'],
      ['0', 'reduce (1, 2) as $x (0; . + $x, . + 100)', '200'],
      ['0', 'reduce empty as $x (5; 0)', '5'],
      ['0', 'reduce (1, 2) as $x (0; empty)', 'null'],
    ]),
    filters('reduce-agrees-on-edge-values', () => [
      cross(SOURCES, fill('reduce .[] as $x (§; §)', ['0', 'null', 'empty', 'error("x")'], UPDATES)),
      cross(
        ['[[1,2],[3]]', '[{"a":1}]'],
        'reduce .[] as [$a, $b] (0; . + $a + $b)',
        'reduce .[] as {$a} (0; . + $a)',
        'reduce .[] as $r ([]; . + [reduce $r[] as $x (0; . + $x)])',
      ),
      drawn(60, anyNumbers, 'reduce .[] as $x (§; §)', anyNumber, oneOf(UPDATES)),
    ]),
    examples(
      'reduce-sees-null-input-from-its-second-start-on',
      [
        ['[1,2]', 'reduce .[] as $x ((0, 10); . + $x)', '3', FAILS],
        ['0', 'reduce (1, 2) as $x ((0, 10); . + $x)', '3', '13'],
      ],
      QUIRK,
    ),
    examples('foreach-emits-each-state', [
      ['[1,2,3]', '[foreach .[] as $x (10; . - $x)]', '[9,7,4]'],
      ['[1,2]', '[foreach .[] as $x (0; . + $x; $x, -.)]', '[1,-1,2,-3]'],
      ['[1,2]', '[foreach .[] as $x (0, 100; . + $x)]', '[1,3,101,103]'],
    ]),
    filters('foreach-agrees-on-edge-values', () => [
      cross(
        SOURCES,
        fill('foreach .[] as $x (§; §)', ['0', 'empty', '(0, 10)'], UPDATES),
        fill('foreach .[] as $x (0; §; §)', UPDATES.slice(0, 5), ['[$x, .]', 'empty', '(., $x)']),
      ),
      drawn(60, anyNumbers, 'foreach .[] as $x (§; §)', anyNumber, oneOf(UPDATES)),
    ]),
  ].flat(),
);

import { fill, topic } from '@recipkg-tests/core';
import { builtin, drawn } from '../builtin.js';
import { cross, examples, QUIRK, REJECTED, type Cases } from '../cases.js';
import { anyContainer } from '../pools/arbitraries.js';
import { EXTREME_NUMBERS, NON_FINITE, NUMBERS, STREAMS } from '../pools/values.js';

const BY_TYPE: [name: string, claim: string, kept: string[]][] = [
  ['arrays', 'keeps-arrays', ['[]']],
  ['objects', 'keeps-objects', ['{}']],
  ['iterables', 'keeps-arrays-and-objects', ['[]', '{}']],
  ['booleans', 'keeps-booleans', ['false']],
  ['numbers', 'keeps-numbers', ['0']],
  ['strings', 'keeps-strings', ['""']],
  ['nulls', 'keeps-null', ['null']],
  ['values', 'keeps-all-but-null', ['false', '0', '""', '[]', '{}']],
  ['scalars', 'keeps-all-but-containers', ['null', 'false', '0', '""']],
];

/** Brackets show that something was kept, even NaN, which prints as null. */
const onSpecialNumbers = (call: string): Cases[] => [
  cross([...NUMBERS, ...EXTREME_NUMBERS, '2.225073858507201e-308'], `. * 1 | [${call}]`),
  cross(['0'], fill(`§ | [${call}]`, ['infinite', '(0 - infinite)'])),
];

export default topic(
  'selectors',
  [
    ...BY_TYPE.map(([name, claim, kept]) =>
      builtin(name, claim, {
        use: ['1', name],
        examples: [
          ['[null,false,0,"",[],{}]', `.[] | ${name}`, ...kept],
          ['1', `${name}(.)`, REJECTED],
        ],
        values: () => [cross(['0'], fill(`§ | [${name}]`, NON_FINITE)), drawn(100, anyContainer, `.[] | ${name}`)],
      }),
    ),
    builtin('select', 'passes-its-input-once-for-each-true-result', {
      use: ['5', 'select(§)', 'true'],
      examples: [
        ['"x"', 'select(0, null, "", false)', '"x"', '"x"'],
        ['null', 'select(true)', 'null'],
      ],
      values: () => [cross(['[1,null,2]', 'false', 'null'], fill('select(§)', STREAMS))],
    }),
    builtin('finites', 'drops-infinities', {
      use: ['1', 'finites'],
      examples: [['0', '1, infinite, "a" | finites', '1']],
      values: () => onSpecialNumbers('finites'),
    }),
    builtin('normals', 'drops-zero-subnormals-and-nan', {
      use: ['1', 'normals'],
      examples: [['0', '0, 1e-310, nan, infinite, -2 | normals', '-2']],
      values: () => onSpecialNumbers('normals'),
    }),
    builtin('isfinite', 'is-false-for-infinities', {
      use: ['1', 'isfinite'],
      examples: [['0', '1, infinite | isfinite', 'true', 'false']],
      values: () => onSpecialNumbers('isfinite'),
    }),
    builtin('isinfinite', 'holds-for-both-signs', {
      use: ['1', 'isinfinite'],
      examples: [['0', 'infinite, -infinite, nan, 1 | isinfinite', 'true', 'true', 'false', 'false']],
      values: () => onSpecialNumbers('isinfinite'),
    }),
    builtin('isnan', 'holds-only-for-nan', {
      use: ['1', 'isnan'],
      examples: [['0', 'nan, infinite - infinite, infinite, 0 | isnan', 'true', 'true', 'false', 'false']],
      values: () => onSpecialNumbers('isnan'),
    }),
    builtin('isnormal', 'is-false-for-zero-subnormals-and-nan', {
      use: ['1', 'isnormal'],
      examples: [['0', '0, 1e-310, nan, 1 | isnormal', 'false', 'false', 'false', 'true']],
      values: () => onSpecialNumbers('isnormal'),
    }),
    examples(
      'nan-counts-as-finite',
      [
        ['0', 'nan | isfinite', 'true'],
        ['0', '[nan | finites]', '[null]'],
      ],
      QUIRK,
    ),
  ].flat(),
);

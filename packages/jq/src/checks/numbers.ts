import { fill, topic, type CheckOptions, type FastCheck, type Fixture } from '@recipkg-tests/core';
import { drawn } from '../builtin.js';
import { cross, examples, filters, lines, QUIRK, raw, REJECTED, table, WORDING } from '../cases.js';
import { EXTREME_NUMBERS } from '../pools/values.js';

const saysNoDecnum: Fixture<boolean> = async (scope) => {
  const { status, stdout, stderr, problem } = await scope.launch(['-n', 'have_decnum'], { quiet: true });
  if (problem) return false;
  // Only a plain "no" earns the skip: false, or a compile error that names the builtin.
  return status === 0 ? stdout.toString() === 'false\n' : status === 3 && stderr.includes('have_decnum');
};

export const DECNUM: CheckOptions = {
  skipIf: async (scope) =>
    (await scope.use(saysNoDecnum))
      ? 'the candidate has no decimal literals (have_decnum is false or undefined)'
      : undefined,
};

const LITERALS = [
  '1.0',
  '1.00',
  '0.0',
  '-0.0',
  '0e5',
  '1e2',
  '1E+2',
  '1.50e1',
  '100e-2',
  '0.000001',
  '0.0000001',
  '0.00000123',
  '12345678901234567890',
  '-9007199254740993',
  '0.10000000000000000001',
  '123456789012345678901234567890',
  '1e1000',
  '-1E+9999',
  '1e-1000',
  '3.14159265358979323846264',
  '1000000000000000000000',
];

function anyLiteral(fc: typeof FastCheck): FastCheck.Arbitrary<string> {
  const digits = (minLength: number, maxLength: number): FastCheck.Arbitrary<string> =>
    fc.string({ unit: fc.constantFrom(...Array.from('00123455678999')), minLength, maxLength, size: 'max' });
  const exponent = fc.oneof(
    fc.constant(''),
    fc.integer({ min: -25, max: 25 }).map((power) => `e${power}`),
    fc.integer({ min: -340, max: 320 }).map((power) => `E${power}`),
  );
  return fc
    .tuple(fc.constantFrom('', '-'), digits(1, 14), digits(0, 10), exponent)
    .map(
      ([sign, whole, fraction, power]) =>
        `${sign}${whole.replace(/^0+(?=\d)/, '')}${fraction && `.${fraction}`}${power}`,
    );
}

const POWERS = Array.from({ length: 34 }, (_, index) => `e${index - 10}`);

export default [
  topic('numbers', [
    examples('results-print-with-the-fewest-digits-that-identify-them', [
      ['0.1', '. + 0.2, . * 3, 1 / 3', '0.30000000000000004', '0.30000000000000004', '0.3333333333333333'],
      ['2.5', '. * 2', '5'],
    ]),
    examples('results-switch-to-exponents-at-fixed-sizes', [
      [
        '1',
        '. * 1e15, . * 1e16, . * 11e15, . * 0.0001, . * 0.00001',
        '1000000000000000',
        '1e+16',
        '11000000000000000',
        '0.0001',
        '1e-05',
      ],
    ]),
    filters('results-agree-at-every-size', () => [
      cross(fill('§§', ['1', '-1.5', '1.2345', '9.87654321012345'], POWERS), '. * 1'),
      cross(EXTREME_NUMBERS, ['. * 1', '. * 10', '. / 10']),
    ]),
    examples('arithmetic-is-double-precision', [
      ['9007199254740992', '. + 1, . + 2', '9007199254740992', '9007199254740994'],
      ['1e308', '. * 10, . * -10', '1.7976931348623157e+308', '-1.7976931348623157e+308'],
    ]),
    examples('zero-keeps-its-sign', [
      ['-0', '., . * 1, . + 0, . == 0', '-0', '-0', '0', 'true'],
      ['0', '. * -1', '-0'],
    ]),
    examples('programs-may-spell-numbers-loosely', [
      ['0', '.5 + 0, 1. + 0, 007 + 0, 1E2 + 0, 2e-1 + 0', '0.5', '1', '7', '100', '0.2'],
      ['0', '0x10', REJECTED],
    ]),
    examples('literal-support-is-stated-as-booleans', [
      ['0', 'have_decnum, have_literal_numbers | . == true or . == false', 'true', 'true'],
    ]),
  ]),
  topic(
    'decnum',
    [
      examples('literals-keep-their-digits', [
        ['[1.00,1E+9999,123456789012345678901234567890]', '.', '[1.00,1E+9999,123456789012345678901234567890]'],
        ['0', '2.50, [100000000000000000001]', '2.50', '[100000000000000000001]'],
        ['"1.10"', 'tonumber', '1.10'],
      ]),
      examples('literals-are-respelt-canonically', [['[1e2,0.0000001,12.5e-1]', '.', '[1E+2,1E-7,1.25]']]),
      examples('literals-compare-exactly', [
        [
          '9007199254740993',
          '. > 9007199254740992, . == 9007199254740992, . + 0 == 9007199254740992',
          'true',
          'false',
          'true',
        ],
        ['1.0', '. == 1', 'true'],
      ]),
      examples('negation-abs-and-length-keep-digits', [
        [
          '-12345678901234567890.0',
          '-., abs, length',
          '12345678901234567890.0',
          '12345678901234567890.0',
          '12345678901234567890.0',
        ],
      ]),
      examples('a-negated-zero-literal-has-no-sign', [['0', '-0, -0.0', '0', '0.0']], QUIRK),
      examples(
        'literals-round-to-17-digits-before-they-become-doubles',
        [['5253265562710.54996e4', '. + 0', '52532655627105500']],
        QUIRK,
      ),
      table('flags-keep-digits', [
        { args: ['-c', '--stream', '.'], stdin: '[1.00]', stdout: lines('[[0],1.00]', '[[0]]') },
        {
          args: ['-nc', '--argjson', 'x', '1.10', '[$x, $ARGS.positional[]]', '--jsonargs', '2.20'],
          stdout: lines('[1.10,2.20]'),
        },
      ]),
      filters('digits-survive-filters-that-do-not-compute', () => [
        cross(LITERALS, [
          '.',
          'tojson',
          'tostring',
          'tojson | tonumber',
          'tojson | fromjson',
          raw`"\(.)"`,
          '[.] | sort | .[0]',
          '{a: .} | .a',
          '. + null',
          '[.] | add',
          '[., 1] | max',
          '[.] | @csv',
          '[.] | join("")',
          '-.',
          'abs',
        ]),
        // The ends of the exponent's range.
        cross(
          fill('§§', ['', '-'], ['1E+999999999', '1E+1000000000', '1E-999999999', '25E-1000000002', '1E+9999999999']),
          '., . + 0, . > 0, . == 1',
        ),
      ]),
      filters(
        'a-long-literal-is-cut-in-a-message',
        () => [
          cross(
            [28, 29, 30, 31].map((length) => '7'.repeat(length)),
            'try .[] catch .',
          ),
        ],
        WORDING,
      ),
      filters('generated-literals-print-as-upstream-does', () => [drawn(900, anyLiteral, '.')]),
      filters('generated-literals-become-the-same-doubles', () => [drawn(1100, anyLiteral, '. + 0')]),
      filters('generated-literals-order-as-upstream-does', () => [
        cross(LITERALS, '. == 1', fill('. < §', LITERALS)),
        drawn(
          250,
          (fc) => anyLiteral(fc).map((literal) => `[${literal},${literal.replace(/\d(?=$|e)/i, '7')}]`),
          '[.[0] < .[1], .[0] == .[1]]',
        ),
      ]),
    ],
    DECNUM,
  ),
].flat();

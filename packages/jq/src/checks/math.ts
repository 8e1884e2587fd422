import { fill, topic, type Check, type CommandOptions, type FastCheck } from '@recipkg-tests/core';
import { builtin, drawn } from '../builtin.js';
import { cross, examples, FAILS, filters, QUIRK } from '../cases.js';
import { within } from '../libm.js';
import { anyNumber } from '../pools/arbitraries.js';
import { EXTREME_NUMBERS, NON_FINITE, NUMBERS } from '../pools/values.js';

const LIBM = { tolerate: within(1e-15) };
const GAMMA = { tolerate: within(5e-15) };
const BESSEL = { tolerate: within(5e-14) };

type Row = [name: string, claim: string, input: string, result: string, options?: CommandOptions];

const UNARY: Row[] = [
  ['floor', 'rounds-down', '-1.25', '-2'],
  ['ceil', 'rounds-up-and-keeps-the-sign-of-zero', '-0.25', '-0'],
  ['round', 'takes-halves-away-from-zero', '-2.5', '-3'],
  ['trunc', 'rounds-towards-zero', '-2.75', '-2'],
  ['rint', 'takes-halves-to-even', '2.5', '2'],
  ['nearbyint', 'takes-halves-to-even', '-3.5', '-4'],
  ['fabs', 'drops-the-sign', '-1.5', '1.5'],
  ['sqrt', 'is-null-below-zero', '-4', 'null'],
  ['logb', 'gives-the-binary-exponent', '0.3', '-2'],
  ['significand', 'scales-to-between-one-and-two', '48', '1.5'],
  ['frexp', 'gives-fraction-and-exponent', '48', '[0.75,6]'],
  ['modf', 'gives-fraction-and-whole-part', '-3.25', '[-0.25,-3]'],
  ['cbrt', 'takes-negative-numbers', '-8', '-2', LIBM],
  ['exp', 'overflows-to-the-largest-double', '1000', '1.7976931348623157e+308', LIBM],
  ['exp2', 'raises-two', '-3', '0.125', LIBM],
  ['exp10', 'raises-ten', '3', '1000', LIBM],
  ['expm1', 'is-exact-near-zero', '1e-20', '1e-20', LIBM],
  ['log', 'has-a-pole-at-zero', '0', '-1.7976931348623157e+308', LIBM],
  ['log2', 'is-to-base-two', '1024', '10', LIBM],
  ['log10', 'is-to-base-ten', '0.01', '-2', LIBM],
  ['log1p', 'is-exact-near-zero', '1e-20', '1e-20', LIBM],
  ['sin', 'takes-radians', '1.5707963267948966', '1', LIBM],
  ['cos', 'takes-radians', '3.141592653589793', '-1', LIBM],
  ['tan', 'keeps-the-sign-of-zero', '-0', '-0', LIBM],
  ['asin', 'is-null-beyond-one', '1.5', 'null', LIBM],
  ['acos', 'gives-radians', '-1', '3.141592653589793', LIBM],
  ['atan', 'gives-radians', '1', '0.7853981633974483', LIBM],
  ['sinh', 'keeps-the-sign-of-zero', '-0', '-0', LIBM],
  ['cosh', 'is-one-at-zero', '0', '1', LIBM],
  ['tanh', 'levels-off-at-one', '-50', '-1', LIBM],
  ['asinh', 'is-exact-near-zero', '1e-20', '1e-20', LIBM],
  ['acosh', 'is-null-below-one', '0.5', 'null', LIBM],
  ['atanh', 'has-a-pole-at-one', '1', '1.7976931348623157e+308', LIBM],
  ['erf', 'levels-off-at-one', '9', '1', GAMMA],
  ['erfc', 'levels-off-at-two', '-9', '2', GAMMA],
  ['tgamma', 'extends-the-factorial', '6', '120', GAMMA],
  ['lgamma', 'is-the-logarithm-of-gamma', '2', '0', GAMMA],
  ['gamma', 'is-the-logarithm-too', '2', '0', GAMMA],
  ['lgamma_r', 'also-gives-the-sign', '1', '[0,1]', GAMMA],
  ['j0', 'is-one-at-zero', '0', '1', BESSEL],
  ['j1', 'is-zero-at-zero', '0', '0', BESSEL],
  ['y0', 'is-null-below-zero', '-1', 'null', BESSEL],
  ['y1', 'has-a-pole-at-zero', '0', '-1.7976931348623157e+308', BESSEL],
];

/** In these rows the input is the arguments. */
const BINARY: Row[] = [
  ['pow', 'is-null-for-a-root-of-a-negative', '-8; 0.5', 'null', LIBM],
  ['atan2', 'takes-y-then-x', '0; -1', '3.141592653589793', LIBM],
  ['hypot', 'is-the-distance', '-5; 12', '13', LIBM],
  ['fmod', 'keeps-fractions-and-the-sign-of-the-dividend', '-7.5; 2', '-1.5'],
  ['remainder', 'rounds-the-quotient-to-even', '7; 2', '-1'],
  ['drem', 'is-remainder', '5; 2', '1'],
  ['fdim', 'is-never-negative', '2; 5', '0'],
  ['fmax', 'ignores-nan', 'nan; -1', '-1'],
  ['fmin', 'ignores-nan', '1; nan', '1'],
  ['copysign', 'takes-the-sign-of-the-second', '3; -0.1', '-3'],
  ['nextafter', 'steps-to-the-next-double', '1; 2', '1.0000000000000002'],
  ['nexttoward', 'steps-to-the-next-double', '1; 0', '0.9999999999999999'],
  ['ldexp', 'scales-by-a-power-of-two', '3; 4', '48'],
  ['scalb', 'scales-by-a-power-of-two', '3; -1', '1.5'],
  ['scalbln', 'scales-by-a-power-of-two', '5; 2', '20'],
  ['jn', 'takes-the-order-first', '0; 0', '1', BESSEL],
  ['yn', 'takes-the-order-first', '2; -1', 'null', BESSEL],
];

const OPERANDS = ['0', '1', '-1', '2', '3', '-7', '0.5', '-2.5', '10', '1100'];
/** C leaves it open what these make of NaN, or of an infinity in place of an integer, and which zero is larger. */
const INTEGER_ARGUMENT = ['ldexp', 'scalbln', 'jn', 'yn'];

const anyReal = (fc: typeof FastCheck): FastCheck.Arbitrary<string> =>
  fc
    .oneof(
      fc.integer({ min: -1000, max: 1000 }).map((n) => n / 1000),
      fc.integer({ min: -3000, max: 3000 }).map((n) => n / 100),
    )
    .map(String);

function unary([name, claim, input, result, options]: Row): Check[] {
  // Far out, the Bessel functions are all rounding error.
  const inputs = options === BESSEL ? NUMBERS.slice(0, 22) : [...NUMBERS, ...EXTREME_NUMBERS];
  return builtin(name.replace('_', '-'), claim, {
    use: ['0.5', name],
    examples: [
      [input, name, result],
      ['"1"', name, FAILS],
    ],
    values: () => [cross(inputs, name), cross(['0'], fill(`§ | ${name}`, NON_FINITE)), drawn(80, anyReal, name)],
    options,
  });
}

function binary([name, claim, args, result, options]: Row): Check[] {
  const special = INTEGER_ARGUMENT.includes(name)
    ? []
    : [
        ...fill(`${name}(§; §)`, NON_FINITE, ['2', '-0.5']),
        ...fill(`${name}(§; §)`, ['1', '-3'], [...NON_FINITE, '0 * -1']),
      ];
  const operands = options === BESSEL ? OPERANDS.slice(0, -1) : OPERANDS;
  return builtin(name, claim, {
    use: ['1', `${name}(§; §)`, '2', '3'],
    examples: [
      ['0', `${name}(${args})`, result],
      ['0', `${name}(1; "1")`, FAILS],
    ],
    values: () => [
      cross(['0'], fill(`${name}(§; §)`, operands, operands), special),
      drawn(20, anyReal, `${name}(§; .)`, anyNumber),
    ],
    options,
  });
}

export default topic(
  'math',
  [
    ...UNARY.map(unary),
    ...BINARY.map(binary),
    builtin('fma', 'rounds-once', {
      use: ['1', 'fma(§; §; §)', '2', '3', '4'],
      examples: [['0', 'fma(0.1; 10; -1)', '5.551115123125783e-17']],
      values: () => [
        cross(
          ['0'],
          fill('fma(§; §; §)', ['0', '0.1', '-3', '1e308'], ['10', '-0.7', 'infinite'], ['0', '-1', '0.3', '-1e308']),
        ),
      ],
    }),
    builtin('abs', 'negates-what-is-below-zero', {
      use: ['-1', 'abs'],
      examples: [['[-2.5,0,3]', '.[] | abs', '2.5', '0', '3']],
      values: () => [cross(NUMBERS, 'abs'), cross(['0'], fill('§ | abs', NON_FINITE))],
      quirkyTypes: true,
    }),
    examples('infinite-prints-as-the-largest-double', [
      [
        '0',
        'infinite, -infinite, infinite > 1.7976931348623157e308',
        '1.7976931348623157e+308',
        '-1.7976931348623157e+308',
        'true',
      ],
    ]),
    examples('nan-prints-as-null-and-equals-nothing', [
      ['0', 'nan, [nan], nan == nan, nan == null, nan + 1', 'null', '[null]', 'false', 'false', 'null'],
    ]),
    examples(
      'nan-is-below-every-number-and-itself',
      [
        ['0', 'nan < nan, nan > nan, nan < -infinite, nan > null', 'true', 'false', 'true', 'true'],
        ['0', '[1, nan, -1] | sort, min, max', '[null,-1,1]', 'null', '1'],
      ],
      QUIRK,
    ),
    ...BINARY.map(([name, , , , options]) =>
      filters(
        `${name}-pairs-two-streams-in-a-fixed-order`,
        () => [cross(['0'], `${name}(2, 7; 3, -4)`, `${name}(1, 5; 2, error("x"))`)],
        { ...options, ...QUIRK },
      ),
    ),
    examples(
      'the-first-argument-varies-fastest',
      [
        ['0', '[pow(2, 3; 1, 2)]', '[2,3,4,9]'],
        ['0', '[fma(1, 2; 10; 0, 100)]', '[10,20,110,120]'],
      ],
      QUIRK,
    ),
  ].flat(),
);

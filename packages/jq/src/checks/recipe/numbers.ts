import { cross, filters, launches } from '../../cases.js';
import { within } from '../../libm.js';

const ONE_INPUT = [
  'acos acosh asin asinh atan atanh cbrt cos cosh erf erfc exp exp10 exp2 expm1 fabs gamma lgamma',
  'log log10 log1p log2 logb nearbyint rint significand sin sinh sqrt tan tanh tgamma',
].flatMap((names) => names.split(' '));
const TWO_INPUTS =
  'atan2 copysign drem fdim fmax fmin fmod hypot jn ldexp nextafter nexttoward pow remainder scalb scalbln yn'.split(
    ' ',
  );

export default [
  filters('rounding-keeps-the-sign', () => [
    cross(['2.5', '3.5', '-2.5', '7.25', '-7.75', '-0.25', '4', '"4"', 'null'], 'ceil', 'floor', 'round', 'trunc'),
  ]),
  filters(
    'functions-of-one-number-follow-the-c-library',
    () => [cross(['0.25', '2.5', '-0.75', '0', '"1"'], ONE_INPUT)],
    {
      tolerate: within(5e-15),
    },
  ),
  filters(
    'functions-of-several-numbers-follow-the-c-library',
    () => [
      cross(
        ['[5,3]', '[2,7]', '["5",3]', '[5,null]'],
        TWO_INPUTS.map((name) => `${name}(.[0]; .[1])`),
      ),
      cross(['12', '-5.75', '0', '"1"'], 'frexp', 'modf', 'fma(.; 3; 0.5)'),
      cross(['null'], 'pow((2,3); (4,5))', 'ldexp(3; 2.9)', 'fmod(3; 0)', 'copysign(3; -1)'),
    ],
    { tolerate: within(5e-14) },
  ),
  filters(
    'bessel-functions-follow-the-c-library',
    () => [cross(['0.75', '6', '0', '-1.5', '"1"'], 'j0', 'j1', 'y0', 'y1')],
    { tolerate: within(5e-14) },
  ),
  launches('finites-and-normals-sort-out-special-numbers', () =>
    ['finites', 'normals'].map((name) => ({
      args: ['-c', `[${name}] | length`],
      stdin: '7 0 -2.5 1e-310 3e-308 NaN Infinity -Infinity "7" null [7]',
    })),
  ),
];

// Floats and labels on which a shortcut goes wrong.
import { at, constant, ending, regular, STALE, type Labels, type Series, type Value } from './series.js';

const INF = Infinity;

/** The last five samples of each `odd_total{family="…", kind="…"}`. */
const ENDINGS: Record<string, Record<string, (Value | undefined)[]>> = {
  nans: {
    first: [NaN, 4, 2, 6, 5],
    last: [1, 4, 2, 6, NaN],
    twice: [1, 4, NaN, NaN, 5],
    all_but_one: [NaN, NaN, 3, NaN, NaN],
    before_infinite: [1, NaN, INF, 2, 3],
    zeros: [0, -0, 0, -0, 0],
  },
  infinities: {
    high: [INF, INF, INF, INF, INF],
    low: [-INF, -INF, -INF, -INF, -INF],
    first: [INF, 1, 2, 3, 4],
    last: [1, 2, 3, 4, INF],
    last_low: [1, 2, 3, 4, -INF],
    both: [1, INF, 3, -INF, 5],
  },
  counters: {
    small_dip: [1000, 1010, 1020, 1030, 1029],
    to_zero: [50, 60, 70, 80, 0],
    reset_first: [90, 2, 12, 22, 32],
    falls_twice: [50, 60, 40, 20, 30],
    through_zero: [-15, -5, 0, 5, 15],
    negative_fall: [-5, -4, -9, -8, -20],
    idle: [0, 0, 0, 0, 0],
    wakes: [0, 0, 0, 0, 8],
    leaps: [3, 3, 3, 1_000_003, 1_000_003],
  },
  gaps: {
    stale_last: [1, 2, 3, 4, STALE],
    stale_first: [STALE, 2, 3, 4, 5],
    stale_twice: [1, STALE, 3, STALE, 5],
    only_stale: [undefined, undefined, STALE, undefined, undefined],
    lower_after_stale: [7, 8, STALE, 1, 2],
    ends_only: [2, undefined, undefined, undefined, 10],
    newborn: [undefined, undefined, undefined, undefined, 700],
  },
  sizes: {
    huge: [1.5e308, 1.5e308, 1.5e308, 1.5e308, 1.5e308],
    cancelling: [1, 1e100, 1, -1e100, 1],
    far_from_zero: [1e9 + 4, 1e9 + 7, 1e9 + 13, 1e9 + 16, 1e9 + 10],
    tenth: [0.1, 0.1, 0.1, 0.1, 0.1],
    barely_moving: [1, 1 + 2 ** -50, 1, 1 + 2 ** -50, 1 - 2 ** -50],
    past_53_bits: [2 ** 53, 2 ** 53 + 2, 2 ** 53 + 4, 2 ** 63, 2 ** 64],
  },
};

/** Every ordered pair of these is a `pair{first="…", second="…"}` of two series, which differ in `place`. */
export const SPECIALS = ['NaN', '+Inf', '-Inf', '0', '-2', '3'];

/** Each as `scale{v="…"}`. */
const SCALES = '5e-324 1e-300 -1e-20 0.00001 0.49999999999999994 1000000 4503599627370497 9223372036854775808 -1e300';

/** The cumulative buckets of each `wait_bucket{kind="…"}`. */
export const ODD_CLASSIC: Record<string, Record<string, number>> = {
  overflowing: { '1': 0, '2': 0, '+Inf': 5 },
  first_only: { '2': 6, '4': 6, '+Inf': 6 },
  one_bound: { '4': 3, '+Inf': 4 },
  from_zero: { '0': 4, '8': 8, '+Inf': 8 },
  below_zero: { '-8': 2, '-2': 6, '+Inf': 8 },
  from_minus_infinity: { '-Inf': 2, '1': 4, '+Inf': 8 },
  plateau: { '1': 4, '2': 4, '10': 4, '20': 8, '100': 8, '+Inf': 8 },
  fractions: { '1': 0.125, '2': 0.25, '+Inf': 0.5 },
  short_total: { '1': 4, '2': 8, '+Inf': 6 },
  zero_total: { '1': 4, '2': 8, '+Inf': 0 },
  rounding_dip: { '1': 4, '2': 4 - 2 ** -44, '3': 4 + 2 ** -44, '4': 8, '+Inf': 8 },
  nan_inside: { '1': 2, '2': NaN, '3': 6, '+Inf': 8 },
  nan_total: { '1': 2, '2': 4, '+Inf': NaN },
  lower_case: { '1': 2, '2': 6, inf: 8 },
  infinite_twice: { '1': 2, '2': 6, '+Inf': 6, Inf: 2 },
};

const WORDS = [
  ...'foo FOO Foo bar foobar barfoo fooo xfoo xfoox fox |foo| |xfoo| a|foox|b foo-bar FOObar fo'.split(' '),
  ...['foo\n', '\nfoo', 'éfoo', 'foo炬', 'ſ', 's', '\u212a', 'k', 'ς', 'Σ', 'ß', 'İ', '1', '01', '1.0', ' '],
];

/** Their names sort before `__name__`, or their values run together when they are joined carelessly. */
const TAGS: Labels[] = [
  { a: 'xy', b: 'z' },
  { a: 'x', b: 'yz' },
  { a: 'xyz' },
  { b: 'xyz' },
  { a: 'z', b: 'xy' },
  { a: 'x,b=yz' },
  { a: 'x', b: 'yz', Z: '1' },
  { a: 'X', A: 'x', _u: '1' },
  { ab: 'xyz', __own: '1', le: '1' },
];

/** Gives a value only from one index up to another. */
const during =
  (from: number, to: number, value: number) =>
  (index: number): number | typeof STALE | undefined =>
    index === to ? STALE : index >= from && index < to ? value + index : undefined;

const numberOf = (text: string): number => Number(text.replace('Inf', 'Infinity'));

export function oddFloats(): Series[] {
  return [
    ...Object.entries(ENDINGS).flatMap(([family, kinds]) =>
      Object.entries(kinds).map(([kind, values]) => regular('odd_total', { family, kind }, ending(values))),
    ),
    ...Object.entries({ bunched: [599.997, 599.998, 600], uneven: [451, 452, 530.5, 598], apart: [100, 590] }).map(
      ([kind, times]) =>
        at(
          'odd_total',
          { family: 'gaps', kind },
          times.map((seconds, index) => [seconds, 10 + index * index]),
        ),
    ),
    ...SPECIALS.flatMap((first) =>
      SPECIALS.flatMap((second) =>
        [first, second].map((value, place) => constant('pair', { first, second, place: `${place}` }, numberOf(value))),
      ),
    ),
    ...SCALES.split(' ').map((v) => constant('scale', { v }, numberOf(v))),
    ...Object.entries(ODD_CLASSIC).flatMap(([kind, buckets]) =>
      Object.entries(buckets).map(([le, count]) => constant('wait_bucket', { kind, le }, count)),
    ),
    ...Object.entries({ '1': during(0, 21, 0), '2': during(8, 14, 4), '+Inf': during(3, 18, 9) }).flatMap(
      ([le, valueAt]) => ['moving_bucket', 'twin_bucket'].map((name) => regular(name, { le }, valueAt)),
    ),
    ...WORDS.map((w) => constant('word', { w }, 1)),
    ...TAGS.map((labels, index) => constant('tag', labels, 2 ** index)),
    // Jobs that come and go, and their owners. `b` changes hands without a gap, and `c` has two owners for a while.
    regular('task', { job: 'a', step: '1', team: 'own' }, during(0, 21, 100)),
    regular('task', { job: 'a', step: '2' }, during(4, 12, 0.5)),
    regular('task', { job: 'b', step: '1' }, during(2, 21, -30.25)),
    regular('task', { job: 'd', step: '1' }, during(15, 21, 40.125)),
    regular('owner', { job: 'a', team: 'red' }, during(1, 21, 2)),
    regular('owner', { job: 'b', team: 'red' }, during(0, 10, 3)),
    regular('owner', { job: 'b', team: 'blue' }, during(10, 21, 4)),
    regular('owner', { job: 'c', team: 'red' }, during(0, 7, 5)),
    regular('owner', { job: 'c' }, during(5, 21, 6)),
    // More than fits into one chunk of samples, or into one batch of series.
    at(
      'dense_total',
      {},
      Array.from({ length: 1200 }, (_, index) => [(index + 1) / 2, (index * 3) % 1000]),
    ),
    ...Array.from({ length: 1100 }, (_, n) => at('crowd', { n: `${n}`, rest: `${n % 3}` }, [[500, (n * 7) % 1100]])),
  ];
}

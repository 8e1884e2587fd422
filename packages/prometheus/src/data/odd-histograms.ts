// Native histograms whose layout or type changes, or that are at an edge of their own.
import { constant, ending, inRuns, regular, STALE, type Histogram, type Series, type Value } from './series.js';

const plain = (times: number, rest: Partial<Histogram> = {}): Histogram => ({
  sum: 12 * times,
  buckets: { 0: times, 1: 2 * times, 2: times },
  ...rest,
});
const custom = (times: number, bounds: number[]): Histogram => plain(times, { bounds });
const zeroed = (times: number, width: number): Histogram => plain(times, { zero: { width, count: times } });
const growing = (make: (times: number) => Value): Value[] => [2, 3, 4, 5, 6].map(make);

/** One layout each, as `shape{kind="…"}`. */
export const LAYOUTS: Record<string, (times: number) => Histogram> = {
  plain: (times) => plain(times),
  whole_numbers: (times) => plain(times, { below: { 0: times, 2: 3 }, isWhole: true }),
  fractions: (times) => plain(times / 16),
  finest: (times) => ({ schema: 8, sum: times, buckets: { [-300]: times, 1: times, 700: 2 * times } }),
  coarsest: (times) => ({ schema: -4, sum: times, buckets: { 0: times, 1: 3 * times } }),
  only_zero: (times) => ({ sum: 0, zero: { width: 0.25, count: times } }),
  exact_zero: (times) => zeroed(times, 0),
  wide_zero: (times) => ({ sum: 9 * times, zero: { width: 1.5, count: times }, buckets: { 1: times, 3: 2 * times } }),
  only_negative: (times) => ({ sum: -9 * times, below: { 0: times, 3: 3 * times } }),
  hollow: (times) => ({ sum: 30 * times, buckets: { [-1]: 0, 0: times, 1: 0, 2: 0, 5: times, 6: 0 } }),
  nan_observed: (times) => plain(times, { sum: NaN, unbucketed: times }),
  infinite_sum: (times) => plain(times, { sum: Infinity }),
  custom: (times) => custom(times, [1, 2, 4]),
  custom_other: (times) => custom(times, [2, 3]),
  custom_negative: (times) => custom(times, [-4, -1, 2]),
  custom_overflowing: (times) => ({ bounds: [1, 2], sum: 9 * times, buckets: { 2: times } }),
  custom_unbounded: (times) => ({ bounds: [], sum: 9 * times, buckets: { 0: times } }),
  gauge: (times) => plain(8 - times, { isGauge: true }),
};

/** The last five samples of each, also as `shape{kind="…"}`. */
export const CHANGES: Record<string, (Value | undefined)[]> = {
  constant: growing(() => plain(2)),
  single: [undefined, undefined, undefined, plain(2), undefined],
  from_nothing: [undefined, undefined, plain(0.25), plain(4), plain(8)],
  reset_first: [plain(9), plain(1), plain(2), plain(3), plain(4)],
  reset_last: [plain(5), plain(6), plain(7), plain(8), plain(1)],
  sum_falls: growing((times) => plain(times, { sum: -times })),
  only_sum_moves: growing((times) => plain(2, { sum: times })),
  one_bucket_falls: growing((times) => ({ sum: times, buckets: { 0: 9 * times, 1: times < 6 ? 5 : 1 } })),
  bucket_vanishes: growing((times) => ({
    sum: times,
    buckets: Object.fromEntries([9 * times, 0, 3].slice(0, times < 5 ? 3 : 2).entries()),
  })),
  bucket_appears: growing((times) => plain(times, times < 5 ? {} : { below: { 1: times } })),
  zero_falls: growing((times) => plain(times, { zero: { width: 0.25, count: times < 5 ? 3 : 1 } })),
  zero_widens: growing((times) =>
    times < 5 ? zeroed(times, 0.25) : { ...zeroed(2 * times, 1), buckets: { 1: 2 * times, 2: times } },
  ),
  zero_narrows: growing((times) => zeroed(times, times < 5 ? 0.5 : 0.25)),
  schema_rises: growing((times) => plain(times, { schema: times < 5 ? 0 : 1 })),
  schema_dips: growing((times) => plain(times, { schema: times === 4 ? -1 : 0 })),
  bounds_change: growing((times) => custom(times, times < 5 ? [1, 2, 4] : [1, 3, 4])),
  turns_custom: growing((times) => (times < 5 ? plain(times) : custom(times, [1, 2, 4]))),
  custom_first: growing((times) => (times === 2 ? custom(9, [1, 2, 4]) : plain(times))),
  turns_gauge: growing((times) => plain(times, { isGauge: times > 4 })),
  turns_float: growing((times) => (times < 5 ? plain(times) : times)),
  float_last: growing((times) => (times < 6 ? plain(times) : times)),
  float_between: growing((times) => (times === 4 ? times : plain(times))),
  revived: [plain(2), plain(3), STALE, undefined, plain(6)],
};

export function oddHistograms(): Series[] {
  const courses = [
    ...Object.entries(LAYOUTS).map(([kind, make]) => [kind, growing(make)] as const),
    ...Object.entries(CHANGES),
  ];
  return [
    ...courses.flatMap(([kind, values]) => inRuns(regular('shape', { kind }, ending(values)))),
    // One name with both kinds of bucket: under the same labels, and under others.
    regular('both', { at: 'once' }, ending([undefined, undefined, plain(1), plain(2), plain(3)])),
    regular('both', { at: 'native' }, () => plain(1)),
    ...['once', 'classic'].flatMap((at) =>
      Object.entries({ '1': 1, '8': 3, '+Inf': 4 }).map(([le, count]) => constant('both', { at, le }, count)),
    ),
  ];
}

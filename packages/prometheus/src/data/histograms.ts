import { inRuns, regular, STALE, type Histogram, type Series, type Value } from './series.js';

const zero = (count: number): Histogram['zero'] => ({ width: 0.001, count });

function usual(times: number, schema = 0): Histogram {
  return { schema, sum: 31.5 * times, zero: zero(times), buckets: { 0: 2 * times, 1: 5 * times, 3: 3 * times } };
}

/** Each as `spread{kind="…"}`. */
const SPREADS: Record<string, (index: number) => Value | undefined> = {
  usual: (index) => usual(index + 1),
  fine: (index) => ({ schema: 2, sum: 9 * index, buckets: { [-3]: index, 1: 2 * index, 2: 1, 6: index } }),
  coarse: (index) => ({ schema: -1, sum: 70 * index, buckets: { 1: 3 * index, 2: index, 3: index } }),
  negative: (index) => ({ sum: -20 * index, zero: zero(index), below: { 1: 2 * index, 2: 4 * index } }),
  both_signs: (index) => ({ sum: index, zero: { width: 0.5, count: 4 }, below: { 1: index }, buckets: { 2: index } }),
  custom: (index) => ({ bounds: [1, 5, 10], sum: 40 * index, buckets: { 0: index, 1: 3 * index, 3: index } }),
  empty: () => ({ sum: 0 }),
  reset: (index) => usual(index < 19 ? index + 1 : index - 18),
  refined: (index) => usual(index + 1, index < 19 ? 1 : 0),
  gauge: (index) => ({ ...usual(1 + (index % 3)), isGauge: true }),
  stale: (index) => (index < 19 ? usual(index + 1) : index === 19 ? STALE : undefined),
  float: (index) => 2 * index,
  mixed: (index) => (index < 18 ? index : usual(index)),
};

export const SPREAD_KINDS = Object.keys(SPREADS);

export function histograms(): Series[] {
  return Object.entries(SPREADS).flatMap(([kind, valueAt]) => inRuns(regular('spread', { kind }, valueAt)));
}

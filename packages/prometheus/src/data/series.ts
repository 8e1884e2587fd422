/** The time, in seconds, from which all samples and queries count: 2023-11-14 22:00:00 UTC. */
export const EPOCH = 1_699_999_200;
/** Series have a sample every so many seconds, unless they say otherwise. */
export const INTERVAL = 30;
/** They end here. */
export const LAST = 600;

export const STALE = 'stale';

export type Labels = Record<string, string>;

/** A native histogram. Its count is that of its buckets. */
export interface Histogram {
  sum: number;
  schema?: number;
  /** Counts by the index of their bucket. */
  buckets?: Record<number, number>;
  /** The same for negative observations. */
  below?: Record<number, number>;
  zero?: { width: number; count: number };
  /** The upper bounds of custom buckets. */
  bounds?: number[];
  isGauge?: boolean;
  /** Observations of NaN, which are counted and lie in no bucket. */
  unbucketed?: number;
  /** It is written with integers, which travel as differences. */
  isWhole?: boolean;
}

export type Value = number | Histogram | typeof STALE;

export interface Series {
  labels: Labels;
  /** Each with its Unix time in milliseconds. */
  samples: [time: number, value: Value][];
}

/** `points` are in seconds from the epoch. */
export function at(name: string, labels: Labels, points: [seconds: number, value: Value][]): Series {
  const samples = points.map(([seconds, value]): [number, Value] => [Math.round((EPOCH + seconds) * 1000), value]);
  return { labels: { __name__: name, ...labels }, samples };
}

/** A sample at each interval, but where `valueAt` gives none. */
export function regular(name: string, labels: Labels, valueAt: (index: number) => Value | undefined): Series {
  const points = Array.from({ length: LAST / INTERVAL + 1 }, (_, index): [number, Value][] => {
    const value = valueAt(index);
    return value === undefined ? [] : [[index * INTERVAL, value]];
  });
  return at(name, labels, points.flat());
}

/** One value all along, in as few samples as the lookback needs. */
export function constant(name: string, labels: Labels, value: number): Series {
  return regular(name, labels, (index) => (index % 5 === 0 ? value : undefined));
}

/** For `regular`: the series has only these samples, which are the last ones. */
export function ending(values: readonly (Value | undefined)[]): (index: number) => Value | undefined {
  return (index) => values[index - LAST / INTERVAL - 1 + values.length];
}

/** A write holds a series' floats before its histograms, so each change of type takes an entry of its own. */
export function inRuns({ labels, samples }: Series): Series[] {
  const starts = samples.flatMap(([, value], index) => (typeof value === typeof samples[index - 1]?.[1] ? [] : index));
  return starts.map((start, run) => ({ labels, samples: samples.slice(start, starts[run + 1]) }));
}

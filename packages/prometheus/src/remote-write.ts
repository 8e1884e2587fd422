// Version 1 of the remote write protocol, and remote read: a protobuf message in one block of Snappy.
import { z } from '@recipkg-tests/core';
import protobuf from 'protobufjs';
import snappy from 'snappyjs';
import { STALE, type Histogram, type Labels, type Series } from './data/series.js';

export const WRITE_HEADERS = {
  'Content-Type': 'application/x-protobuf',
  'Content-Encoding': 'snappy',
  'X-Prometheus-Remote-Write-Version': '0.1.0',
};

// A value travels as its bits, because a stale marker is one particular NaN, which a JavaScript number does not keep.
const MESSAGES = `syntax = "proto3";
  message Write { repeated Series series = 1; repeated Metadata metadata = 3; }
  message Metadata { int32 type = 1; string name = 2; string help = 4; string unit = 5; }
  message Series { repeated Label labels = 1; repeated Sample samples = 2; repeated Histogram histograms = 4; }
    message Read { repeated Query queries = 1; }
  message Query { int64 from = 1; int64 to = 2; repeated Matcher matchers = 3; }
  message Matcher { int32 type = 1; string name = 2; string value = 3; }
  message Results { repeated Write results = 1; }
message Label { string name = 1; string value = 2; }
  message Sample { fixed64 bits = 1; int64 time = 2; }
  message Span { sint32 offset = 1; uint32 length = 2; }
  message Histogram {
    optional uint64 wholeCount = 1; optional uint64 wholeZeroCount = 6;
    repeated sint64 negativeSteps = 9; repeated sint64 positiveSteps = 12;
    optional double count = 2; double sum = 3; sint32 schema = 4; double zeroWidth = 5; optional double zeroCount = 7;
    repeated Span negativeSpans = 8; repeated double negative = 10;
    repeated Span positiveSpans = 11; repeated double positive = 13;
    int32 hint = 14; int64 time = 15; repeated double bounds = 16;
  }`;
const STALE_BITS = 0x7ff0000000000002n;
const GAUGE_HINT = 3;
const CUSTOM_SCHEMA = -53;

const PATTERN_MATCHER = 2;

const { root } = protobuf.parse(MESSAGES);
const Write = root.lookupType('Write');

function bitsOf(value: number | typeof STALE): string {
  return String(value === STALE ? STALE_BITS : new BigUint64Array(Float64Array.of(value).buffer)[0]);
}

function histogramMessage(time: number, { buckets = {}, below = {}, zero, bounds, ...rest }: Histogram): object {
  const inOrder = (counts: Record<number, number>): [number, number][] =>
    Object.entries(counts)
      .map(([index, count]): [number, number] => [Number(index), count])
      .sort(([left], [right]) => left - right);
  const spansOf = (counts: [number, number][]): object[] =>
    counts.map(([index], at) => ({ offset: index - ((counts[at - 1]?.[0] ?? -1) + 1), length: 1 }));
  const [positive, negative] = [inOrder(buckets), inOrder(below)];
  const zeroCount = zero?.count ?? 0;
  const count = [...positive, ...negative].reduce((total, [, one]) => total + one, zeroCount + (rest.unbucketed ?? 0));
  const countsOf = (counts: [number, number][]): number[] => counts.map(([, one]) => one);
  const stepsOf = (counts: [number, number][]): number[] =>
    counts.map(([, one], at) => one - (counts[at - 1]?.[1] ?? 0));
  return {
    time,
    sum: rest.sum,
    schema: bounds ? CUSTOM_SCHEMA : rest.schema,
    bounds,
    zeroWidth: zero?.width,
    positiveSpans: spansOf(positive),
    negativeSpans: spansOf(negative),
    hint: rest.isGauge ? GAUGE_HINT : 0,
    ...(rest.isWhole
      ? {
          wholeCount: count,
          wholeZeroCount: zeroCount,
          positiveSteps: stepsOf(positive),
          negativeSteps: stepsOf(negative),
        }
      : { count, zeroCount, positive: countsOf(positive), negative: countsOf(negative) }),
  };
}

export function encodeWrite(all: Series[]): Buffer {
  const series = all.map(({ labels, samples }) => ({
    labels: Object.entries(labels)
      .sort(([left], [right]) => Buffer.compare(Buffer.from(left), Buffer.from(right)))
      .map(([name, value]) => ({ name, value })),
    samples: samples.flatMap(([time, value]) => (typeof value === 'object' ? [] : { time, bits: bitsOf(value) })),
    histograms: samples.flatMap(([time, value]) => (typeof value === 'object' ? histogramMessage(time, value) : [])),
  }));
  return snappy.compress(Buffer.from(Write.encode(Write.fromObject({ series })).finish()));
}

const histogramSchema = z.looseObject({ time: z.string(), sum: z.number().or(z.nan()), schema: z.number() });
const metadataSchema = z.object({ type: z.number(), name: z.string(), help: z.string(), unit: z.string() });
const writeSchema = z.object({
  series: z.array(
    z.object({
      labels: z.array(z.object({ name: z.string(), value: z.string() })),
      samples: z.array(z.object({ bits: z.string(), time: z.string() })),
      histograms: z.array(histogramSchema),
    }),
  ),
  metadata: z.array(metadataSchema),
});

export interface SentSample {
  /** In the order in which they were sent. */
  labels: string[];
  /** A histogram is told by its schema and its sum. */
  value: number | string;
  time: number;
}

export interface SentWrite {
  samples: SentSample[];
  metadata: z.infer<typeof metadataSchema>[];
}

function valueOf(bits: bigint): SentSample['value'] {
  if (bits === STALE_BITS) return STALE;
  const [value = NaN] = new Float64Array(BigUint64Array.of(bits).buffer);
  // JSON has no such numbers.
  return Number.isFinite(value) ? value : String(value);
}

function messageIn(body: Buffer, type: protobuf.Type): Record<string, unknown> | undefined {
  try {
    return type.toObject(type.decode(snappy.uncompress(body)), { longs: String, defaults: true });
  } catch {
    return undefined;
  }
}

function sentIn(message: unknown): SentWrite | undefined {
  const write = writeSchema.safeParse(message).data;
  if (!write) return undefined;
  const samples = write.series.flatMap((series) => {
    const labels = series.labels.map(({ name, value }) => `${name}=${value}`);
    return [
      ...series.samples.map(({ bits, time }) => ({ labels, value: valueOf(BigInt(bits)), time: Number(time) })),
      ...series.histograms.map(({ schema, sum, time }) => ({
        labels,
        value: Number.isNaN(sum) ? STALE : `a histogram of schema ${schema} and sum ${sum}`,
        time: Number(time),
      })),
    ];
  });
  return { samples, metadata: write.metadata };
}

/** Undefined for a body that is no write. */
export function decodeWrite(body: Buffer): SentWrite | undefined {
  return sentIn(messageIn(body, Write));
}

/** One query, with a pattern for each of some labels. Times are in milliseconds. */
export function encodeRead(from: number, to: number, patterns: Labels): Buffer {
  const Read = root.lookupType('Read');
  const matchers = Object.entries(patterns).map(([name, value]) => ({ type: PATTERN_MATCHER, name, value }));
  return snappy.compress(Buffer.from(Read.encode(Read.fromObject({ queries: [{ from, to, matchers }] })).finish()));
}

/** The result of a query has the form of a write. */
export function decodeRead(body: Buffer): SentSample[] | undefined {
  const results = messageIn(body, root.lookupType('Results'))?.results;
  return Array.isArray(results) ? sentIn(results[0])?.samples : undefined;
}

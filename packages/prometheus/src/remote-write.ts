// Version 1 of the remote write protocol: a protobuf message in one block of Snappy.
import { z } from '@recipkg-tests/core';
import protobuf from 'protobufjs';
import snappy from 'snappyjs';
import { STALE, type Histogram, type Series } from './data/series.js';

export const WRITE_HEADERS = {
  'Content-Type': 'application/x-protobuf',
  'Content-Encoding': 'snappy',
  'X-Prometheus-Remote-Write-Version': '0.1.0',
};

// A value travels as its bits, because a stale marker is one particular NaN, which a JavaScript number does not keep.
const MESSAGES = `syntax = "proto3";
  message Write { repeated Series series = 1; }
  message Series { repeated Label labels = 1; repeated Sample samples = 2; repeated Histogram histograms = 4; }
  message Label { string name = 1; string value = 2; }
  message Sample { fixed64 bits = 1; int64 time = 2; }
  message Span { sint32 offset = 1; uint32 length = 2; }
  message Histogram {
    optional double count = 2; double sum = 3; sint32 schema = 4; double zeroWidth = 5; optional double zeroCount = 7;
    repeated Span negativeSpans = 8; repeated double negative = 10;
    repeated Span positiveSpans = 11; repeated double positive = 13;
    int32 hint = 14; int64 time = 15; repeated double bounds = 16;
  }`;
const STALE_BITS = 0x7ff0000000000002n;
const GAUGE_HINT = 3;
const CUSTOM_SCHEMA = -53;

const Write = protobuf.parse(MESSAGES).root.lookupType('Write');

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
  return {
    time,
    count: [...positive, ...negative].reduce((total, [, count]) => total + count, zero?.count ?? 0),
    sum: rest.sum,
    schema: bounds ? CUSTOM_SCHEMA : rest.schema,
    bounds,
    zeroWidth: zero?.width,
    zeroCount: zero?.count ?? 0,
    positiveSpans: spansOf(positive),
    positive: positive.map(([, count]) => count),
    negativeSpans: spansOf(negative),
    negative: negative.map(([, count]) => count),
    hint: rest.isGauge ? GAUGE_HINT : 0,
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

const writeSchema = z.object({
  series: z.array(
    z.object({
      labels: z.array(z.object({ name: z.string(), value: z.string() })),
      samples: z.array(z.object({ bits: z.string(), time: z.string() })),
    }),
  ),
});

export interface SentSample {
  /** In the order in which they were sent. */
  labels: string[];
  value: number;
  time: number;
}

/** The float samples of a write. Undefined for a body that is none. */
export function decodeWrite(body: Buffer): SentSample[] | undefined {
  try {
    const message = Write.decode(snappy.uncompress(body));
    return writeSchema
      .parse(Write.toObject(message, { longs: String, defaults: true }))
      .series.flatMap(({ labels, samples }) =>
        samples.map(({ bits, time }) => ({
          labels: labels.map(({ name, value }) => `${name}=${value}`),
          value: new Float64Array(BigUint64Array.of(BigInt(bits)).buffer)[0] ?? NaN,
          time: Number(time),
        })),
      );
  } catch {
    return undefined;
  }
}

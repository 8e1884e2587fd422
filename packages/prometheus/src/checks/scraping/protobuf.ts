import type { Page } from '@recipkg-tests/core';
import protobuf from 'protobufjs';

const MESSAGES = `syntax = "proto2";
  message Family { optional string name = 1; optional string help = 2; optional int32 type = 3; repeated Metric metrics = 4; optional string unit = 5; }
  message Metric {
    repeated Label labels = 1; optional Value gauge = 2; optional Value counter = 3; optional Summary summary = 4;
    optional Value untyped = 5; optional int64 time = 6; optional Histogram histogram = 7;
  }
  message Label { optional string name = 1; optional string value = 2; }
  message Value { optional double value = 1; }
  message Summary { optional uint64 count = 1; optional double sum = 2; repeated Quantile quantiles = 3; }
  message Quantile { optional double rank = 1; optional double value = 2; }
  message Histogram {
    optional uint64 count = 1; optional double sum = 2; repeated Bucket buckets = 3; optional sint32 schema = 5;
    optional double zeroWidth = 6; optional uint64 zeroCount = 7; repeated Span spans = 12; repeated sint64 deltas = 13;
    optional double floatCount = 4; optional double floatZeroCount = 8; repeated double floatCounts = 14;
    repeated Span negativeSpans = 9; repeated sint64 negativeDeltas = 10;
  }
  message Bucket { optional uint64 count = 1; optional double bound = 2; optional double floatCount = 4; }
  message Span { optional sint32 offset = 1; optional uint32 length = 2; }`;

const Message = protobuf.parse(MESSAGES).root.lookupType('Family');

export const PROTOBUF = 'application/vnd.google.protobuf; proto=io.prometheus.client.MetricFamily; encoding=delimited';

/** In the order of their numbers. */
const TYPES = ['counter', 'gauge', 'summary', 'untyped', 'histogram', 'gaugeHistogram'] as const;

const VALUES = {
  counter: { value: 12 },
  gauge: { value: -1.5 },
  summary: { count: 4, sum: 10, quantiles: [{ rank: 0.5, value: 2 }] },
  untyped: { value: 8 },
  // Both kinds of bucket: the job's settings decide which are stored.
  histogram: {
    ...{ count: 6, sum: 11, buckets: [{ count: 2, bound: 1 }] },
    ...{ schema: 0, zeroWidth: 0.001, zeroCount: 1, spans: [{ offset: 0, length: 3 }], deltas: [1, 2, -2] },
  },
};

export interface Family {
  name: string;
  type: (typeof TYPES)[number];
  unit?: string;
  metrics: object[];
}

const ONE_OF_EACH = TYPES.flatMap((type): Family[] =>
  type === 'gaugeHistogram'
    ? []
    : [{ name: `a_${type}`, type, metrics: [{ labels: [{ name: 'shop', value: 'a' }], [type]: VALUES[type] }] }],
);

export function protobufPage(families = ONE_OF_EACH): Page {
  const encoded = families.map((family) =>
    Message.encodeDelimited(Message.fromObject({ ...family, help: 'One.', type: TYPES.indexOf(family.type) })).finish(),
  );
  return {
    headers: { 'Content-Type': PROTOBUF },
    body: Buffer.concat(encoded).toString('hex'),
    encoding: 'hex',
  };
}

/** None for a body in another format. */
export function familiesIn(body: Buffer): object[] {
  const reader = protobuf.Reader.create(body);
  const families: object[] = [];
  try {
    while (reader.pos < reader.len) families.push(Message.toObject(Message.decodeDelimited(reader)));
    return families;
  } catch {
    return [];
  }
}

// Pages at the corners of each format and setting. They are grouped by claim, and each has a job of its name.
import { fill, type Page } from '@recipkg-tests/core';
import { page, TEXT_FORMAT } from '../../jobs.js';
import { OPEN_METRICS, THREE, TYPED, type Scrape } from './pages.js';
import { protobufPage, type Family } from './protobuf.js';

const raw = String.raw;

export type Claims = Record<string, Record<string, Scrape>>;

const text = (...lines: string[]): Scrape => [{}, page(lines)];
const openMetrics = (...lines: string[]): Scrape => [{}, page([...lines, '# EOF'], OPEN_METRICS)];
const whole = (body: string, type = TEXT_FORMAT, rest: Page = {}): Scrape => [{}, { ...page([], type), body, ...rest }];
const values = (list: string): string[] => list.split(' ').map((value) => `value{of="${value}"} ${value}`);
const relabelled = (rules: object[], lines: string[], settings: object = {}): Scrape => [
  { ...settings, metric_relabel_configs: rules },
  page(lines),
];
const labelling = (labels: Record<string, string>, settings: object = {}): object => ({
  ...settings,
  relabel_configs: Object.entries(labels).map(([label, replacement]) => ({ target_label: label, replacement })),
});

const ESCAPES = [
  raw`odd{a="\\n",b="\\\"",c="tab\there",d="end\\",e="\'"} 1`,
  raw`odd{a="{x=\"1\"}, # 2",b=" ",c="😀炬",d="a=b,c"} 2`,
  raw`{"line\nbreak","q\"uote"="1"} 3`,
  '{a="1","name.last"} 4',
];
const BOUNDS = [
  ...['# TYPE wait histogram', ...fill('wait_bucket{le="§"} 1', '-1 0 1e-05 0.10 1 1e3 1000000 1e21 +Inf'.split(' '))],
  ...[
    'wait_count{quantile="1"} 1',
    '# TYPE size summary',
    ...fill('size{quantile="§",le="1"} 1', ['0', '0.990', 'p99']),
  ],
  ...['# TYPE level gauge', 'level{le="1",quantile="1"} 1'],
];
const CLASHING = [
  'chain{zone="a",exported_zone="b",exported_exported_zone="c"} 1',
  'same{zone="north"} 2',
  'blank{instance="",exported_instance="kept"} 3',
  'exported{exported_zone="own"} 4',
];

const SPANS = {
  schema: 3,
  zeroWidth: 0.001,
  spans: [
    { offset: -1, length: 2 },
    { offset: 9, length: 2 },
  ],
};
const NATIVE = { ...SPANS, count: 9, sum: 20, deltas: [2, 1, -2, 2] };
const CLASSIC = {
  count: 5,
  sum: 7,
  buckets: [
    { count: 2, bound: 1 },
    { count: 4, bound: 1e6 },
  ],
};
const histograms = (name: string, ...all: object[]): Family => ({
  name,
  type: 'histogram',
  metrics: all.map((histogram, index) => ({ labels: [{ name: 'n', value: `${index}` }], histogram })),
});
const HISTOGRAMS = protobufPage([
  histograms('mixed', NATIVE, CLASSIC, { ...NATIVE, ...CLASSIC, count: 9 }),
  histograms('classic_first', CLASSIC, NATIVE),
  histograms(
    'closed',
    { ...CLASSIC, buckets: [...CLASSIC.buckets, { count: 5, bound: Infinity }] },
    { count: 1, sum: 2 },
  ),
  histograms('fractional', { ...SPANS, floatCount: 2, sum: 3, floatCounts: [0.5, 0.25, 1, 0.25] }),
  histograms('fractional_classic', { floatCount: 2.5, sum: 3, buckets: [{ floatCount: 1.5, bound: 1 }] }),
  histograms('negative', {
    count: 3,
    sum: -4,
    schema: 0,
    negativeSpans: [{ offset: 1, length: 1 }],
    negativeDeltas: [3],
  }),
  histograms('unused', { count: 0, sum: 0, schema: 3, spans: [{ offset: 0, length: 0 }] }),
  { ...histograms('queue', NATIVE), type: 'gaugeHistogram' },
]);
const ONE_NATIVE = protobufPage([histograms('one', NATIVE)]);
const DATED = protobufPage([
  { name: 'ancient', type: 'gauge', metrics: [{ gauge: { value: 1 }, time: 1000 }] },
  { name: 'present', type: 'gauge', metrics: [{ gauge: { value: 2 } }] },
]);
const NATIVELY = { scrape_native_histograms: true };
const CONVERTING = { convert_classic_histograms_to_nhcb: true };
const ALSO_CLASSIC = { always_scrape_classic_histograms: true };

export const TAKEN: Claims = {
  'the-text-format-is-lenient-about-layout': {
    'no-last-newline': whole('one 1\ntwo 2'),
    spaces: text('  one 1', '\ttwo\t\t2  ', '', ' ', 'three{a="1",}3', 'four {} 4'),
    remarks: text('#bare', '#', '# HELP one', '# TYPED x', 'one 1', '# EOF', 'two 2', '  # indented', '# UNIT two s'),
    'types-anywhere': text(
      'one 1',
      '# TYPE one gauge',
      '# TYPE one counter',
      'two 2',
      'one{a="1"} 3',
      '# TYPE none untyped',
    ),
    'only-remarks': text('# HELP one Nothing.'),
  },
  'names-values-and-escapes-are-read-exactly': {
    numbers: text(
      ...values(
        'nan inf -inf Infinity +INF -0 1. 017 1e+06 5e-324 9007199254740993 18446744073709551616 0.1234567890123456789',
      ),
    ),
    names: text(
      'a:b:c 1',
      ':a 2',
      '_a{_b="1",__c="2"} 3',
      'Up{Z="1",a="2",A="3"} 4',
      'nan{inf="1"} 5',
      'HELP 6',
      '{"plain"} 7',
    ),
    escapes: text(...ESCAPES),
    'open-escapes': openMetrics(...ESCAPES),
    'open-numbers': openMetrics(...values('NaN +Inf -Inf 1e3 -0.0 017 1.'), 'Up{Z="1",a="2",A="3"} 4'),
    'empty-is-absent': text('twin{a=""} 1', 'twin 2', 'other{a="",b="1"} 3'),
  },
  'bounds-and-quantiles-get-one-spelling': { 'text-bounds': text(...BOUNDS), 'open-bounds': openMetrics(...BOUNDS) },
  'open-metrics-has-exemplars-and-further-series': {
    exemplars: openMetrics(
      ...['# TYPE jobs counter', 'jobs_total{a="x # y"} 3 # {trace="a"} 1 1600000000.5', 'jobs_total{a="z"} 4 # {} 2'],
      ...['jobs_total{a="q"} 5 # {"trace.id"="b"} 1', 'jobs_created{a="q"} 1600000000.25'],
    ),
    'gauge-histogram': openMetrics(
      ...['# TYPE queue gaugehistogram', 'queue_bucket{le="1"} 1', 'queue_bucket{le="+Inf"} 2', 'queue_gcount 2'],
      ...['queue_gsum 3', '# TYPE other unknown', 'other 1'],
    ),
    'end-without-newline': whole('one 1\n# EOF', OPEN_METRICS),
    'only-the-end': openMetrics(),
  },
  'the-content-type-chooses-the-parser': {
    'type-bare': whole('one  1\n', 'text/plain'),
    'type-with-charset': whole('one  1\n', 'Text/Plain;charset=UTF-8; version=1.0.0; escaping=allow-utf-8'),
    'type-old-open': whole(
      'one_total 1 # {a="b"} 1\n# EOF\n',
      'application/openmetrics-text; version=0.0.1; charset=utf-8',
    ),
    'type-unasked': [{ scrape_protocols: ['PrometheusText0.0.4'] }, protobufPage()],
    'fallback-unused': [{ fallback_scrape_protocol: 'OpenMetricsText1.0.0' }, page(THREE)],
    'fallback-for-none': [
      { fallback_scrape_protocol: 'OpenMetricsText1.0.0' },
      { body: 'one_total 1 # {a="b"} 1\n# EOF\n' },
    ],
    'fallback-for-broken': [{ fallback_scrape_protocol: 'PrometheusText1.0.0' }, page(THREE, 'text/plain; version')],
    'gzip-unasked': [{ enable_compression: false }, { ...page(THREE), compress: 'gzip' }],
  },
  'settings-choose-which-buckets-are-stored': {
    'buckets-classic': [{}, HISTOGRAMS],
    'buckets-native': [NATIVELY, HISTOGRAMS],
    'buckets-both': [{ ...NATIVELY, ...ALSO_CLASSIC }, HISTOGRAMS],
    'buckets-converted': [{ ...NATIVELY, ...CONVERTING }, HISTOGRAMS],
    'buckets-converted-and-kept': [{ ...CONVERTING, ...ALSO_CLASSIC }, page(TYPED)],
    'buckets-by-label': [labelling({ __convert_classic_histograms_to_nhcb__: 'true' }), page(TYPED)],
    'buckets-limited': [{ ...NATIVELY, native_histogram_bucket_limit: 3 }, ONE_NATIVE],
    'buckets-coarsened': [{ ...NATIVELY, native_histogram_min_bucket_factor: 1.5 }, ONE_NATIVE],
    'bare-summary': [
      {},
      protobufPage([
        { name: 'bare', type: 'summary', metrics: [{ summary: { count: 2, sum: 3 } }] },
        {
          name: 'dotted.name',
          type: 'gauge',
          metrics: [{ labels: [{ name: 'a b', value: 'x\n' }], gauge: { value: NaN } }],
        },
      ]),
    ],
  },
  'a-clash-of-labels-finds-a-free-name': {
    'clash-exported': [labelling({ zone: 'north' }), page(CLASHING)],
    'clash-twice': [labelling({ zone: 'north', exported_zone: 'south' }), page(CLASHING)],
    'clash-honoured': [labelling({ zone: 'north' }, { honor_labels: true }), page(CLASHING)],
  },
  'metric-relabelling-sees-target-labels-and-spares-up': {
    'sees-target': relabelled(
      [
        { source_labels: ['job', 'exported_job', '__address__'], target_label: 'seen' },
        { target_label: '__kept', replacement: 'x' },
      ],
      ['one{job="own"} 1'],
    ),
    'drops-all': relabelled([{ action: 'drop' }], THREE),
    'makes-twins': relabelled([{ action: 'labeldrop', regex: 'a' }], ['one{a="1"} 1', 'one{a="2"} 2']),
    'drops-instance': relabelled([{ action: 'labeldrop', regex: 'instance' }], ['one 1']),
    'spans-lines': relabelled(
      [{ source_labels: ['a'], regex: 'x.y', action: 'keep' }],
      [raw`one{a="x\ny"} 1`, 'two 2'],
    ),
  },
  'a-limit-may-be-just-met': {
    'value-at-limit': [{ label_value_length_limit: 40 }, page([`one{a="${'x'.repeat(40)}"} 1`])],
    'body-below-limit': [{ body_size_limit: '7B' }, page(['one 1'])],
    'labels-after-relabelling': relabelled([{ action: 'labeldrop', regex: 'a' }], ['one{a="1"} 1'], { label_limit: 3 }),
    'limits-of-zero': [{ sample_limit: 0, label_limit: 0, body_size_limit: 0, target_limit: 1 }, page(THREE)],
    'extra-metrics': [{ extra_scrape_metrics: true, sample_limit: 3 }, page(THREE)],
  },
  'a-sample-from-long-ago-is-dropped-alone': {
    ancient: text('present 1', 'ancient 2 1000', 'after 3'),
    'ancient-protobuf': [{}, DATED],
    'ancient-ignored': [{ honor_timestamps: false }, DATED],
  },
};

const badText = (line: string): Scrape => text('one 2', line);
const badOpen = (...lines: string[]): Scrape => openMetrics('one 2', ...lines);

export const TURNED_DOWN: Claims = {
  'a-bad-number-fails-the-whole-scrape': {
    hexadecimal: badText('two 0x1p2'),
    underscore: badText('two 1_000'),
    'too-large': badText('two 1e400'),
    'no-value': badText('two'),
    'fractional-time': badText('two 2 1600000000.5'),
    'after-the-time': badText('two 2 1600000000000 3'),
    'open-nan-time': badOpen('two 2 NaN'),
  },
  'a-bad-name-or-label-fails-the-whole-scrape': {
    'digit-first': badText('2two 2'),
    'bare-dot': badText('two.three 2'),
    'colon-in-label': badText('two{a:b="1"} 2'),
    nameless: badText('{a="1"} 2'),
    'named-twice': badText('two{__name__="three"} 2'),
    unclosed: badText('two{a="1" 2'),
    'single-quotes': badText("two{a='1'} 2"),
    'not-utf-8': whole('one 2\ntwo{a="\xff"} 2\n', TEXT_FORMAT, { encoding: 'latin1' }),
    'legacy-name': [{ metric_name_validation_scheme: 'legacy' }, page(['one 2', '{"a.b"} 2'])],
    'legacy-label': [{ metric_name_validation_scheme: 'legacy' }, page(['one{"a.b"="c"} 2'])],
    'name-removed': relabelled(
      [{ source_labels: ['__name__'], regex: 'two', target_label: '__name__', replacement: '' }],
      THREE,
    ),
  },
  'a-bad-line-fails-the-whole-scrape': {
    'carriage-return': whole('one 2\r\n'),
    'byte-order-mark': whole('\ufeffone 2\n'),
    'unknown-kind': badText('# TYPE two sundial'),
    'exemplar-in-text': badText('two 2 # {a="b"} 1'),
    'open-blank-line': badOpen(''),
    'open-remark': badOpen('# a remark'),
    'open-two-spaces': badOpen('two  2'),
    'open-untyped': badOpen('# TYPE two untyped'),
    'open-wrong-unit': badOpen('# UNIT two seconds'),
    'open-after-the-end': badOpen('# EOF', 'two 2'),
    'open-bad-exemplar': badOpen('two_total 2 # {a="b"}'),
  },
  'a-bad-reply-fails-the-whole-scrape': {
    ...Object.fromEntries(
      [202, 204, 206, 404, 429, 503].map((status) => [`reply-${status}`, whole('one 2\n', TEXT_FORMAT, { status })]),
    ),
    'false-gzip': whole('one 2\n', TEXT_FORMAT, {
      headers: { 'Content-Type': TEXT_FORMAT, 'Content-Encoding': 'gzip' },
    }),
    'type-json': whole('one 2\n', 'application/json'),
    'type-broken': whole('one 2\n', 'text/plain; version'),
    'protobuf-cut-short': [NATIVELY, { ...ONE_NATIVE, body: ONE_NATIVE.body?.slice(0, -6) }],
    'protobuf-wrong-count': [NATIVELY, protobufPage([histograms('one', { ...NATIVE, count: 1 })])],
  },
  'a-limit-counts-bytes-and-all-that-is-stored': {
    'body-unpacked': [{ body_size_limit: '100B' }, { ...page(['one 2', `#${' '.repeat(200)}`]), compress: 'gzip' }],
    'value-in-bytes': [{ label_value_length_limit: 40 }, page([`one{a="${'é'.repeat(21)}"} 2`])],
    'long-metric-name': [{ label_value_length_limit: 40 }, page(['one 2', `${'x'.repeat(41)} 2`])],
    'label-added': relabelled([{ source_labels: ['__name__'], regex: '(one)', target_label: 'a' }], ['one 2'], {
      label_limit: 3,
    }),
    'histograms-count': [{ ...NATIVELY, sample_limit: 1 }, protobufPage([histograms('one', NATIVE, NATIVE)])],
    'dated-samples-count': [{ sample_limit: 2 }, page(['one 2', 'two 2 1000', 'three 2 1000'])],
  },
};

import { fill, type Page } from '@recipkg-tests/core';
import { page } from '../../jobs.js';
import { protobufPage } from './protobuf.js';

const raw = String.raw;
export const OPEN_METRICS = 'application/openmetrics-text; version=1.0.0';

export const TYPED = [
  ...[
    '# HELP orders_total Orders, with a \\\\ and a\\nbreak.',
    '# TYPE orders_total counter',
    'orders_total{shop="a"} 7',
    '# a remark',
    '',
  ],
  ...[
    '# TYPE wait histogram',
    'wait_bucket{le="1"} 2',
    'wait_bucket{le="2.50"} 3',
    'wait_bucket{le="+Inf"} 4',
    'wait_sum 9.5',
    'wait_count 4',
  ],
  ...[
    '# TYPE size summary',
    'size{quantile="0.50"} 10',
    'size{quantile="1"} 30',
    'size_sum 70',
    'size_count 5',
    'bare_bucket{le="1"} 6',
  ],
];
export const OWN_LABELS = [
  'told{job="theirs",instance="there",zone="south"} 1',
  'twice{job="inner",exported_job="outer"} 2',
  'blank{zone=""} 3',
];
export const THREE = ['one 1', 'two 2', 'three 3'];

/** A job's settings, and what it is served. */
export type Scrape = [settings: object, served: Page];

export const ACCEPTED: Record<string, Scrape> = {
  'the-text-format-has-every-type': [{}, page(TYPED)],
  'values-have-many-forms': [
    {},
    page(['NaN', '+Inf', '-Inf', '1e3', '-0.5', '+7', '.5', '1E-2'].map((value) => `value{of="${value}"} ${value}`)),
  ],
  'label-values-have-escapes': [
    {},
    page([
      raw`odd{a="say \"hi\"",b="back\\slash",c="line\nbreak",d="grün # }"} 1`,
      'spaced { b = "2" , a="1", }\t 2',
      'none{} 3',
      'empty{a=""} 4',
    ]),
  ],
  'quoted-names-are-kept': [{}, page(['{"dotted.name","a b"="c"} 1', 'plain{"größe"="xl"} 2'])],
  'a-repeated-series-keeps-its-first-sample': [
    {},
    page(['again{a="1",b="2"} 1', 'again{b="2",a="1"} 2', 'again{a="2"} 3']),
  ],
  'an-empty-page-is-up': [{}, page([])],
  'a-page-may-be-compressed': [{}, { ...page(THREE), compress: 'gzip' }],
  'open-metrics-has-its-own-types': [
    {},
    page(
      [
        ...[
          '# TYPE jobs counter',
          '# HELP jobs Done.',
          'jobs_total 3 # {trace="a"} 1',
          'jobs_created 1600000000',
          '# TYPE build info',
          'build_info{v="1"} 1',
        ],
        ...[
          '# TYPE door stateset',
          'door{door="open"} 1',
          'door{door="shut"} 0',
          '# TYPE lag_seconds gauge',
          '# UNIT lag_seconds seconds',
          'lag_seconds 0.25',
          '# EOF',
        ],
      ],
      OPEN_METRICS,
    ),
  ],
  'a-fallback-protocol-reads-an-unknown-type': [
    { fallback_scrape_protocol: 'PrometheusText0.0.4' },
    page(THREE, 'application/octet-stream'),
  ],
  'protobuf-has-every-type': [{ scrape_protocols: ['PrometheusProto'] }, protobufPage()],
  'protobuf-may-give-native-histograms': [{ scrape_native_histograms: true }, protobufPage()],
  'a-classic-histogram-may-become-a-native-one': [{ convert_classic_histograms_to_nhcb: true }, page(TYPED)],
  'a-label-of-the-target-wins-and-the-other-is-exported': [
    { relabel_configs: [{ target_label: 'zone', replacement: 'north' }] },
    page(OWN_LABELS),
  ],
  'a-sample-from-far-ahead-is-dropped': [{}, page(['present 1', 'ahead 2 4102444800000'])],
  'timestamps-may-be-ignored': [{ honor_timestamps: false }, page(['dated 1 1000', 'ahead 2 4102444800000'])],
  'a-page-at-its-limits-is-accepted': [
    { sample_limit: 2, label_limit: 4, label_name_length_limit: 8, body_size_limit: '1KB' },
    page(['one{eight_ch="x"} 1', 'two 2']),
  ],
  'the-sample-limit-counts-what-relabelling-keeps': [
    { sample_limit: 2, metric_relabel_configs: [{ source_labels: ['__name__'], regex: 'two', action: 'drop' }] },
    page(THREE),
  ],
  'metric-relabelling-renames-and-removes': [
    {
      metric_relabel_configs: [
        {
          source_labels: ['__name__', 'shop'],
          regex: '(.*)_total;(.+)',
          target_label: '__name__',
          replacement: '${2}_$1',
        },
        { regex: 'shop|quantile', action: 'labeldrop' },
        { source_labels: ['__name__'], regex: 'a_.*|size|wait_(sum|count)', action: 'keep' },
      ],
    },
    page(TYPED),
  ],
};

export const REFUSED: Record<string, Scrape> = {
  'an-error-status': [{}, { ...page(THREE), status: 500 }],
  'a-demand-for-credentials': [{}, { ...page(THREE), status: 401 }],
  'a-line-that-cannot-be-read': [{}, page(['one 2', 'two{a=b} 2'])],
  'a-value-that-is-no-number': [{}, page(['one 2', 'two many'])],
  'a-label-given-twice': [{}, page(['one{a="1",a="2"} 2'])],
  'an-unknown-type': [{}, page(THREE, 'text/html')],
  'a-page-without-a-type': [{}, { body: page(THREE).body }],
  'open-metrics-without-its-end': [{}, page(THREE, OPEN_METRICS)],
  'one-sample-too-many': [{ sample_limit: 2 }, page(THREE)],
  'one-label-too-many': [{ label_limit: 3 }, page(['one{a="1"} 2'])],
  'too-long-a-label-name': [{ label_name_length_limit: 8 }, page(['one{nine_char="1"} 2'])],
  'too-long-a-label-value': [{ label_value_length_limit: 60 }, page([`one{a="${'x'.repeat(61)}"} 2`])],
  'too-large-a-body': [
    { body_size_limit: '100B' },
    page(fill('one{a="§§"} 2', ['a', 'b', 'c', 'd'], ['1', '2', '3', '4'])),
  ],
  'a-redirect-that-may-not-be-followed': [
    { follow_redirects: false },
    { status: 302, headers: { Location: '/elsewhere' } },
  ],
};

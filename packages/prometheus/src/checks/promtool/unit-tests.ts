// A test that passes shows that promtool worked out the value written here. Its twin with another value must fail.
import type { CommandInput } from '@recipkg-tests/core';
import { yaml } from '../../server.js';
import { launches } from './launches.js';

function testing(test: object, rules: object[] = [], top: object = {}): CommandInput {
  const files = {
    'rules.yml': yaml({ groups: [{ name: 'g', rules }] }),
    'test.yml': yaml({ rule_files: ['rules.yml'], ...top, tests: [{ interval: '1m', ...test }] }),
  };
  return { args: ['test', 'rules', 'test.yml'], files };
}

const input = (values: string): object => ({ input_series: [{ series: 'tank{side="east"}', values }] });

function expects(values: string, expr: string, time: string, value?: number, labels = '{side="east"}'): object {
  const samples = value === undefined ? [] : [{ labels, value }];
  return { ...input(values), promql_expr_test: [{ expr, eval_time: time, exp_samples: samples }] };
}

const NOTATIONS: [values: string, sum: number][] = [
  ['1 2 4', 7],
  ['1+2x3', 16],
  ['10-4x2', 18],
  ['5x2', 15],
  ['1 _ 3 _x2 9', 13],
  ['-1.5 stale 4', 2.5],
];

const HIGH = { alert: 'High', expr: 'tank > 5', for: '2m', labels: { level: 'red' } };
const FIRES = { exp_labels: { side: 'east', level: 'red' } };

function alerting(time: string, alerts: object[], rule: object = HIGH): CommandInput {
  return testing(
    { ...input('0 9x3 0x5'), alert_rule_test: [{ eval_time: time, alertname: 'High', exp_alerts: alerts }] },
    [rule],
  );
}

/** Templates, each with its text for a value of 9. */
const TEMPLATES: Record<string, string>[] = [
  {
    '{{ $value }} {{ $labels.side }} [{{ $labels.absent }}]': '9 east []',
    '{{ if gt $value 8.0 }}full{{ else }}low{{ end }}': 'full',
  },
  {
    '{{ humanize 1234567.0 }} {{ humanize 0.0025 }}': '1.235M 2.5m',
    '{{ humanize1024 3145728.0 }}': '3Mi',
    '{{ humanizePercentage 0.12345 }}': '12.35%',
  },
  {
    '{{ humanizeDuration 93784.0 }} {{ humanizeDuration 0.25 }}': '1d 2h 3m 4s 250ms',
    '{{ humanizeTimestamp 86400.0 }}': '1970-01-02 00:00:00 +0000 UTC',
  },
  {
    '{{ parseDuration "1h30m" }}': '5400',
    '{{ toDuration 90 }}': '1m30s',
    '{{ (toTime 0).Year }}': '1970',
    '{{ now }}': '180',
  },
  {
    '{{ title "east wing" }} {{ toUpper "é" }}{{ toLower "AB" }}': 'East Wing Éab',
    '{{ match "^ea" "east" }}': 'true',
    '{{ reReplaceAll "(a)" "<$1>" "banana" }}': 'b<a>n<a>n<a>',
  },
  {
    '{{ stripPort "host.test:80" }} {{ stripDomain "host.lan.test:80" }}': 'host.test host:80',
    '{{ urlQueryEscape "a b&c" }}': 'a+b%26c',
    '{{ safeHtml "<b>" }}': '<b>',
  },
  {
    '{{ query "tank * 2" | first | value }}': '18',
    '{{ query "tank" | sortByLabel "side" | first | label "side" }}': 'east',
    '{{ (args 1 "b").arg1 }}': 'b',
  },
  {
    '{{ tableLink "up" }}': '/graph?g0.expr=up&g0.tab=1',
    '{{ graphLink "up" }}': '/graph?g0.expr=up&g0.tab=0',
  },
];

function templating(texts: Record<string, string>, extra = ''): CommandInput {
  const named = (values: string[]): object => Object.fromEntries(values.map((text, index) => [`text${index}`, text]));
  const expected = named(Object.values(texts).map((text) => text + extra));
  return alerting('3m', [{ ...FIRES, exp_annotations: expected }], { ...HIGH, annotations: named(Object.keys(texts)) });
}

const DOUBLED = [{ record: 'doubled', expr: 'tank * 2' }];

export default [
  launches('test-rules-expands-the-notation-of-series', () => [
    ...NOTATIONS.map(([values, sum]) => testing(expects(values, 'sum_over_time(tank[1h])', '10m', sum))),
    ...[testing(expects('1+2x3', 'sum_over_time(tank[1h])', '10m', 9)), testing(expects('1+x', 'tank', '0m'))],
  ]),
  launches('test-rules-compares-values-and-labels', () => [
    ...[4, 5, undefined].map((value) =>
      testing(expects('1 2 3', 'doubled', '1m30s', value, 'doubled{side="east"}'), DOUBLED),
    ),
    testing(expects('1 2 3', 'doubled', '1m', 4, 'doubled{side="west"}'), DOUBLED),
    testing(expects('1 2 3', 'doubled', '1m', 2, 'doubled{side="east"}'), DOUBLED, { evaluation_interval: '2m' }),
    ...[testing(expects('1 stale', 'tank', '1m')), testing(expects('1', 'tank{', '0m')), testing({ unknown: 1 })],
    { args: ['test', 'rules', 'absent.yml'] },
  ]),
  launches('test-rules-follows-an-alert-through-its-states', () => [
    ...['2m', '3m', '5m'].flatMap((time) => [alerting(time, []), alerting(time, [FIRES])]),
    ...['6m', '8m'].map((time) => alerting(time, [FIRES], { ...HIGH, keep_firing_for: '2m' })),
    alerting('3m', [{ exp_labels: { side: 'east' } }]),
  ]),
  launches('templates-have-their-functions', () => [
    ...TEMPLATES.map((texts) => templating(texts)),
    templating(TEMPLATES[0] ?? {}, '!'),
  ]),
];

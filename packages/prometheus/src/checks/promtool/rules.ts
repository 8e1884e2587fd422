import type { CommandInput } from '@recipkg-tests/core';
import { yaml } from '../../server.js';
import { launches } from './launches.js';

const RECORD = { record: 'job:up:sum', expr: 'sum by (job) (up)' };
const ALERT = { alert: 'Down', expr: 'up == 0' };

function checking(groups: object[], flags: string[] = []): CommandInput {
  return { args: ['check', 'rules', ...flags, 'rules.yml'], files: { 'rules.yml': yaml({ groups }) } };
}

const inGroup = (...rules: object[]): object[] => [{ name: 'g', rules }];

const RULES = [
  ...[
    RECORD,
    ALERT,
    { expr: 'up' },
    { record: 'a' },
    { ...RECORD, ...ALERT },
    { ...RECORD, expr: 'sum(' },
    { ...RECORD, expr: 5 },
  ],
  ...[
    { ...RECORD, record: 'a{b="c"}' },
    { ...RECORD, record: 'a.b' },
    { ...RECORD, for: '1m' },
    { ...RECORD, annotations: { a: 'b' } },
  ],
  ...[
    { ...RECORD, labels: { __name__: 'a' } },
    { ...ALERT, for: '1m', keep_firing_for: '1h' },
    { ...ALERT, for: 'long' },
    { ...ALERT, colour: 'red' },
  ],
  ...['{{ $labels.job }}', '{{ $labels.job', '{{ nothing }}', '{{ $unknown }}'].map((text) => ({
    ...ALERT,
    annotations: { text },
  })),
];

const groups = (): CommandInput[] => [
  ...[
    { interval: '30s', limit: 5, query_offset: '1m', labels: { a: 'b' } },
    { name: '' },
    { interval: 30 },
    { rule: [] },
  ].map((settings) => checking([{ name: 'g', rules: [RECORD, ALERT], ...settings }])),
  checking([]),
  checking([...inGroup(RECORD), ...inGroup(ALERT)]),
  ...[[], ['--lint-fatal'], ['--lint=none', '--lint-fatal']].map((flags) => checking(inGroup(RECORD, RECORD), flags)),
  ...[yaml({ groups: inGroup(ALERT) }), 'groups: 1'].map((stdin) => ({ args: ['check', 'rules'], stdin })),
  { args: ['check', 'rules', 'absent.yml'] },
];

export default [
  launches('check-rules-judges-each-rule', () => RULES.map((rule) => checking(inGroup(rule)))),
  launches('check-rules-judges-groups-and-reads-stdin', groups),
  launches('check-rules-reports-in-upstreams-words', groups, { wording: true }),
];

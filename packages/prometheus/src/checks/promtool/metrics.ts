import type { CommandInput } from '@recipkg-tests/core';
import { launches } from './launches.js';

const described = (name: string, type: string, labels = ''): string =>
  `# HELP ${name} One.\n# TYPE ${name} ${type}\n${name}${labels} 1\n`;

const PAGES = [
  ...[
    '',
    described('jobs_total', 'counter'),
    described('lag_seconds', 'gauge'),
    'bare 1\n',
    described('jobs', 'counter'),
  ],
  ...[
    described('jobs_total', 'gauge'),
    described('lag_milliseconds', 'gauge'),
    described('lagTime', 'gauge'),
    described('a:b', 'gauge'),
  ],
  ...[
    described('size_count', 'gauge'),
    described('size', 'gauge', '{le="1"}'),
    described('size', 'gauge', '{myLabel="1"}'),
  ],
  ...[described('size', 'sundial'), 'size{a=1} 1\n', 'size 1', described('size', 'gauge').repeat(2)],
];

const checks = (): CommandInput[] => PAGES.map((stdin) => ({ args: ['check', 'metrics'], stdin }));

export default [
  launches('check-metrics-tells-lint-from-broken-pages', checks),
  launches('check-metrics-reports-in-upstreams-words', () => checks().slice(3, 9), { wording: true }),
];

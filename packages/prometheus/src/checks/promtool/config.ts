import { commandCheck, type CommandInput, type Files } from '@recipkg-tests/core';
import { yaml } from '../../server.js';
import { launches } from './launches.js';

function checking(config: object | string, files: Files = {}, flags: string[] = []): CommandInput {
  const text = typeof config === 'string' ? config : yaml(config);
  return { args: ['check', 'config', ...flags, 'main.yml'], files: { 'main.yml': text, ...files } };
}

const withJob = (settings: object): object => ({ scrape_configs: [{ job_name: 'a', ...settings }] });
const RULES = yaml({ groups: [{ name: 'g', rules: [{ record: 'a:b', expr: 'up' }] }] });

const GLOBALS = [
  ...[{ scrape_interval: '1m30s' }, { scrape_interval: '90' }, { scrape_interval: '1.5m' }, { scrape_interval: '5s' }],
  ...[
    { scrape_interval: '5s', scrape_timeout: '6s' },
    { unknown: 1 },
    { external_labels: { 'a.b': 'c' } },
    { body_size_limit: 'big' },
  ],
];

const JOBS = [
  ...[
    {},
    { job_name: '' },
    { scrape_interval: '2s', scrape_timeout: '2s' },
    { scrape_interval: '2s', scrape_timeout: '3s' },
  ],
  ...[{ static_configs: [{ targets: ['host.test:80'] }] }, { static_configs: [{ targets: ['http://host.test/x'] }] }],
  ...[
    { static_configs: [{ targets: 'host.test' }] },
    { sample_limit: -1 },
    { honor_labels: 'often' },
    { scrape_protocols: ['Morse'] },
  ],
  ...[
    { basic_auth: { username: 'a' }, authorization: { credentials: 'b' } },
    { authorization: { credentials_file: 'absent' } },
  ],
  ...[
    { tls_config: { cert_file: 'absent.crt' } },
    { file_sd_configs: [{ files: ['a.txt'] }] },
    { file_sd_configs: [{ files: ['absent.json'] }] },
  ],
];

const RELABELLINGS = [
  ...[
    { target_label: 'a' },
    { action: 'replace' },
    { action: 'Keep' },
    { action: 'shuffle' },
    { regex: '(', action: 'drop' },
  ],
  ...[
    { action: 'hashmod', target_label: 'a' },
    { action: 'labeldrop', regex: 'a', target_label: 'b' },
    { action: 'keepequal', target_label: 'a', regex: 'x' },
  ],
];

const wholeFiles = (): CommandInput[] => [
  ...['', 'global: [', '- a list', 'global: {}\nglobal: {}'].map((text) => checking(text)),
  checking({ scrape_configs: [{ job_name: 'a' }, { job_name: 'a' }] }),
  ...[
    { remote_write: [{}] },
    { remote_write: [{ url: 'http://store.test' }] },
    { alerting: { alertmanagers: [{ api_version: 'v1' }] } },
  ].map((config) => checking(config)),
  { args: ['check', 'config', 'absent.yml'] },
];

const namedFiles = (): CommandInput[] => [
  checking({ rule_files: ['rules/*.yml'] }, { 'rules/a.yml': RULES, 'rules/b.yml': RULES }),
  checking({ rule_files: ['rules/*.yml'] }),
  checking({ rule_files: ['absent.yml'] }),
  checking({ rule_files: ['absent.yml'] }, {}, ['--syntax-only']),
  checking({ rule_files: ['bad.yml'] }, { 'bad.yml': RULES.replace('up', 'up{') }),
  checking(withJob({ file_sd_configs: [{ files: ['t.json'] }] }), { 't.json': '[{"targets": 1}]' }),
  checking({ scrape_config_files: ['jobs.yml'], ...withJob({}) }, { 'jobs.yml': yaml(withJob({})) }),
  { args: ['check', 'config', 'bad.yml', 'good.yml'], files: { 'bad.yml': 'a: b', 'good.yml': '' } },
];

export default [
  launches('check-config-judges-the-whole-file', wholeFiles),
  launches('check-config-judges-global-settings', () => GLOBALS.map((global) => checking({ global }))),
  launches('check-config-judges-jobs', () => JOBS.map((job) => checking(withJob(job)))),
  launches('check-config-judges-relabelling', () =>
    RELABELLINGS.map((rule) => checking(withJob({ relabel_configs: [rule] }))),
  ),
  launches('check-config-follows-the-files-that-it-names', namedFiles),
  launches('check-config-reports-in-upstreams-words', namedFiles, { wording: true }),
  commandCheck(
    'version-goes-to-stdout-and-bad-usage-to-stderr',
    [
      { args: ['--version'], stdout: /^promtool, version \S+/ },
      ...[['no-such-command'], ['check', 'config'], ['check', 'rules', '--no-such-flag']].map((args) => ({
        args,
        status: 1,
        stderr: true as const,
      })),
    ],
    { program: 'promtool' },
  ),
];

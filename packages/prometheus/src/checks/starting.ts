import { commandCheck, LOOPBACK, topic, type CommandCase, type Files } from '@recipkg-tests/core';
import { CONFIG_FILE, yaml } from '../server.js';

/** A build that wrongly starts must not listen on every interface. */
const ARGS = [`--config.file=${CONFIG_FILE}`, `--web.listen-address=${LOOPBACK}:0`];

function refuses(named: string, files: Files, args: string[] = []): CommandCase {
  return { name: named, args: [...ARGS, ...args], files, status: 'nonzero', stderr: { contains: named } };
}

const configured = (config: object): Files => ({ [CONFIG_FILE]: yaml(config) });
const withJob = (settings: object): Files => configured({ scrape_configs: [{ job_name: 'faulty', ...settings }] });

export default topic('starting', [
  commandCheck('a-bad-configuration-ends-it-and-is-named', [
    { ...refuses(CONFIG_FILE, {}), name: 'no file' },
    { ...refuses(CONFIG_FILE, { [CONFIG_FILE]: 'global: [' }), name: 'broken YAML' },
    refuses('scrape_intervall', configured({ global: { scrape_intervall: '1s' } })),
    refuses('faulty', withJob({ scrape_interval: '1s', scrape_timeout: '2s' })),
    refuses('shuffle', withJob({ relabel_configs: [{ action: 'shuffle' }] })),
    refuses('rules.yml', {
      ...configured({ rule_files: ['rules.yml'] }),
      'rules.yml': 'groups: [{ name: a, rules: [{ record: a, expr: "(" }] }]',
    }),
    refuses(
      'absent.crt',
      {
        ...configured({}),
        'web.yml': yaml({ tls_server_config: { cert_file: 'absent.crt', key_file: 'absent.key' } }),
      },
      ['--web.config.file=web.yml'],
    ),
  ]),
  commandCheck('a-bad-flag-ends-it-and-is-named', [
    refuses('--no-such-flag', configured({}), ['--no-such-flag']),
    // The usage may come with it.
    { ...refuses('soon', configured({}), ['--query.timeout=soon']), stdout: [] },
  ]),
  commandCheck('version-and-help-go-to-stdout', [
    { args: ['--version'], stdout: /^prometheus, version \S+/ },
    { args: ['--help'], stdout: [{ contains: '--config.file' }, { contains: '--web.listen-address' }] },
  ]),
]);

import { fill, site, topic, type Fixture, type HttpServer, type HttpStep } from '@recipkg-tests/core';
import { becomes, conversation, counts, waitFor } from '../driver.js';
import { job, LABELLED, setLevel } from '../jobs.js';
import { EXTERNAL_URL, withSite, yaml } from '../server.js';

/** A scrape that fails on a busy machine must not end an alert. */
const level = (name: string): string => `last_over_time(level{job="${name}"}[5m])`;

const GROUPS: Record<string, object[]> = {
  chained: [
    { record: 'tank:level:doubled', expr: `2 * ${level('chained')}`, labels: { tank: 'renamed', by: 'rule' } },
    { record: 'tank:level:more', expr: 'sum(tank:level:doubled) + 1' },
    { record: 'just:a:number', expr: '7' },
  ],
  ending: [{ record: 'tank:level:high', expr: `${level('ending')} > 5` }],
  failing: [
    { record: 'one:of:two', expr: 'vector(1) or label_replace(vector(2), "a", "b", "", "")', labels: { a: 'same' } },
    { record: 'after:a:failure', expr: 'vector(3)' },
  ],
  printed: [
    'max_over_time(rate(a{b!~"c"}[90s] offset 1m)[10m:30s] @ 100 offset 5m)',
    'topk by (a) (2, -b ^ 2) > bool on (a) group_left (c) (d unless ignoring (e) f @ end())',
  ].map((expr) => ({ record: 'never:any', expr })),
  waiting: [{ alert: 'Waiting', expr: `${level('waiting')} > 5`, for: '1h', labels: { severity: 'low' } }],
  changing: [{ alert: 'Changing', expr: `${level('changing')} > 5`, annotations: { summary: 'at {{ $value }}' } }],
  firing: [
    {
      alert: 'Firing',
      expr: `${level('firing')} > 5`,
      for: '1s',
      labels: { severity: 'high', where: '{{ $labels.tank }}!' },
      annotations: {
        summary: '{{ $labels.tank }} is at {{ $value }} in {{ $externalLabels.region }}',
        link: '{{ externalURL }} [{{ pathPrefix }}]',
      },
    },
  ],
};

const ruleFile = (groups: Record<string, object[]>): string =>
  yaml({ groups: Object.entries(groups).map(([name, rules]) => ({ name, rules })) });

const evaluating = (groups: Record<string, object[]>): Fixture<HttpServer> =>
  withSite((address) => ({
    config: {
      global: LABELLED,
      rule_files: ['rules.yml'],
      scrape_configs: Object.keys(groups).map((name) => job(address, name)),
    },
    files: { 'rules.yml': ruleFile(groups) },
    args: [EXTERNAL_URL],
  }));

const usual = evaluating(GROUPS);
/** A build that refuses this setting does not start. */
const lasting = evaluating({
  lasting: [
    { alert: 'Lasting', expr: `${level('lasting')} > 5`, keep_firing_for: '1h' },
    { record: 'lasting:level', expr: level('lasting') },
  ],
});

const notifying: Fixture<HttpServer> = withSite((address) => ({
  config: {
    global: LABELLED,
    rule_files: ['rules.yml'],
    scrape_configs: [job(address, 'firing')],
    alerting: {
      alert_relabel_configs: [{ regex: 'where', action: 'labeldrop' }],
      alertmanagers: [{ path_prefix: '/manager', static_configs: [{ targets: [address] }] }],
    },
  },
  files: { 'rules.yml': ruleFile({ firing: GROUPS.firing ?? [] }) },
  args: [EXTERNAL_URL],
}));

const rule = (group: string, field: string, is: string): HttpStep =>
  waitFor(`GET /rules?rule_group[]=${group}`, `data.groups.0.rules.${field}`, is);

export default topic('rules', [
  conversation('a-rule-records-a-series-that-the-next-can-use', usual, () => [
    [
      setLevel('chained', 4),
      becomes('tank:level:doubled', 8),
      becomes('tank:level:more', 9),
      becomes('just:a:number', 7),
    ],
    [setLevel('chained', 6), becomes('tank:level:more', 13), rule('chained', '2.health', 'ok')],
  ]),
  conversation('a-recorded-series-ends-with-its-input', usual, () => [
    [setLevel('ending', 9), becomes('tank:level:high', 9), setLevel('ending', 1), counts('tank:level:high', 0)],
  ]),
  conversation('a-failing-rule-says-so-and-stops-no-other', usual, () => [
    becomes('after:a:failure', 3),
    rule('failing', '1.health', 'ok'),
    'GET /query?query=one:of:two',
  ]),
  conversation('an-expression-is-listed-whole', usual, () => [rule('printed', '1.health', 'ok')]),
  conversation('an-alert-is-pending-until-its-time-has-passed', usual, () => [
    [setLevel('waiting', 9), rule('waiting', '0.state', 'pending'), becomes('ALERTS{alertname="Waiting"}', 1)],
    [setLevel('waiting', 1), rule('waiting', '0.state', 'inactive'), counts('ALERTS{alertname="Waiting"}', 0)],
  ]),
  conversation('the-annotations-of-an-alert-follow-its-value', usual, () =>
    [9, 7].map((value) => [
      setLevel('changing', value),
      rule('changing', '0.alerts.0.annotations.summary', `at ${value}`),
    ]),
  ),
  conversation('keep-firing-for-outlasts-the-condition', lasting, () => [
    [setLevel('lasting', 9), becomes('lasting:level', 9), becomes('ALERTS{alertname="Lasting"}', 1)],
    [setLevel('lasting', 1), becomes('lasting:level', 1), setLevel('lasting', 2), becomes('lasting:level', 2)],
    'GET /query?query=ALERTS{alertname="Lasting"}',
  ]),
  conversation('rules-can-be-narrowed-by-type-name-and-labels', usual, () => [
    [rule('failing', '1.health', 'ok'), rule('ending', '0.health', 'ok')],
    fill('GET /rules?§', [
      ...[
        'rule_group[]=failing&type=record',
        'rule_group[]=failing&type=alert',
        'type=other',
        'rule_name[]=after:a:failure&rule_name[]=tank:level:high',
      ],
      ...['match[]={a="same"}', 'file[]=absent.yml', 'rule_group[]=ending&file[]=rules.yml', 'rule_group[]=absent'],
    ]),
  ]),
  ...['group', 'rule'].map((kind) =>
    conversation(`no-${kind}-has-a-field-that-upstream-lacks`, usual, () => [rule('failing', '1.health', 'ok')], {
      exactFields: kind,
    }),
  ),
  conversation(
    'no-alert-has-a-field-that-upstream-lacks',
    usual,
    () => [setLevel('firing', 9), rule('firing', '0.state', 'firing')],
    { exactFields: 'alert' },
  ),
  conversation(
    'an-alertmanager-is-told-when-an-alert-fires-and-ends',
    notifying,
    () => {
      const told = (count: number): HttpStep => site.received('/manager', { headers: ['content-type'], count });
      return [
        [site.serve('/manager/api/v2/alerts'), waitFor('GET /alertmanagers', 'data.activeAlertmanagers.length', 1)],
        [
          setLevel('firing', 9),
          told(1),
          'GET /alerts',
          rule('firing', '0.state', 'firing'),
          'GET /rules?exclude_alerts=true',
        ],
        [
          becomes('ALERTS', 1),
          site.forget('/manager'),
          setLevel('firing', 1),
          told(1),
          'GET /alerts',
          counts('ALERTS', 0),
        ],
      ];
    },
    { ownServer: true, covers: ['template externalURL', 'template pathPrefix'] },
  ),
]);

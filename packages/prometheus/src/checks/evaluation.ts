// Rules that need no scrape: what they store, how they fail, and how they are listed.
import { fill, topic, type Fixture, type HttpServer, type HttpStep } from '@recipkg-tests/core';
import { becomes, conversation, counts } from '../driver.js';
import { LABELLED } from '../jobs.js';
import { EXTERNAL_URL, startServer, yaml } from '../server.js';
import { PRINTED } from './printing.js';

const sides = (...values: string[]): string =>
  values.map((value) => `label_replace(vector(${value}), "side", "${value}", "", "")`).join(' or ');
const TWO = sides('1', '2');
const VALUES = sides('0', '-1.5', '1234567', '1e21', '0.00001', 'NaN', 'Inf');

const NUMBERS = '0 1 -1 999.95 1000 1024 -1536 0.5 0.00001234 59.9 60 3661.5 -86400 1e15 "12" "NaN" "+Inf"'.split(' ');
const TEMPLATES = [
  ...['humanize', 'humanize1024', 'humanizeDuration', 'humanizePercentage'].map((name) =>
    fill(`{{ ${name} § }}`, NUMBERS).join('|'),
  ),
  fill('{{ humanizeTimestamp § }}', ['0', '1.5', '-1', '1700000000.125', '"60"', '"NaN"']).join('|'),
  fill('{{ stripPort "§" }} {{ stripDomain "§" }}', ['[::1]:80', 'a.test'], ['10.0.0.1:80', 'a.b.test']).join('|'),
  fill('{{ parseDuration "§" }}', ['1d', '1w2h', '15ms', '-1h']).join('|'),
  ...[
    '{{ $labels }}',
    '{{ $externalLabels }}',
    '{{ .Labels.side }} {{ .Value }} {{ .ExternalURL }}',
    '{{ $labels.__name__ }}',
  ],
  ...[
    '{{ printf "%.2f %5s %q" $value "a" "b" }}',
    '{{ range $k, $v := $labels }}{{ $k }}={{ $v }};{{ end }}',
    ' a {{- "b" -}} c ',
  ],
  ...[
    '{{ index $labels "a.b" }}|{{ $externalLabels.absent }}',
    '{{ title "élan o\'neil a-b" }}',
    '{{ match "b" "abc" }} {{ match "^b" "abc" }}',
  ],
  ...[
    '{{ reReplaceAll "(.)b" "${1}x$1x" "abab" }}',
    '{{ "<a>&" }} {{ "<a>" | html }} {{ "a b/é" | urlquery }}',
    '{{ toDuration 0.5 }} {{ toTime 1.5 }}',
  ],
  '{{ range query "source or vector(5)" | sortByLabel "side" }}{{ .Labels.side }}:{{ .Value }} {{ end }}',
  ...[
    '{{ query "3" | first | value }}',
    '{{ with query "nothing" }}some{{ else }}none{{ end }}',
    '{{ graphLink "a{b=\\"c d\\"}" }}',
  ],
  '{{ define "t" }}<{{ .arg0 }}>{{ end }}{{ template "t" (args 1) }}',
];

const GROUPS = {
  recording: {
    rules: [
      { record: 'kept:values', expr: VALUES },
      { record: 'kept:name', expr: 'kept:values{side="0"}', labels: { side: '', raw: '{{ $value }}' } },
      { record: 'kept.dotted', expr: 'time() * 0', labels: { 'a b': 'c' } },
      { record: 'kept:nothing', expr: 'nothing' },
      {
        record: 'kept:clash',
        expr: '{__name__=~"kept:values|kept:name"} and on () vector(1)',
        labels: { side: 'x', raw: 'x' },
      },
      { record: 'kept:range', expr: 'kept:values[1m]' },
      { record: 'kept:error', expr: `vector(1) + on () (${TWO})` },
    ],
  },
  labelled: {
    labels: { team: 'group', tier: 'group', side: 'group' },
    rules: [
      { record: 'labelled:one', expr: sides('1'), labels: { tier: 'rule' } },
      { alert: 'Labelled', expr: sides('1'), labels: { tier: 'rule' } },
    ],
  },
  limited: {
    limit: 2,
    rules: [TWO, VALUES].flatMap((expr, index) => [
      { record: `limited:${index}`, expr },
      { alert: `Limited${index}`, expr, for: '1h' },
    ]),
  },
  alerting: {
    rules: [
      { alert: 'Values', expr: VALUES, annotations: { value: '{{ $value }} {{ humanize $value }}' } },
      { alert: 'Scalar', expr: '0', for: '0s' },
      {
        alert: 'Own name',
        expr: 'label_replace(vector(1), "alertname", "theirs", "", "")',
        labels: { alertstate: 'ours' },
      },
      { alert: 'Emptied', expr: sides('1'), labels: { side: '{{ $labels.absent }}', was: '{{ $labels.side }}' } },
      { alert: 'Clashing', expr: TWO, labels: { side: 'same' } },
      ...['low', 'high'].map((level) => ({ alert: 'Twice', expr: 'vector(1)', for: '90m', labels: { level } })),
    ],
  },
  templated: {
    rules: [
      { record: 'source', expr: sides('2.5'), labels: { 'a.b': 'c' } },
      {
        alert: 'Templated',
        expr: 'source',
        annotations: Object.fromEntries(TEMPLATES.map((text, index) => [`t${index}`, text])),
      },
    ],
  },
  misfiring: {
    rules: [
      { alert: 'Misfiring', expr: 'vector(1)', annotations: { bad: '{{ query "nothing" | first }}', good: 'fine' } },
    ],
  },
  printed: {
    interval: '1s',
    rules: PRINTED.map((expr) => ({ record: 'never:any', expr: `nothing and on () (${expr})` })),
  },
  rare: { interval: '100y', rules: [{ alert: 'Rare', expr: 'nothing' }] },
  slow: { interval: '1s', rules: [{ record: 'tick', expr: 'time()' }] },
};

const SHIFTED = {
  name: 'shifted',
  query_offset: '10m',
  rules: [
    { record: 'shifted', expr: 'time()' },
    { alert: 'Shifted', expr: 'vector(1)' },
  ],
};

const withRules =
  (files: Record<string, object[]>, global: object = {}): Fixture<HttpServer> =>
  async (scope) => ({
    service: await startServer(scope, {
      config: { global: { ...LABELLED, ...global }, rule_files: ['rules/*.yml'] },
      files: Object.fromEntries(Object.entries(files).map(([name, groups]) => [`rules/${name}.yml`, yaml({ groups })])),
      args: [EXTERNAL_URL],
    }),
  });

/** Its last rule shows when all before it have run. */
function marked(name: string, { rules, ...settings }: { rules: object[] }): object {
  return { name, ...settings, rules: [...rules, { record: 'evaluated', expr: '1', labels: { group: name } }] };
}

/** A build that refuses a group's labels or offset does not start, so those groups have servers apart. */
const { labelled, slow, ...PLAIN } = GROUPS;
const server = withRules({ all: Object.entries(PLAIN).map(([name, group]) => marked(name, group)) });
const labelling = withRules({ all: [marked('labelled', labelled)] });
const shifting = withRules({ all: [marked('slow', slow), SHIFTED] });

const ALERT = { alert: 'Paged', expr: 'vector(1)', labels: { level: 'high', who: '{{ $labels.job }}' } };
const paged = withRules(
  {
    b: [
      marked('first', {
        rules: [
          ALERT,
          { alert: 'Waiting', expr: sides('NaN', '0.25'), for: '1h' },
          { alert: 'Quiet', expr: 'nothing' },
        ],
      }),
      { name: 'empty', rules: [] },
    ],
    a: [
      marked('second', { rules: [] }),
      { name: 'first', rules: [{ record: 'evaluated', expr: '1', labels: { group: 'twin' } }] },
    ],
  },
  { rule_query_offset: '1m' },
);

const evaluated = (name: string): HttpStep => ({
  ...counts(`count_over_time(evaluated{group="${name}"}[5m]) > 2`, 1),
  setUp: true,
});
const listed = (name: string): HttpStep[] => [evaluated(name), { request: `GET /rules?rule_group[]=${name}` }];
const named = (pattern: string): string => `GET /query?query={__name__=~"${pattern}"}`;
const alerts = (pattern: string): string[] => [
  `GET /query?query=ALERTS{alertname=~"${pattern}"}`,
  `GET /query?query=time() - ALERTS_FOR_STATE{alertname=~"${pattern}"} < bool 3600`,
];

export default topic('evaluation', [
  conversation('a-rule-stores-any-value-and-fails-on-a-clash', server, () => [listed('recording'), named('kept.*')]),
  conversation('the-labels-of-a-group-yield-to-those-of-a-rule', labelling, () => [
    listed('labelled'),
    named('labelled.*'),
    alerts('Labelled'),
  ]),
  conversation('a-rule-over-its-limit-gives-nothing', server, () => [
    listed('limited'),
    named('limited.*'),
    alerts('Limited.'),
  ]),
  conversation('an-alert-takes-any-value-and-keeps-its-own-name', server, () => [
    listed('alerting'),
    alerts('Values|Scalar|Own name|theirs|Clashing|Twice'),
  ]),
  conversation('templates-format-numbers-text-and-queries', server, () => [listed('templated'), alerts('Templated')]),
  conversation('a-template-that-fails-gives-its-error-as-text', server, () => listed('misfiring'), { wording: true }),
  conversation('every-form-is-listed-as-it-was-meant', server, () => listed('printed')),
  conversation('a-group-has-its-own-interval-and-offset', shifting, () => [
    [
      becomes('round(idelta(tick[1m]), 0.1)', 1),
      becomes('abs(tick - timestamp(tick)) < bool 0.01', 1),
      ...listed('slow'),
    ],
    becomes('abs(shifted offset 9m - timestamp(shifted offset 9m)) < bool 0.01', 1),
    becomes('ALERTS{alertname="Shifted"} offset 9m', 1),
    ['GET /query?query=shifted', 'GET /query?query=ALERTS{alertname="Shifted"}'],
  ]),
  conversation('a-rule-that-has-not-run-is-unknown', server, () => ['GET /rules?rule_group[]=rare'], { quirk: true }),
  conversation('groups-are-sorted-filtered-and-paged', paged, () => [
    becomes('count(count_over_time(evaluated[5m] offset 1m) > 2)', 3),
    'GET /query?query=time() - timestamp(evaluated) >= bool 60',
    fill('GET /rules?§', [
      ...[
        '',
        'type=alert',
        'type=Record',
        'rule_group[]=first',
        'file[]=rules/b.yml',
        'file[]=rules/a.yml&rule_name[]=Paged',
      ],
      ...fill('type=alert&exclude_alerts=§', ['true', 'false', '1', 'maybe']),
      ...fill('match[]={§}', [
        'level="high"',
        'level!="high",group=~"t.*"',
        'who=~".*job.*"',
        'level="high"}&match[]={group="twin"',
        'alertname="Paged"',
        '',
      ]),
      ...fill('group_limit=§', ['0', '-1', 'x', '3', '4', '1&type=alert', '1&group_next_token=unknown']),
      'group_next_token=unknown',
    ]),
    { request: 'GET /rules?group_limit=1', save: { token: 'data.groupNextToken' } },
    [
      'GET /rules?group_limit=1&group_next_token={token}',
      'GET /rules?group_limit=9&group_next_token={token}',
      'GET /alerts',
    ],
  ]),
]);

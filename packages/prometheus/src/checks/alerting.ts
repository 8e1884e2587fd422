// What an Alertmanager is sent. Each alert has a path of its own at our site, through that manager's relabelling.
import {
  check,
  eventually,
  expectEqual,
  expectJson,
  expectThat,
  HttpClient,
  site,
  topic,
  z,
  type HttpStep,
} from '@recipkg-tests/core';
import { becomes, conversation, counts, waitFor } from '../driver.js';
import { expose, firstRequest, job, LABELLED, setLevel } from '../jobs.js';
import { EXTERNAL_URL, withSite, yaml } from '../server.js';
import { siteOf } from '../visits.js';

const RESEND_MS = 1000;
const FOR_MS = 1000;

const side = (name: string, value: number): string => `label_replace(vector(${value}), "side", "${name}", "", "")`;
/** A scrape that fails on a busy machine must not end an alert. */
const high = (name: string): string => `last_over_time(level{job="${name}"}[5m]) > 5`;

const RULES: Record<string, object> = {
  Bare: { expr: 'vector(0)' },
  Several: {
    expr: `${side('a&b', 1)} or ${side('é', 2)} + 1 or ${side('secret', 3)}`,
    labels: { region: 'own', blank: '{{ $labels.absent }}', 'a.b': 'c', inner: 'x' },
    annotations: { text: '<{{ $labels.side }}>\n"{{ $value }}"', blank: '', link: '{{ $externalURL }}' },
  },
  Waiting: { expr: 'vector(1)', for: '1h' },
  Timed: { expr: high('timed'), for: `${FOR_MS}ms`, annotations: { value: '{{ $value }}' } },
  Lingering: { expr: high('lingering'), keep_firing_for: '2s' },
  Holding: { expr: high('lingering'), keep_firing_for: '1h' },
  Crowd: { expr: 'last_over_time(member[5m]) > 0' },
  Hesitant: { expr: high('hesitant'), for: '1h', keep_firing_for: '1h' },
  Renamed: { expr: high('renamed'), labels: { value: '{{ $value }}' } },
};

/** By its path: the alert that a manager is sent, and its further settings. */
const MANAGERS: Record<string, [alert: string, settings?: object, rules?: object[]]> = {
  bare: ['Bare', { basic_auth: { username: 'teller', password: 'made-up' } }],
  failing: ['Bare', { authorization: { credentials: 'made-up' } }],
  changed: ['Several', {}, [{ source_labels: ['side', 'copied'], target_label: 'side' }]],
  several: ['Several'],
  waiting: ['Waiting'],
  timed: ['Timed'],
  hesitant: ['Hesitant'],
  crowd: ['Crowd'],
};

const server = withSite((address) => ({
  config: {
    global: LABELLED,
    rule_files: ['rules.yml'],
    scrape_configs: ['timed', 'lingering', 'hesitant', 'renamed', 'crowd'].map((name) => job(address, name)),
    alerting: {
      alert_relabel_configs: [
        { source_labels: ['side'], regex: 'secret', action: 'drop' },
        { source_labels: ['tank'], target_label: 'copied' },
        { regex: 'inner', action: 'labeldrop' },
      ],
      alertmanagers: [
        ...Object.entries(MANAGERS).map(([name, [alert, settings, rules = []]]) => ({
          path_prefix: `/to/${name}/`,
          static_configs: [{ targets: [address] }],
          alert_relabel_configs: [{ source_labels: ['alertname'], regex: alert, action: 'keep' }, ...rules],
          ...settings,
        })),
        { static_configs: [{ targets: [address] }], relabel_configs: [{ action: 'drop' }] },
      ],
    },
  },
  files: {
    'rules.yml': yaml({
      groups: Object.entries(RULES).map(([alert, rule]) => ({ name: alert, rules: [{ alert, ...rule }] })),
    }),
  },
  args: [EXTERNAL_URL, `--rules.alert.resend-delay=${RESEND_MS}ms`],
}));

const accepts = (name: string, status = 200): HttpStep => site.serve(`/to/${name}/api/v2/alerts`, { status });
const told = (name: string): HttpStep => firstRequest(`to/${name}`, ['content-type', 'authorization'], 'POST');
const rule = (alert: string, field: string, is: string): HttpStep =>
  waitFor(`GET /rules?rule_name[]=${alert}`, `data.groups.0.rules.0.${field}`, is);

const time = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));
const sentSchema = z.array(z.object({ startsAt: time, endsAt: time, annotations: z.object({ value: z.string() }) }));
const activeSchema = z.object({
  data: z.object({
    groups: z.tuple([z.object({ rules: z.tuple([z.object({ alerts: z.tuple([z.object({ activeAt: time })]) })]) })]),
  }),
});
const crowdSchema = z.array(z.object({ labels: z.object({ n: z.string() }) })).catch([]);
type Sent = z.infer<typeof sentSchema>;

export default topic('alerting', [
  check('an-alert-is-sent-again-with-its-start-and-a-later-end', async (context) => {
    // A server of its own has sent nothing yet.
    const running = await server(context);
    const { play, visits } = siteOf(context, running);
    const sent = async (): Promise<Sent> =>
      (await visits('/to/timed')).flatMap(({ json }) =>
        expectJson(Buffer.from(JSON.stringify(json ?? null)), sentSchema, 'the alerts that were sent'),
      );
    const after = async (level: number, wanted: string, holds: (alerts: Sent) => boolean): Promise<Sent> => {
      await play(setLevel('timed', level));
      return eventually(context, wanted, sent, holds);
    };
    await play(accepts('timed'));
    await after(9, 'an alert', (alerts) => alerts.length > 0);
    const firing = await after(
      7,
      'the alert again, with its new value',
      (alerts) => alerts.at(-1)?.annotations.value === '7',
    );
    const listed = await new HttpClient(context, running.service.port).get('/api/v1/rules?rule_name[]=Timed');
    const { activeAt } = listed.expect(200).json(activeSchema).data.groups[0].rules[0].alerts[0];
    const [{ startsAt } = { startsAt: NaN }] = firing;
    expectThat(startsAt >= activeAt + FOR_MS - 1, 'a start no sooner than activeAt plus `for`', { activeAt, startsAt });
    const ends = firing.map(({ endsAt }) => endsAt);
    const isSpaced = ends.every((end, index) => end >= (ends[index - 1] ?? startsAt + 3 * RESEND_MS) + RESEND_MS);
    expectThat(
      isSpaced && Math.max(...ends) <= Date.now() + 4 * RESEND_MS,
      'ends four resend delays after each sending',
      { startsAt, ends },
    );

    const ended = await after(
      1,
      'the resolved alert twice, with one end',
      (alerts) => alerts.at(-1)?.endsAt === alerts.at(-2)?.endsAt,
    );
    const { endsAt = NaN, annotations } = ended.at(-1) ?? {};
    expectThat(endsAt > startsAt && endsAt <= Date.now(), 'an end at the time when it was resolved', {
      startsAt,
      endsAt,
    });
    expectEqual(annotations, { value: '7' }, 'the annotations of the resolved alert');
    expectEqual([...new Set(ended.map((alert) => alert.startsAt))], [startsAt], 'the starts of all that was sent');
    await after(8, 'a new alert, with a new start', (alerts) => (alerts.at(-1)?.startsAt ?? 0) > endsAt);
  }),
  check('hundreds-of-alerts-from-a-large-page-all-arrive', async (context) => {
    // On a server of its own, they end with the check.
    const { play, visits } = siteOf(context, await server(context));
    // More than one request holds, after a line that is longer than a usual buffer.
    const members = Array.from({ length: 300 }, (_, index) => `member{n="${index}"}`);
    const lines = [`long{text="${'x'.repeat(70_000)}"} 1`, ...members.map((member) => `${member} 1`)];
    const arrived = async (): Promise<number> =>
      new Set((await visits('/to/crowd')).flatMap(({ json }) => crowdSchema.parse(json)).map(({ labels }) => labels.n))
        .size;
    await play(accepts('crowd'));
    await play(expose('crowd', lines));
    await eventually(context, `${members.length} different alerts`, arrived, (count) => count === members.length);
  }),
  conversation('keep-firing-for-ends-and-holds-no-pending-alert', server, () => [
    [
      setLevel('lingering', 9),
      setLevel('hesitant', 9),
      rule('Lingering', 'state', 'firing'),
      rule('Hesitant', 'state', 'pending'),
    ],
    [
      setLevel('lingering', 1),
      setLevel('hesitant', 1),
      rule('Hesitant', 'state', 'inactive'),
      rule('Lingering', 'state', 'inactive'),
    ],
    'GET /rules?rule_name[]=Holding',
    site.received('/to/hesitant'),
    counts('{__name__=~"ALERTS.*",alertname=~"Lingering|Hesitant"}', 0),
  ]),
  conversation('a-label-that-changes-makes-another-alert', server, () =>
    [9, 7].map((value) => [
      setLevel('renamed', value),
      becomes(`ALERTS{alertname="Renamed",value="${value}"}`, 1),
      'GET /query?query=ALERTS{alertname="Renamed"}',
      rule('Renamed', 'alerts.0.labels.value', `${value}`),
    ]),
  ),
  conversation('each-manager-gets-its-own-alerts-and-no-pending-one', server, () => [
    [accepts('bare'), accepts('several'), accepts('changed'), accepts('failing', 500), site.forget('/to/failing')],
    ['bare', 'several', 'changed'].map(told),
    { ...told('failing'), until: { field: 'requests.1.method', is: 'POST' } },
    [site.received('/to/waiting'), 'GET /alertmanagers', 'GET /rules?rule_name[]=Several'],
  ]),
]);

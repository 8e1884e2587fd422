// What remote write sends, and what it makes of each reply.
import {
  check,
  eventually,
  expectEqual,
  expectThat,
  fill,
  site,
  topic,
  type Fixture,
  type HttpServer,
  type HttpStep,
  type Page,
} from '@recipkg-tests/core';
import { STALE } from '../data/series.js';
import { conversation, waitFor } from '../driver.js';
import { expose, job, LABELLED, page, setLevel } from '../jobs.js';
import type { SentSample } from '../remote-write.js';
import { withSite, yaml } from '../server.js';
import { siteOf, writeIn } from '../visits.js';
import { OPEN_METRICS } from './scraping/pages.js';
import { protobufPage } from './scraping/protobuf.js';

const raw = String.raw;
const TAKES: Page = { status: 204 };
const ON_429 = { retry_on_http_429: true };

interface Receiver {
  /** The job whose samples it is sent. */
  of: string;
  settings?: object;
  queue?: object;
  rules?: object[];
}

const answering = (status: number, retryAfter?: string): Page => ({
  status,
  ...(retryAfter !== undefined && { headers: { 'Retry-After': retryAfter } }),
});

/** Each reply is that of a receiver of its name, with the settings of its queue. */
const REPLIES: Record<string, [Page, queue?: object]> = {
  ...Object.fromEntries(
    [202, 401, 403, 404, 409, 413, 415, 429, 500, 502].map((status) => [`is-${status}`, [answering(status)]]),
  ),
  'with-a-body': [{ status: 200, body: 'error' }],
  'asked-429': [answering(429, '3600')],
  'retried-429': [answering(429), ON_429],
  persistent: [answering(504), { min_backoff: '10ms', max_backoff: '300ms' }],
  'short-pause': [answering(503, '1')],
  'past-pause': [answering(503, 'Thu, 01 Jan 2015 00:00:00 GMT')],
  'vague-pause': [answering(503, 'soon')],
};
const PAUSES: typeof REPLIES = {
  'pause-429': [answering(429, '3600'), ON_429],
  'pause-date': [answering(500, 'Fri, 01 Jan 2100 00:00:00 GMT')],
};

const receiversOf = (replies: typeof REPLIES, of: string): Record<string, Receiver> =>
  Object.fromEntries(Object.entries(replies).map(([name, [, queue]]) => [`writes/${name}`, { of, queue }]));

const RECEIVERS: Record<string, Receiver> = {
  ...receiversOf(REPLIES, 'answered'),
  ...receiversOf({ ...PAUSES, 'no-pause': [answering(503)] }, 'paused'),
  'all/plain': { of: 'varied' },
  'all/relabelled': {
    of: 'varied',
    rules: [
      { source_labels: ['__name__'], regex: 'value', action: 'drop' },
      { source_labels: ['region'], target_label: 'A_copy' },
      { regex: 'tank|instance', action: 'labeldrop' },
    ],
  },
  'all/ruled': { of: 'ruled' },
  'writes/open-basic': { of: 'signed', settings: { basic_auth: { username: 'writer', password: 'made-up' } } },
  'writes/open-bearer': { of: 'signed', settings: { authorization: { credentials: 'made-up' } } },
  'writes/moved': { of: 'signed' },
  flow: { of: 'streamed', queue: { max_samples_per_send: 2 } },
};

const RULES = [
  { record: 'from:a:rule', expr: '4', labels: { job: 'ruled' } },
  { alert: 'Always', expr: 'vector(1)', labels: { job: 'ruled' } },
];

const senderOf = (jobs: Record<string, object>, receivers: Record<string, Receiver>): Fixture<HttpServer> =>
  withSite((address) => ({
    config: {
      global: LABELLED,
      rule_files: ['rules.yml'],
      scrape_configs: Object.entries(jobs).map(([name, settings]) => job(address, name, settings)),
      remote_write: Object.entries(receivers).map(([path, { of, settings, queue, rules = [] }]) => ({
        url: `http://${address}/${path}`,
        write_relabel_configs: [
          { source_labels: ['job'], regex: of, action: 'keep' },
          { source_labels: ['__name__'], regex: 'up|scrape_.*|ALERTS_FOR_STATE', action: 'drop' },
          ...rules,
        ],
        queue_config: {
          batch_send_deadline: '200ms',
          max_shards: 1,
          capacity: 100,
          max_samples_per_send: 50,
          min_backoff: '500ms',
          ...queue,
        },
        metadata_config: { send: false },
        ...settings,
      })),
    },
    files: { 'rules.yml': yaml({ groups: [{ name: 'one', rules: RULES }] }) },
  }));

const sender = senderOf({ answered: {}, paused: {}, varied: {}, signed: {}, streamed: {} }, RECEIVERS);
/** Apart, as a build that refuses these settings does not start. */
const histogramSender = senderOf(
  { told: {}, native: { scrape_native_histograms: true } },
  {
    'all/floats': { of: 'native' },
    'all/histograms': { of: 'native', settings: { send_native_histograms: true } },
    'all/metadata': { of: 'nobody', settings: { metadata_config: { send: true, send_interval: '500ms' } } },
  },
);

const received = (path: string, count: number, headers: string[] = []): HttpStep => ({
  ...site.received(`/${path}`, { headers }),
  until: { field: `requests.${count - 1}.method`, is: 'POST' },
});
const answer = (replies: typeof REPLIES): HttpStep[] =>
  Object.entries(replies).map(([name, [reply]]) => site.serve(`/writes/${name}`, reply));

export default topic('writing', [
  conversation('every-label-and-value-is-sent-in-order', sender, () => [
    ['plain', 'relabelled'].map((name) => site.serve(`/all/${name}`, TAKES)),
    expose('varied', [
      ...['NaN', '+Inf', '-Inf', '0', '0.1234567890123456', '1e300'].map((value) => `value{of="${value}"} ${value}`),
      ...['own{tank="east",Z="1",zz="2",blank=""} 1', raw`{"dotted.name","a b"="é\n"} 2`],
    ]),
    ['plain', 'relabelled', 'ruled'].map((name) => received(`all/${name}`, 4)),
  ]),
  conversation('histograms-and-metadata-are-sent-if-asked-for', histogramSender, () => [
    ['floats', 'histograms', 'metadata'].map((name) => site.serve(`/all/${name}`, TAKES)),
    site.serve('/native', protobufPage()),
    expose(
      'told',
      [
        '# TYPE told_seconds counter',
        '# UNIT told_seconds seconds',
        '# HELP told_seconds Spent.',
        'told_seconds_total 1',
        '# TYPE told info',
        'told_info 1',
        '# EOF',
      ],
      OPEN_METRICS,
    ),
    waitFor('GET /metadata?metric=told', 'data.told.length', 1),
    site.forget('/all/metadata'),
    ['floats', 'histograms', 'metadata'].map((name) => received(`all/${name}`, 3)),
  ]),
  conversation('the-status-decides-whether-a-batch-is-sent-again', sender, () => [
    answer(REPLIES),
    setLevel('answered', 3),
    Object.keys(REPLIES).map((name) => received(`writes/${name}`, name === 'persistent' ? 12 : 2, ['retry-attempt'])),
  ]),
  conversation('retry-after-may-be-a-date-or-come-with-a-429', sender, () => [
    answer({ ...PAUSES, 'no-pause': [answering(503)] }),
    setLevel('paused', 3),
    // The receiver that names no time shows when the usual pauses have passed.
    received('writes/no-pause', 3),
    Object.keys(PAUSES).map((name) => received(`writes/${name}`, 1)),
  ]),
  conversation('a-write-is-signed-and-follows-a-redirect', sender, () => [
    site.serve('/writes/moved', { status: 307, headers: { Location: '/writes/open-arrived' } }),
    setLevel('signed', 3),
    fill('writes/open-§', ['basic', 'bearer', 'arrived']).map((path) =>
      received(path, 1, ['authorization', 'content-encoding']),
    ),
  ]),
  conversation(
    'a-write-names-its-sender',
    sender,
    () => [setLevel('signed', 3), received('writes/open-basic', 1, ['user-agent'])],
    { quirk: true },
  ),
  check('a-series-is-sent-whole-in-order-and-then-as-stale', async (context) => {
    const { play, visits } = siteOf(context, await context.use(sender));
    const batches = async (): Promise<SentSample[][]> =>
      (await visits('/flow')).map((visit) => writeIn(visit)?.samples ?? []);
    const named = (all: SentSample[][], name: string): SentSample[] =>
      all.flat().filter(({ labels }) => labels.includes(`__name__=${name}`));
    const until = (wanted: string, holds: (all: SentSample[][]) => boolean): Promise<SentSample[][]> =>
      eventually(context, wanted, batches, holds);
    // A little ahead, as a sample from before the start of the queue is not sent.
    const now = Date.now();
    const times = [1, 2, 3, 4, 5].map((step) => now + 5000 + step);
    await play(site.serve('/flow', TAKES));
    await play(site.forget('/flow'));
    await play(site.serve('/streamed', page(['brief 1', ...times.map((time, index) => `dated ${index} ${time}`)])));
    await until('two samples of brief', (all) => named(all, 'brief').filter(({ value }) => value === 1).length > 1);
    await play(site.serve('/streamed', page([])));
    const all = await until('a stale marker of brief', (sent) => named(sent, 'brief').at(-1)?.value === STALE);
    // Each later scrape stores the last of them once more.
    const dated = named(all, 'dated').slice(0, times.length);
    expectEqual(
      dated.map(({ time, value }) => [times.indexOf(time), value]),
      times.map((_, index) => [index, index]),
      'the dated samples, each as the number of its time and its value',
    );
    const scrapes = named(all, 'brief').map(({ time }) => time);
    expectThat(
      scrapes.every((time, index) => time > (scrapes[index - 1] ?? 0)),
      'each sample of brief once, in order',
      scrapes,
    );
    expectThat(
      all.every((batch) => batch.length <= 2),
      'batches of at most max_samples_per_send, which is 2',
      all,
    );
  }),
]);

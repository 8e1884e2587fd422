import { join } from 'node:path';
import {
  check,
  eventually,
  expectEqual,
  expectThat,
  HttpClient,
  placeFiles,
  topic,
  z,
  type Scope,
  type Service,
} from '@recipkg-tests/core';
import { EPOCH, LAST } from '../data/series.js';
import { QUICK } from '../jobs.js';
import { awaitData, CONFIG_FILE, load, RECEIVER, startServer, yaml, type SetUp } from '../server.js';

const LIFECYCLE = '--web.enable-lifecycle';
const ADMIN = '--web.enable-admin-api';

const resultSchema = z.object({ data: z.object({ result: z.array(z.unknown()) }) });
const alertsSchema = z.object({
  data: z.object({ alerts: z.array(z.object({ state: z.string(), activeAt: z.string() })) }),
});

async function ask(scope: Scope, { port }: Service, expr: string, time?: number): Promise<unknown[]> {
  const path = `/api/v1/query?query=${encodeURIComponent(expr)}${time === undefined ? '' : `&time=${time}`}`;
  return (await new HttpClient(scope, port).get(path)).expect(200).json(resultSchema).data.result;
}

/** Every sample that a server holds of the past, in one order. */
async function everything(scope: Scope, service: Service): Promise<string[]> {
  const series = await ask(scope, service, '{__name__=~".+"}[1h]', EPOCH + LAST);
  expectThat(series.length > 1, 'the series that were written', series);
  return series.map((one) => JSON.stringify(one)).sort();
}

/** A server whose one rule records `value` as `name`. */
function recording(name: string, value: number): Record<string, string> {
  return { 'rules.yml': yaml({ groups: [{ name: 'one', rules: [{ record: name, expr: `vector(${value})` }] }] }) };
}

const RULED: SetUp = { config: { global: QUICK, rule_files: ['rules.yml'] }, files: recording('first', 1) };

/** Waits for a sample later than any so far, which shows that the rule is still evaluated. */
async function isRecorded(scope: Scope, service: Service, name: string): Promise<void> {
  const since = Date.now() / 1000;
  await eventually(
    scope,
    `a new sample of ${name}`,
    async () => (await ask(scope, service, `timestamp(${name}) > ${since}`)).length === 1,
  );
}

function reload(scope: Scope, service: Service, files: Record<string, string>): ReturnType<HttpClient['post']> {
  placeFiles(scope, files, service.workspace);
  return new HttpClient(scope, service.port).post('/-/reload');
}

const survives = (id: string, end: 'kill' | 'stop', data: 'floats' | 'histograms'): ReturnType<typeof check> =>
  check(
    id,
    async (context) => {
      const service = await startServer(context, { args: [RECEIVER] });
      await load(context, service, data);
      const before = await everything(context, service);
      const { status } = await service[end]();
      if (end === 'stop') expectEqual(status, 0, 'the exit status after SIGTERM');
      await service.start();
      expectEqual(await everything(context, service), before, 'the samples after the restart');
    },
    { covers: ['POST /write'] },
  );

export default topic('lifecycle', [
  survives('written-samples-survive-sigkill', 'kill', 'floats'),
  survives('native-histograms-survive-sigkill', 'kill', 'histograms'),
  survives('sigterm-ends-it-with-0-and-loses-nothing', 'stop', 'floats'),
  check('recorded-samples-survive-sigkill', async (context) => {
    const service = await startServer(context, RULED);
    await isRecorded(context, service, 'first');
    const time = Date.now() / 1000;
    // A later sample shows that all up to that time have been stored.
    await isRecorded(context, service, 'first');
    const before = await ask(context, service, 'first[1h]', time);
    await service.kill();
    await service.start();
    expectEqual(await ask(context, service, 'first[1h]', time), before, 'the samples after the restart');
    await isRecorded(context, service, 'first');
  }),
  check('a-firing-alert-does-not-begin-again-after-a-restart', async (context) => {
    const rules = [{ alert: 'Always', expr: 'vector(1)', for: '2s' }];
    const service = await startServer(context, {
      ...RULED,
      files: { 'rules.yml': yaml({ groups: [{ name: 'one', rules }] }) },
      // An alert that waits for less than this is not restored.
      args: ['--rules.alert.for-grace-period=1s'],
    });
    // The state is stored in whole seconds, so it fires for a while first.
    const lasted = 'count_over_time(ALERTS{alertstate="firing"}[1m]) > 4';
    await eventually(
      context,
      'an alert that has been firing',
      async () => (await ask(context, service, lasted)).length > 0,
    );
    await service.stop();
    const stopped = Date.now();
    await service.start();
    const api = new HttpClient(context, service.port);
    await eventually(
      context,
      'a firing alert whose activeAt is before the restart',
      async () => (await api.get('/api/v1/alerts')).expect(200).json(alertsSchema).data.alerts,
      (alerts) => alerts.some(({ state, activeAt }) => state === 'firing' && Date.parse(activeAt) < stopped),
    );
  }),
  check(
    'a-snapshot-starts-another-server',
    async (context) => {
      const service = await startServer(context, { args: [RECEIVER, ADMIN] });
      await load(context, service, 'floats');
      const made = z.object({ status: z.literal('success'), data: z.object({ name: z.string().regex(/^[\w-]+$/) }) });
      const { name } = (await new HttpClient(context, service.port).post('/api/v1/admin/tsdb/snapshot'))
        .expect(200)
        .json(made).data;
      const copy = await startServer(context, { storage: join(service.workspace.directory, 'data/snapshots', name) });
      await awaitData(context, copy);
      expectEqual(await everything(context, copy), await everything(context, service), 'the samples of the snapshot');
    },
    { covers: ['POST /admin/tsdb/snapshot'] },
  ),
  check(
    'a-reload-takes-new-rules-and-settings',
    async (context) => {
      const service = await startServer(context, { ...RULED, args: [LIFECYCLE] });
      await isRecorded(context, service, 'first');
      const config = { ...RULED.config, global: { ...QUICK, external_labels: { after: 'reload' } } };
      (await reload(context, service, { [CONFIG_FILE]: yaml(config), ...recording('second', 2) })).expect(200);
      await isRecorded(context, service, 'second');
      (await new HttpClient(context, service.port).get('/api/v1/status/config')).expect(200, {
        data: { yaml: /after: reload/ },
      });
      await eventually(
        context,
        'the end of the old series',
        async () => (await ask(context, service, 'first')).length === 0,
      );
    },
    { covers: ['GET /status/config'] },
  ),
  check('a-reload-keeps-the-state-of-an-alert-that-stays', async (context) => {
    const waiting = (side: string): object => ({ alert: 'Waiting', expr: 'vector(1)', for: '1h', labels: { side } });
    const ruled = (...sides: string[]): Record<string, string> => ({
      'rules.yml': yaml({ groups: [{ name: 'one', rules: sides.map(waiting) }] }),
    });
    const service = await startServer(context, { ...RULED, files: ruled('east'), args: [LIFECYCLE] });
    const api = new HttpClient(context, service.port);
    const starts = (count: number): Promise<string[]> =>
      eventually(
        context,
        `${count} pending alerts`,
        async () =>
          (await api.get('/api/v1/alerts'))
            .expect(200)
            .json(alertsSchema)
            .data.alerts.map(({ activeAt }) => activeAt),
        (times) => times.length === count,
      );
    const [first] = await starts(1);
    (await reload(context, service, ruled('west', 'east'))).expect(200);
    const kept = (await starts(2)).filter((time) => time === first);
    expectEqual(kept, [first], 'the alerts that began before the reload');
  }),
  check('a-bad-reload-names-the-fault-and-keeps-what-ran', async (context) => {
    const service = await startServer(context, { ...RULED, args: [LIFECYCLE] });
    const { text } = (
      await reload(context, service, { [CONFIG_FILE]: yaml({ global: { scrape_intervall: '1s' } }) })
    ).expect(500);
    expectThat(text.includes('scrape_intervall'), 'a reply that names scrape_intervall', text);
    await isRecorded(context, service, 'first');
    (await reload(context, service, { [CONFIG_FILE]: yaml(RULED.config ?? {}), 'rules.yml': 'groups: [' })).expect(500);
    await isRecorded(context, service, 'first');
    (await reload(context, service, recording('second', 2))).expect(200);
    await isRecorded(context, service, 'second');
  }),
]);

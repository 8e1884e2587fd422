import { renameSync } from 'node:fs';
import { join } from 'node:path';
import {
  check,
  eventually,
  HttpClient,
  LOOPBACK,
  placeFiles,
  shellJoin,
  site,
  topic,
  z,
  type Fixture,
  type HttpServer,
  type HttpStep,
} from '@recipkg-tests/core';
import { conversation, waitFor } from '../driver.js';
import { QUICK } from '../jobs.js';
import { withSite, yaml } from '../server.js';

const LABELS = { team: 'Blue-7', tier: 'web', twin: 'web', __meta_rack: 'r1', __meta_row: '4' };

/** Each is a job with one target that has those labels. */
const RELABELLING: Record<string, object[]> = {
  'labels-with-two-underscores-go-and-the-instance-is-the-address': [],
  'replace-joins-its-sources-and-expands-groups': [
    {
      source_labels: ['team', 'tier'],
      regex: '(\\w+)-(?P<n>\\d);(.*)',
      target_label: 'made',
      replacement: '${3}_$n-$1',
    },
    { source_labels: ['team', 'absent', '__meta_rack'], separator: '/', target_label: 'joined' },
    { source_labels: ['tier'], target_label: 'in_$1', replacement: 'yes' },
  ],
  'replace-needs-a-whole-match-and-an-empty-value-removes': [
    { source_labels: ['team'], regex: 'Blue', target_label: 'partial', replacement: 'x' },
    { source_labels: ['absent'], target_label: 'tier' },
  ],
  'keep-keeps-what-matches': [{ source_labels: ['tier'], regex: 'db|w.*', action: 'keep' }],
  'keep-drops-what-does-not-match': [{ source_labels: ['tier'], regex: 'we', action: 'keep' }],
  'drop-drops-what-matches': [{ source_labels: ['tier', '__meta_row'], regex: 'web;\\d', action: 'drop' }],
  'keepequal-compares-two-labels': [{ source_labels: ['tier'], target_label: 'twin', action: 'keepequal' }],
  'dropequal-compares-two-labels': [{ source_labels: ['tier'], target_label: 'twin', action: 'dropequal' }],
  'labelmap-copies-under-new-names': [{ regex: '__meta_(r.*)', replacement: 'at_$1', action: 'labelmap' }],
  'labeldrop-and-labelkeep-go-by-names': [
    { regex: 'ti.*|eam', action: 'labeldrop' },
    { regex: '__.*|job|t(eam|ier)', action: 'labelkeep' },
  ],
  'case-changes-and-hashmod-make-labels': [
    { source_labels: ['team'], target_label: 'lower', action: 'lowercase' },
    { source_labels: ['team'], target_label: 'upper', action: 'uppercase' },
    { source_labels: ['team', 'tier'], target_label: 'shard', modulus: 1000, action: 'hashmod' },
  ],
  'special-labels-make-the-address-and-the-interval': Object.entries({
    __metrics_path__: '/other',
    __param_probe: 'a&b',
    __scrape_interval__: '700ms',
    instance: 'named',
  }).map(([label, replacement]) => ({ target_label: label, replacement })),
};

const isDropped = (name: string): boolean => /^drop|-drops-/.test(name);

const isRare = (name: string): boolean => /equal|^case/.test(name);

/** A build that refuses one action does not start, so the rare ones have a server of their own. */
function relabelling(rare: boolean): Fixture<HttpServer> {
  const chosen = Object.entries(RELABELLING).filter(([name]) => isRare(name) === rare);
  return withSite((address) => {
    const targets = [{ targets: [address], labels: LABELS }];
    const jobs = chosen.map(([name, rules]) => ({ job_name: name, static_configs: targets, relabel_configs: rules }));
    return { config: { global: QUICK, scrape_configs: jobs } };
  });
}

const [usual, rare] = [relabelling(false), relabelling(true)];

const discovering = withSite((address) => ({
  config: {
    global: QUICK,
    scrape_configs: [
      {
        job_name: 'listed',
        http_sd_configs: [{ url: `http://${address}/list`, refresh_interval: '500ms' }],
        relabel_configs: [{ source_labels: ['__address__'], regex: 'http://(.*)', target_label: '__address__' }],
      },
      { job_name: 'filed', file_sd_configs: [{ files: ['targets/*.json', 'targets/*.yml'], refresh_interval: '1s' }] },
    ],
  },
  files: { 'targets/none.json': '[]' },
}));

// The site has no page for them, so each is down once it has been tried.
const targetsOf = (name: string): HttpStep =>
  isDropped(name)
    ? waitFor(`GET /targets?scrapePool=${name}`, 'data.droppedTargets.length', 1)
    : waitFor(`GET /targets?scrapePool=${name}`, 'data.activeTargets.0.health', 'down');

const activeSchema = z.object({
  data: z.object({ activeTargets: z.array(z.object({ labels: z.record(z.string(), z.string()) })) }),
});

export default topic('discovery', [
  ...Object.keys(RELABELLING).map((name) => conversation(name, isRare(name) ? rare : usual, () => [targetsOf(name)])),
  conversation('targets-can-be-narrowed-by-state', usual, () => [
    targetsOf('drop-drops-what-matches'),
    ['active', 'dropped', 'any'].map((state) => `GET /targets?scrapePool=drop-drops-what-matches&state=${state}`),
    ['GET /targets?scrapePool=absent&state=active', 'GET /scrape_pools'],
  ]),
  check('files-add-change-and-remove-targets', async (context) => {
    const { service, neighbours } = await context.use(discovering);
    const api = new HttpClient(context, service.port, { prefix: '/api/v1' });
    const group = (room: string): object => ({ targets: [`${LOOPBACK}:${neighbours?.site ?? 0}`], labels: { room } });
    const rooms = async (): Promise<string> => {
      const { activeTargets } = (await api.get('/targets?scrapePool=filed')).expect(200).json(activeSchema).data;
      return String(activeTargets.map(({ labels }) => labels.room).sort());
    };
    const shows = (wanted: string): Promise<string> =>
      eventually(
        context,
        `the targets of the rooms ${wanted}`,
        rooms,
        (found) => found === wanted,
        2 * context.timeoutMs,
      );
    // In one step each, as the server would take a file that is still empty for one without targets.
    const write = (files: Record<string, string>): void => {
      for (const [name, text] of Object.entries(files)) {
        const [from, to] = [join(service.workspace.directory, 'next'), join(service.workspace.directory, name)];
        placeFiles(context, { next: text }, service.workspace);
        context.note(shellJoin(['mv', from, to]));
        renameSync(from, to);
      }
    };
    write({
      'targets/a.json': JSON.stringify([group('attic'), group('barn')]),
      'targets/b.yml': yaml([group('cellar')]),
    });
    await shows('attic,barn,cellar');
    // A file that cannot be read keeps the targets that it had.
    write({ 'targets/a.json': JSON.stringify([group('den')]), 'targets/b.yml': '- targets: [' });
    await shows('cellar,den');
  }),
  conversation('a-list-over-http-gives-targets', discovering, () => [
    site.serve('/list', {
      headers: { 'Content-Type': 'application/json' },
      body: '[{"targets":["{site}"],"labels":{"from":"list"}}]',
    }),
    targetsOf('listed'),
  ]),
]);

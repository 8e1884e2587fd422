// The corners of relabelling, and of how targets are made from groups.
import { fill, site, topic } from '@recipkg-tests/core';
import { conversation, counts, waitFor } from '../driver.js';
import { CALM, firstRequest, health } from '../jobs.js';
import { withSite, yaml } from '../server.js';

const LABELS = {
  team: 'Blue-7',
  tier: 'web',
  note: 'two\nlines',
  city: 'Straße É',
  'a.b': 'dotted',
  __meta_a: '1',
  __tmp: 't',
};

const set = (label: string, sources: string[], rest: object = {}): object => ({
  source_labels: sources,
  target_label: label,
  ...rest,
});
const filter = (action: string, sources: string[], rest: object = {}): object => ({
  source_labels: sources,
  action,
  ...rest,
});

/** Each is a job with one target that has those labels. None of its filters may drop it. */
const KEPT: Record<string, object[]> = {
  'a-replacement-expands-as-go-does': ['$1x', '${1}x', '$$1', '$0', '$9', '$2|$3', '$', '${n}', '\\1', '$1$1'].map(
    (replacement, index) => set(`made${index}`, ['team'], { regex: '(?P<n>[A-Z]\\w+)(x)?-(7)', replacement }),
  ),
  'a-pattern-is-anchored-and-its-dot-takes-a-newline': [
    ...['we|x', 'x|eb', 'w|web', '^web$', '(?i)WEB', 'WEB', '', '(.*?)b?', 'web|'].map((regex, index) =>
      set(`hit${index}`, ['tier'], { regex, replacement: 'yes$1' }),
    ),
    set('copied', ['note']),
    set('spanned', ['note'], { regex: 'two.(.+)' }),
    set('runes', ['city'], { regex: '.{5}(.).*' }),
  ],
  'empty-settings-are-not-defaults': [
    set('glued', ['team', 'tier'], { separator: '' }),
    set('gaps', ['absent', 'tier', 'absent']),
    set('unset', ['absent'], { regex: '', replacement: 'empty' }),
    set('sourceless', [], { replacement: 'a$1b' }),
    set('city', ['tier'], { replacement: '' }),
    set('team', ['absent'], { regex: '(.+)' }),
    set('note', [], { replacement: '' }),
  ],
  'each-rule-sees-what-the-last-one-made': [
    set('tier', ['tier', 'tier']),
    { action: 'labeldrop', regex: 'team' },
    set('seen', ['team', 'tier', '__tmp']),
    set('team', ['__meta_a']),
    set('fresh', ['job', '__scheme__', '__metrics_path__', '__scrape_interval__', 'instance']),
    { action: 'labelmap', regex: 'fre(sh)' },
    { action: 'labeldrop', regex: 'fresh' },
    set('job', ['team'], { replacement: 'job-$1' }),
  ],
  'a-name-may-be-made-from-a-value': [
    set('$1', ['team']),
    set('${1}_x', ['city']),
    set('$2', ['tier'], { replacement: 'nameless' }),
    set('from.dots', ['a.b']),
    { action: 'labelmap', regex: '(t)ier', replacement: '${1}eam' },
    { action: 'labelmap', regex: 'ote', replacement: 'partial' },
    { action: 'labelmap', regex: '(c.*)', replacement: '$1.$1' },
  ],
  'case-and-hashes-take-any-text': [
    ...['lowercase', 'uppercase'].flatMap((action) => [
      set(action, ['city', 'team'], { action }),
      set('note', ['absent'], { action }),
    ]),
    ...[1, 7, 2 ** 32 + 15, 2 ** 53 - 1].map((modulus) =>
      set(`shard${modulus}`, ['city'], { action: 'hashmod', modulus }),
    ),
    set('of_nothing', ['absent'], { action: 'HashMod', modulus: 1000 }),
  ],
  'a-filter-takes-a-missing-label-as-empty': [
    ...[
      filter('keep', ['absent'], { regex: '' }),
      filter('keep', ['absent']),
      filter('drop', ['absent'], { regex: '.+' }),
    ],
    ...[
      filter('drop', ['tier'], { regex: '' }),
      filter('drop', ['tier'], { regex: 'we|eb' }),
      filter('keep', ['note'], { regex: 't.*s' }),
    ],
    filter('keepequal', ['absent'], { target_label: 'missing' }),
    filter('dropequal', ['tier', 'tier'], { target_label: 'tier' }),
  ],
};

const DROPPED: Record<string, object[]> = {
  'keep-of-absent': [filter('keep', ['absent'], { regex: '.+' })],
  'drop-of-absent': [filter('drop', ['absent'], { regex: 'x|' })],
  'keep-of-empty': [filter('keep', ['tier'], { regex: '' })],
  unequal: [filter('keepequal', ['tier'], { target_label: 'team' })],
  'both-absent': [filter('dropequal', ['absent'], { target_label: 'missing' })],
  'changed-first': [set('tier', ['team']), filter('keep', ['tier'], { regex: 'web' })],
};

const server = withSite((address) => {
  const group = (labels: object, targets = [address]): object => ({ targets, labels });
  const jobs = {
    twins: {
      static_configs: [group({ __meta_a: '1' }, [address, address]), group({ __meta_a: '1' }), group({ side: 'b' })],
    },
    overriding: {
      params: { m: ['job'], n: ['job'] },
      static_configs: [
        group({
          job: 'own',
          instance: 'own',
          __metrics_path__: '/own',
          __param_m: 'own',
          blank: '',
          __scrape_interval__: '2s',
        }),
      ],
    },
    invalid: {
      static_configs: [
        { side: 'fine' },
        { side: 'homeless' },
        { __scrape_timeout__: '1h' },
        { __scrape_interval__: 'often' },
      ].map((labels) => group(labels)),
      relabel_configs: [set('__address__', ['side'], { regex: 'homeless', replacement: '' })],
    },
    rare: { scrape_interval: '100y', static_configs: [group({})] },
    filed: { file_sd_configs: [{ files: ['targets/*.yaml'] }] },
    listed: {
      http_sd_configs: [
        { url: `http://${address}/list`, refresh_interval: '1s', authorization: { credentials: 'made-up' } },
      ],
      relabel_configs: [set('__address__', ['__address__'], { regex: 'http://(.*)' })],
    },
  };
  const configs = Object.entries(jobs).map(([name, settings]) => ({ job_name: name, ...settings }));
  return {
    config: { global: CALM, scrape_configs: configs },
    files: { 'targets/a.yaml': yaml([group({ n: 1, __param_a: 'b' }), { targets: [] }]) },
  };
});

/** Apart, as a build that refuses one of the actions or names does not start. */
const relabelling = withSite((address) => ({
  config: {
    global: CALM,
    scrape_configs: Object.entries({ ...KEPT, ...DROPPED }).map(([name, rules]) => ({
      job_name: name,
      static_configs: [{ targets: [address], labels: LABELS }],
      relabel_configs: rules,
    })),
  },
}));

export default topic('relabelling', [
  conversation('targets-come-from-groups-once-each-and-only-if-valid', server, () => [
    [
      counts('up{job="twins"}', 2),
      'GET /targets?scrapePool=twins',
      health('overriding', 'down'),
      health('invalid', 'down'),
      health('filed', 'down'),
    ],
    fill('GET /targets?scrapePool=overriding&state=§', ['Active', 'DROPPED', '', 'other']),
  ]),
  conversation('a-target-that-leaves-a-list-over-http-goes-stale', server, () => [
    site.serve('/list', {
      headers: { 'Content-Type': 'application/json; charset=utf-8' },
      body: JSON.stringify([{ targets: [] }, { targets: ['{site}'] }]),
    }),
    health('listed', 'down'),
    counts('up{job="listed"}', 1),
    firstRequest('list', ['accept', 'authorization', 'x-prometheus-refresh-interval-seconds']),
    site.serve('/list', { headers: { 'Content-Type': 'application/json' }, body: '[]' }),
    [counts('up{job="listed"}', 0), 'GET /targets?scrapePool=listed'],
  ]),
  conversation('a-dropped-target-is-listed-as-it-was-found', relabelling, () =>
    Object.keys(DROPPED).map((name) => waitFor(`GET /targets?scrapePool=${name}`, 'data.droppedTargets.length', 1)),
  ),
  conversation('each-action-takes-empty-missing-and-odd-values', relabelling, () =>
    Object.keys(KEPT).map((name) => health(name, 'down')),
  ),
  conversation('a-target-that-has-not-been-scraped-is-unknown', server, () => [health('rare', 'unknown')], {
    quirk: true,
  }),
]);

import type { Check, Recipe } from '@recipkg-tests/core';
import discovery from './checks/discovery.js';
import scraped from './checks/promql/scraped.js';
import { REFUSED } from './checks/scraping/pages.js';

const within = (topic: string, claims: string[]): string[] => claims.map((claim) => `${topic}/${claim}`);
const idsOf = (checks: Check[], pattern: RegExp): string[] =>
  checks.map(({ id }) => id).filter((id) => pattern.test(id));

const FAILED_SCRAPES = Object.keys(REFUSED).filter((name) => /status|credentials|cannot-be-read|too-large/.test(name));

export const recipe: Recipe = {
  repository: 'recipkg/prometheus',
  version: '0.1.0',
  commit: 'fd82863d',
  upstream: '3.15.1',
  items: [
    {
      item: 1,
      about: 'Starting, and errors of configuration',
      checks: within('starting', ['a-bad-configuration-ends-it-and-is-named', 'a-bad-flag-ends-it-and-is-named']),
    },
    {
      item: 2,
      about: 'How a scrape ends',
      checks: within('scraping', [
        ...[
          'targets-tells-how-the-last-scrape-went',
          'a-refused-connection-is-down',
          'a-target-that-never-answers-is-down',
        ],
        ...FAILED_SCRAPES.map((name) => `${name}-is-a-failed-scrape`),
      ]),
    },
    { item: 3, about: 'Discovery and relabelling', checks: idsOf(discovery, /\/(keep-|drop-|labelmap|replace|files)/) },
    {
      item: 4,
      about: 'Samples and labels',
      checks: within('scraping', [
        ...['values-have-many-forms', 'a-repeated-series-keeps-its-first-sample', 'a-sample-from-far-ahead-is-dropped'],
        ...['a-series-that-vanishes-is-stale-at-once', 'a-label-of-the-target-wins-and-the-other-is-exported'],
      ]),
    },
    {
      item: 5,
      about: 'Instant queries',
      checks: idsOf(scraped, /^(?!.*range-query)/),
      reason: 'No query is sure to outlast a timeout on every machine.',
    },
    { item: 6, about: 'Range queries', checks: idsOf(scraped, /range-query/) },
    {
      item: 7,
      about: 'Recording and alerting rules',
      checks: [
        ...within('rules', [
          ...['a-rule-records-a-series-that-the-next-can-use', 'a-recorded-series-ends-with-its-input'],
          ...['a-failing-rule-says-so-and-stops-no-other', 'an-alert-is-pending-until-its-time-has-passed'],
          'an-alertmanager-is-told-when-an-alert-fires-and-ends',
        ]),
        'lifecycle/a-firing-alert-does-not-begin-again-after-a-restart',
      ],
    },
    {
      item: 8,
      about: 'Storage and recovery',
      checks: ['lifecycle/recorded-samples-survive-sigkill'],
      reason:
        'Damage needs the format on disk, which is left open, and compaction and retention take hours. The check of snapshots loads its data by remote write, which the recipe does not ask for.',
    },
    {
      item: 9,
      about: 'Reloading',
      checks: within('lifecycle', [
        'a-reload-takes-new-rules-and-settings',
        'a-bad-reload-names-the-fault-and-keeps-what-ran',
      ]),
    },
    {
      item: 10,
      about: 'Remote write and agent mode',
      checks: within('sending', ['remote-write-sends-relabelled-samples', 'remote-write-tries-again-after-a-5xx']),
      reason: 'Agent mode is optional.',
    },
    {
      item: 11,
      about: 'Authentication, origins and secrets',
      checks: within('access', [
        ...['basic-authentication-guards-every-path', 'managing-and-writing-are-off-by-default'],
        ...['a-pattern-narrows-the-origins', 'the-configuration-is-shown-without-its-secrets'],
        'a-certificate-puts-the-api-behind-tls',
      ]),
    },
    {
      item: 12,
      about: 'Both command lines',
      checks: [
        'starting/version-and-help-go-to-stdout',
        ...within('promtool', [
          ...['version-goes-to-stdout-and-bad-usage-to-stderr', 'check-config-judges-the-whole-file'],
          ...[
            'check-config-judges-relabelling',
            'check-rules-judges-each-rule',
            'check-rules-judges-groups-and-reads-stdin',
          ],
        ]),
      ],
    },
    {
      item: 13,
      about: 'The web interface',
      reason: 'The recipe names no address or control, and the pinned build has no pages to confirm a check on.',
    },
    { item: 14, about: 'Speed and memory', reason: 'It asks for measurements on fixed hardware, and sets no bound.' },
  ],
};

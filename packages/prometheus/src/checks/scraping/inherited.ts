// Global settings, which hold for each job that has none of its own.
import { becomes, conversation, waitFor } from '../../driver.js';
import { CALM, expose, firstRequest, health, job, stored } from '../../jobs.js';
import { withSite } from '../../server.js';
import { THREE, TYPED } from './pages.js';

/** By job: a page that is over one of the global limits. */
const OVER: Record<string, string[]> = {
  samples: THREE,
  labels: ['one{a="1",b="2"} 1'],
  name: ['one{much_too_long="1"} 1'],
  value: [`one{a="${'x'.repeat(31)}"} 1`],
  body: ['one 1', `#${' '.repeat(1024)}`],
};

const LIMITS = { sample_limit: 2, label_limit: 4, label_name_length_limit: 9, label_value_length_limit: 30 };

const scraper = withSite((address) => {
  const twice = { static_configs: ['a', 'b'].map((side) => ({ targets: [address], labels: { side } })) };
  return {
    config: {
      global: {
        ...{ ...CALM, ...LIMITS, body_size_limit: '1KB', target_limit: 1, keep_dropped_targets: 1 },
        ...{ scrape_protocols: ['PrometheusText0.0.4'], convert_classic_histograms_to_nhcb: true },
      },
      scrape_configs: [
        ...Object.keys(OVER).map((name) => job(address, name)),
        job(address, 'roomy', { sample_limit: 20 }),
        job(address, 'crowded', twice),
        job(address, 'allowed', { ...twice, target_limit: 2 }),
        job(address, 'dropped', {
          static_configs: [{ targets: [address, address] }],
          relabel_configs: [{ action: 'drop' }],
        }),
        // The site is its proxy, so the name is never looked up.
        job('shop.test', 'portless', { proxy_url: `http://${address}` }),
      ],
    },
  };
});

export default [
  conversation('global-limits-hold-unless-a-job-has-its-own', scraper, () => {
    const names = Object.keys(OVER);
    return [
      [...names, 'crowded', 'allowed'].map((name) => expose(name, ['kept 1'])),
      expose('roomy', TYPED),
      names.map((name) => becomes(`up{job="${name}"}`, 1)),
      Object.entries(OVER).map(([name, lines]) => expose(name, lines)),
      names.map((name) => becomes(`up{job="${name}"}`, 0)),
      ['GET /query?query=count_over_time(one[5m])', stored('roomy'), firstRequest('roomy', ['accept'])],
      [becomes('sum(kept{job="allowed"})', 2), becomes('count(up{job="crowded"} == 0)', 2)],
      'GET /query?query=count_over_time(kept{job="crowded"}[5m])',
      waitFor('GET /targets?scrapePool=dropped', 'data.droppedTargets.length', 1),
    ];
  }),
  conversation('a-proxy-is-asked-for-the-address-as-it-was-written', scraper, () => [
    health('portless', 'down'),
    firstRequest('portless', []),
  ]),
];

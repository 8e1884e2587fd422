import {
  check,
  eventually,
  expectFields,
  fill,
  HttpClient,
  site,
  topic,
  type Fixture,
  type HttpServer,
  type HttpStep,
} from '@recipkg-tests/core';
import { atRoot, conversation, counts } from '../driver.js';
import { CALM, expose, job, saveTime } from '../jobs.js';
import { withSite, yaml } from '../server.js';
import { siteOf } from '../visits.js';
import { familiesIn, PROTOBUF, protobufPage } from './scraping/protobuf.js';

const raw = String.raw;

const withJobs = (jobs: Record<string, object>): Fixture<HttpServer> =>
  withSite((address) => ({
    config: {
      // A variable that is not set is empty.
      global: { ...CALM, external_labels: { region: 'a${RECIPKG_UNSET}b$$c', Zone: 'north', job: 'outer' } },
      rule_files: ['rules.yml'],
      scrape_configs: Object.entries(jobs).map(([name, settings]) => job(address, name, settings)),
    },
    files: {
      'rules.yml': yaml({
        groups: [
          {
            name: 'one',
            rules: [
              { record: 'from:a:rule', expr: '1' },
              { record: 'doubled', expr: '2 * last_over_time(a_histogram[5m])' },
            ],
          },
        ],
      }),
    },
  }));

const server = withJobs({ dated: {}, named: {} });
/** Apart, as a build that refuses these settings does not start. */
const ofHistograms = withJobs({
  native: { scrape_native_histograms: true },
  converted: { convert_classic_histograms_to_nhcb: true },
});

const federate = (matches: string, headers?: Record<string, string>): HttpStep =>
  atRoot(`GET /federate?match[]=${matches}`, headers && { headers });

/** With a time of its own, a sample outlasts a scrape that fails on a busy machine. */
const dated = (lines: string[]): string[] => lines.map((line) => (line.startsWith('#') ? line : `${line} {then}125`));
const MINUTE_AGO = saveTime('then', 60);

export default topic('federation', [
  conversation('a-sample-keeps-its-time-value-and-labels', server, () => [
    [MINUTE_AGO, saveTime('earlier', 400)],
    expose('dated', [
      ...['dated_old 1 {earlier}000', 'dated_twice 1 {then}001'],
      ...dated([
        ...['dated_twice 2', raw`dated_text{a="x\ny\\z\"é",Zone="own"} 1`],
        ...['NaN', '+Inf', '-Inf', '0', '1e21', '1234567.125', '1e-9'].map(
          (value) => `dated_value{of="${value}"} ${value}`,
        ),
      ]),
    ]),
    [counts('dated_twice', 1), counts('dated_value', 7), counts('from:a:rule', 1)],
    [
      ...['dated_old', 'dated_twice', 'dated_text', 'dated_value', 'from:a:rule', '{region=~".%2B"}', '{Zone="own"}'],
      ...['{of="0"}&match[]=dated_twice&match[]={of=~"0|NaN"}', '{__name__=~"dated_t.*",a=""}'],
      ...['sum(dated_twice)', 'dated_twice[1m]', 'dated_twice&match[]={'],
    ].map((matches) => federate(matches)),
  ]),
  conversation('a-name-is-escaped-as-the-reader-asks', server, () => [
    MINUTE_AGO,
    expose('named', dated(['{"dotted.name","a b"="c.d"} 1', 'under_score{"größe"="xl"} 2'])),
    counts('{job="named",__name__=~"dotted.*|under.*"}', 2),
    [
      '*/*',
      'application/openmetrics-text;version=1.0.0',
      ...fill('text/plain;version=0.0.4;escaping=§', ['allow-utf-8', 'underscores', 'dots', 'values']),
    ].map((accept) => federate('{__name__=~"dotted.*|under.*"}', { Accept: accept })),
  ]),
  conversation('text-has-custom-buckets-and-no-exponential-ones', ofHistograms, () => [
    [MINUTE_AGO, site.serve('/native', protobufPage())],
    expose(
      'converted',
      dated([
        '# TYPE wait histogram',
        'wait_bucket{le="1"} 2',
        'wait_bucket{le="+Inf"} 5',
        'wait_sum 9',
        'wait_count 5',
      ]),
    ),
    counts('histogram_count(wait)', 1),
    federate('wait'),
    { ...federate('{__name__=~"a_gauge|a_histogram"}'), until: { text: 'a_gauge' } },
  ]),
  check('protobuf-has-native-histograms-also-from-a-rule', async (context) => {
    const running = await context.use(ofHistograms);
    await siteOf(context, running).play(site.serve('/native', protobufPage()));
    const client = new HttpClient(context, running.service.port, { headers: { Accept: PROTOBUF } });
    const histogram = {
      floatCount: 12,
      sum: 22,
      schema: 0,
      zeroWidth: 0.001,
      floatZeroCount: 2,
      floatCounts: [2, 6, 2],
    };
    const families = await eventually(
      context,
      'two families of metrics',
      async () => familiesIn((await client.get('/federate?match[]=a_gauge&match[]=doubled')).expect(200).body),
      (found) => found.length === 2,
    );
    const wanted = [
      { name: 'a_gauge', metrics: [{ untyped: { value: -1.5 } }] },
      { name: 'doubled', metrics: [{ histogram }] },
    ];
    expectFields(families, wanted, 'the families');
  }),
]);

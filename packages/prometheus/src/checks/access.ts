import {
  check,
  expectEqual,
  expectFields,
  expectThat,
  fill,
  HttpClient,
  shellJoin,
  topic,
  z,
  type Fixture,
  type HttpServer,
  type HttpStep,
} from '@recipkg-tests/core';
import { parseDocument } from 'yaml';
import { atRoot, conversation } from '../driver.js';
import { startServer, yaml, type SetUp } from '../server.js';
import { curlCommand, startSecure, statusOver } from '../tls.js';

const PASSWORD = 'open-sesame';
/** That password by bcrypt, at the least cost. */
const HASH = '$2b$04$1cOY1WShtoMdorhX5D7ZlObepFuybN3KSzZjubZGAhfPB/PbUgeey';
const CREDENTIALS: Record<string, string> = {
  reader: `reader:${PASSWORD}`,
  guesser: 'reader:guess',
  stranger: `stranger:${PASSWORD}`,
};
const BOARD = 'http://board.test';
const CORS = { headers: ['access-control-allow-origin'] };
const QUERY = 'GET /query?query=1&time=0';

const serving =
  (setUp: SetUp): Fixture<HttpServer> =>
  async (scope) => ({ service: await startServer(scope, setUp) });

const plain = serving({});
const guarded = serving({
  files: { 'web.yml': yaml({ basic_auth_users: { reader: HASH } }) },
  args: ['--web.config.file=web.yml'],
});

const from = (origin: string, request = QUERY): HttpStep => ({ request, headers: { Origin: origin } });

export default topic('access', [
  conversation(
    'basic-authentication-guards-every-path',
    guarded,
    () => [
      atRoot('GET /-/ready', { as: 'reader', until: { status: 200 }, setUp: true }),
      ['reader', 'guesser', 'stranger', undefined].map((as) => ({ as, request: QUERY })),
      ['GET /-/healthy', 'GET /metrics', 'GET /federate', 'POST /-/reload'].map((request) => atRoot(request)),
      { request: QUERY, headers: { Authorization: `Bearer ${PASSWORD}` } },
    ],
    { headers: ['www-authenticate'], signIn: (actor) => ({ basic: CREDENTIALS[actor] }) },
  ),
  check('a-certificate-puts-the-api-behind-tls', async (context) => {
    const { port, certificate } = await startSecure(context);
    const path = '/api/v1/query?query=1';
    context.note(shellJoin(curlCommand('https', port, path)));
    expectEqual(await statusOver(context, port, path, certificate), 200, 'the status over TLS');
    context.note(shellJoin(curlCommand('http', port, path)));
    const plainly = await statusOver(context, port, path);
    expectThat(plainly !== 200, 'no answer to a query without TLS', 'HTTP 200');
  }),
  conversation('managing-and-writing-are-off-by-default', plain, () => [
    fill('§ /-/§', ['POST', 'PUT', 'GET'], ['reload', 'quit']).map((request) => atRoot(request)),
    fill('POST /admin/tsdb/§', ['snapshot', 'delete_series?match[]=up', 'clean_tombstones']),
    ['POST /write', QUERY],
  ]),
  conversation('any-origin-may-read-by-default', plain, () => [from(BOARD), from(BOARD, 'OPTIONS /query')], CORS),
  conversation(
    'a-browser-is-told-what-it-may-send-and-cache',
    plain,
    () => [
      QUERY,
      ...[QUERY, 'OPTIONS /query_range', 'GET /labels', 'GET /query?query=('].map((request) => from(BOARD, request)),
    ],
    {
      headers: [
        'vary',
        ...fill('access-control-§', ['allow-origin', 'allow-methods', 'allow-headers', 'expose-headers']),
      ],
      quirk: true,
    },
  ),
  conversation(
    'a-pattern-narrows-the-origins',
    serving({ args: ['--web.cors.origin=http://board\\.test'] }),
    () => [from(BOARD), from(`${BOARD}.other.test`)],
    CORS,
  ),
  check('the-configuration-is-shown-without-its-secrets', async (context) => {
    const secured = { job_name: 'secured', basic_auth: { username: 'scraper', password: PASSWORD } };
    const { port } = await startServer(context, { config: { scrape_configs: [secured] } });
    const { text } = (await new HttpClient(context, port).get('/api/v1/status/config')).expect(200, {
      data: { yaml: /username: scraper/ },
    });
    expectThat(!text.includes(PASSWORD), 'a configuration without the password', text);
  }),
  check(
    'the-status-shows-the-build-the-flags-and-each-setting',
    async (context) => {
      const job = {
        job_name: 'signed',
        authorization: { credentials: PASSWORD },
        http_headers: { 'X-Key': { secrets: [PASSWORD] } },
        relabel_configs: [
          { source_labels: ['a', 'b'], separator: '', regex: 'x|y', target_label: 'c', replacement: '' },
        ],
      };
      const manager = { basic_auth: { username: 'teller', password: PASSWORD } };
      const config = {
        global: { scrape_interval: '90s' },
        scrape_configs: [job],
        alerting: { alertmanagers: [manager] },
      };
      const api = new HttpClient(context, (await startServer(context, { config })).port, { prefix: '/api/v1/status' });
      (await api.get('/buildinfo')).expect(200, { status: 'success', data: { version: /^\d+\.\d+\.\d+/ } });
      (await api.get('/flags')).expect(200, {
        data: { 'storage.tsdb.retention.time': '100y', 'query.lookback-delta': '5m' },
      });
      const shown = (await api.get('/config')).expect(200).json(z.object({ data: z.object({ yaml: z.string() }) }))
        .data.yaml;
      expectThat(!shown.includes(PASSWORD), 'a configuration without the password', shown);
      const defaults = {
        scrape_interval: '1m30s',
        scrape_timeout: '10s',
        metrics_path: '/metrics',
        honor_timestamps: true,
      };
      const wanted = {
        ...defaults,
        authorization: { type: 'Bearer', credentials: '<secret>' },
        relabel_configs: job.relabel_configs,
      };
      expectFields(parseDocument(shown).toJS(), { scrape_configs: [wanted] }, 'the configuration');
    },
    { tags: ['quirk'], covers: ['GET /status/buildinfo', 'GET /status/flags'] },
  ),
]);

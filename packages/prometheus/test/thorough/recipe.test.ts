import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import {
  idsWith,
  pinnedProgram,
  runWith,
  runWithHttpFaults,
  shellQuote,
  writeScript,
} from '@recipkg-tests/core/testing';
import prometheus from '../../src/index.js';
import { PROXIED_PATHS, startCarelessClient } from './careless-client.js';

const [{ path, skip }, promtool] = [await pinnedProgram(prometheus), await pinnedProgram(prometheus, 'promtool')];

/** By check: a `sed` command for the configuration and the rules. */
const MISREAD_SETTINGS = {
  'scraping/targets-tells-how-the-last-scrape-went': 's#metrics_path: /described#&/metrics#',
  'scraping/a-refused-connection-is-down':
    's/target_label: instance/action: keep\\n        regex: reachable/;/: nobody$/d',
  'scraping/a-target-that-never-answers-is-down':
    's/job_name: silent/&\\n    scrape_interval: 1h\\n    scrape_timeout: 1h/',
  'scraping/too-large-a-body-is-a-failed-scrape': '/body_size_limit: 100B/d',
  'scraping/a-label-of-the-target-wins-and-the-other-is-exported':
    's/job_name: a-label-of-the.*/&\\n    honor_labels: true/',
  'discovery/replace-joins-its-sources-and-expands-groups': '/separator: /d',
  'discovery/replace-needs-a-whole-match-and-an-empty-value-removes': 's/regex: Blue$/&.*/',
  'discovery/keep-keeps-what-matches': 's/regex: db|.*/regex: db/',
  'discovery/keep-drops-what-does-not-match': 's/regex: we$/&.*/',
  'discovery/drop-drops-what-matches': 's/regex: web;/regex: web,/',
  'discovery/labelmap-copies-under-new-names': 's/at_\\$1/$1/',
  'discovery/files-add-change-and-remove-targets': '/targets.*yml/d',
  'rules/a-rule-records-a-series-that-the-next-can-use': 's/sum(tank:level:doubled)/sum(nothing)/',
  'rules/a-recorded-series-ends-with-its-input': '/"ending"/s/last_over/max_over/',
  'rules/a-failing-rule-says-so-and-stops-no-other': 's/ a: same/ c: same/',
  'rules/an-alert-is-pending-until-its-time-has-passed': 's/ for: 1h/ for: 0s/',
  'rules/an-alertmanager-is-told-when-an-alert-fires-and-ends': 's/regex: where/regex: severity/',
  'sending/remote-write-sends-relabelled-samples': '/writes.open/,/writes.busy/s/replacement: write/replacement: ""/',
  'access/the-configuration-is-shown-without-its-secrets': 's/username: scraper/&:open-sesame/',
};

/** Their faults are in careless-client.ts. */
const MISREAD_REPLIES = [
  'scraping/an-error-status-is-a-failed-scrape',
  'scraping/a-demand-for-credentials-is-a-failed-scrape',
  'scraping/a-line-that-cannot-be-read-is-a-failed-scrape',
  'scraping/values-have-many-forms',
  'scraping/a-repeated-series-keeps-its-first-sample',
  'scraping/a-sample-from-far-ahead-is-dropped',
  'scraping/a-series-that-vanishes-is-stale-at-once',
  'sending/remote-write-tries-again-after-a-5xx',
];

const FORGETS = 'rm -rf data/wal data/chunks_head';
const READS_ONCE = 'cp prometheus.yml once.yml; flags=s/=prometheus.yml/=once.yml/';
const IGNORES_THE_WEB_FILE = ': > web.yml';
const NAMES_NO_FAULT = 'case "$*" in *:0|*:0\\ *) exec 2>/dev/null;; esac';

/** By check: shell code that runs before the server does. `flags` is a `sed` command for its arguments. */
const CARELESS_STARTS = {
  'lifecycle/recorded-samples-survive-sigkill': FORGETS,
  'lifecycle/a-firing-alert-does-not-begin-again-after-a-restart': FORGETS,
  'lifecycle/a-reload-takes-new-rules-and-settings': READS_ONCE,
  'lifecycle/a-bad-reload-names-the-fault-and-keeps-what-ran': READS_ONCE,
  'access/basic-authentication-guards-every-path': IGNORES_THE_WEB_FILE,
  'access/a-certificate-puts-the-api-behind-tls': IGNORES_THE_WEB_FILE,
  'access/managing-and-writing-are-off-by-default': 'set -- "$@" --web.enable-admin-api',
  'access/a-pattern-narrows-the-origins': "flags='s/cors.origin=[^ ]*/&.*/'",
  'starting/a-bad-configuration-ends-it-and-is-named': NAMES_NO_FAULT,
  'starting/a-bad-flag-ends-it-and-is-named': NAMES_NO_FAULT,
  'starting/version-and-help-go-to-stdout': '[ "$1" = --help ] && exec >&2',
};

/** By check: shell code that runs before promtool does. */
const CARELESS_TOOLS = {
  'promtool/version-goes-to-stdout-and-bad-usage-to-stderr': '[ "$1" = --version ] || exec 2>&1',
  'promtool/check-config-judges-the-whole-file': "sed -i 's/api_version: v1/api_version: v2/' main.yml 2>/dev/null",
  'promtool/check-config-judges-relabelling': "sed -i 's/action: shuffle/action: keep/' main.yml 2>/dev/null",
  'promtool/check-rules-judges-each-rule': "sed -i '/colour: red/d' rules.yml 2>/dev/null",
  'promtool/check-rules-judges-groups-and-reads-stdin': 'exec </dev/null',
};

const WRONG_QUERIES = {
  'scraped-queries/selectors-match-labels': { on: /offset/, request: [/2m/, '1m'] },
  'scraped-queries/functions-and-aggregations-give-values-and-labels': { on: /irate/, request: [/irate/, 'rate'] },
  'scraped-queries/operators-match-vectors-and-scalars': { on: /unless/, request: [/unless/, 'and'] },
  'scraped-queries/a-malformed-query-is-an-error-and-no-empty-result': {
    on: /no_such/,
    reply: [/.*/, '200 {"status":"success","data":{"resultType":"vector","result":[]}}'],
  },
  'scraped-queries/a-range-query-steps-from-start-to-end': { on: /step=30/, request: [/step=30/, 'step=60'] },
};

const named = (ids) => ids.map((id) => `prometheus/${id}`).sort();
const before = (program, code) =>
  writeScript(`${code}\nset -f; exec ${shellQuote(program)} $(echo "$@" | sed "$flags")`);
const run = (variables, ids, timeoutSeconds) =>
  runWith(prometheus, variables, { filter: named(ids), jobs: ids.length, timeoutSeconds });
/** For the checks that should fail, many of which wait out their deadline. */
const SHORT_WAIT = 15;

/** The spared checks show that the rest of the server still works. */
function expectCaught(t, checks, caught, spared = []) {
  for (const { id, status, reason = '', failures = [] } of checks)
    t.diagnostic(`${id}: ${status} ${failures[0]?.actual.replace(/\s+/g, ' ').slice(-150) ?? reason}`);
  assert.deepEqual(idsWith('fail', checks).sort(), named(caught));
  assert.deepEqual(idsWith('pass', checks).sort(), named(spared));
  for (const { differences = [] } of checks) assert.ok(differences.every(({ shape }) => shape !== 'does not start'));
}

test('every check of the recipe has a planted fault', () => {
  const tables = [MISREAD_SETTINGS, CARELESS_STARTS, CARELESS_TOOLS, WRONG_QUERIES];
  const asked = prometheus.checks.filter(({ tags }) => tags.includes('recipe')).map(({ id }) => id);
  assert.deepEqual([...tables.flatMap(Object.keys), ...MISREAD_REPLIES].sort(), asked.sort());
});

describe('a Prometheus with planted faults', { skip, concurrency: 2 }, () => {
  test('that misreads its settings and its targets', async (t) => {
    const proxy = `\\n    proxy_url: ${await startCarelessClient(t)}`;
    // A scrape that timed out on the busy proxy would hide a fault.
    const patience = '\\n    scrape_interval: 3s\\n    scrape_timeout: 3s';
    const proxied = PROXIED_PATHS.flatMap((end) => [
      `s#url: .*${end}$#&${proxy}#`,
      `s#metrics_path: ${end}$#&${proxy}${patience}#`,
    ]);
    const edits = [...proxied, ...Object.values(MISREAD_SETTINGS)].join('\n');
    const server = before(path, `[ "$1" = --version ] || sed -i ${shellQuote(edits)} *.yml`);
    const caught = [...Object.keys(MISREAD_SETTINGS), ...MISREAD_REPLIES];
    const spared = [
      'scraping/label-values-have-escapes',
      'scraping/one-sample-too-many-is-a-failed-scrape',
      'discovery/labeldrop-and-labelkeep-go-by-names',
      'rules/an-expression-is-listed-whole',
    ];
    const variables = { RECIPKG_TEST_PROMETHEUS: server };
    const runs = await Promise.all([run(variables, caught, SHORT_WAIT), run(variables, spared)]);
    expectCaught(t, runs.flat(), caught, spared);
  });

  test('that starts carelessly', async (t) => {
    const runs = Object.entries(CARELESS_STARTS).map(([id, code]) =>
      run({ RECIPKG_TEST_PROMETHEUS: before(path, `[ "$1" = --version ] || { ${code}; }`) }, [id], SHORT_WAIT),
    );
    expectCaught(t, (await Promise.all(runs)).flat(), Object.keys(CARELESS_STARTS));
  });

  test('that answers queries wrongly', async (t) => {
    const divert = `for word; do shift; case $word in --web.listen*) port=\${word##*:}; word=\${word%:*}:$inner;; esac
      set -- "$@" "$word"; done`;
    const checks = await runWithHttpFaults(
      prometheus,
      { path, serves: '[ "$1" != --version ]', divert },
      WRONG_QUERIES,
    );
    expectCaught(t, checks, Object.keys(WRONG_QUERIES));
    for (const { id, cases, failedCases } of checks) assert.ok(failedCases.length < cases, id);
  });

  test('whose promtool judges carelessly', async (t) => {
    for (const [id, code] of Object.entries(CARELESS_TOOLS)) {
      const variables = { RECIPKG_TEST_PROMETHEUS: path, RECIPKG_TEST_PROMTOOL: before(promtool.path, code) };
      const checks = await run(variables, [id]);
      expectCaught(t, checks, [id]);
      assert.ok(checks[0].failedCases.length < checks[0].cases, id);
    }
  });
});

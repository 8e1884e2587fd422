import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fuzzTarget, shellJoin } from '@recipkg-tests/core';
import { idsWith, paste, pinnedProgram, runWith, writeScript } from '@recipkg-tests/core/testing';
import prometheus from '../../src/index.js';

const { path: real, skip } = await pinnedProgram(prometheus);

/** The real server, after `before` has run in its folder. */
const server = (before, flags = '') =>
  writeScript(`[ "$1" = --version ] || { ${before}; }\nexec ${shellJoin([real])} "$@" ${flags}`);
const run = (candidate, ...ids) =>
  runWith(prometheus, { RECIPKG_TEST_PROMETHEUS: candidate }, { filter: ids.map((id) => `prometheus/${id}`) });

const shortSighted = server(':', '--query.lookback-delta=4m');

test('a shorter lookback fails, and the repro loads the data and shows it', { skip }, async () => {
  const [{ failures }] = await run(shortSighted, 'selectors/an-instant-takes-the-latest-sample-of-five-minutes');
  const { repro, expected, actual } = failures.find((failure) => failure.case.includes('at 749.999'));
  assert.deepEqual([expected, actual], ["a vector\ncourse{kind='early'} @749.999 975", 'an empty vector']);
  assert.match((await paste(repro)).stdout, /"result":\[\]\}\}\s*$/);
});

test('the fuzzer finds it and shrinks it, and finds nothing in upstream', { skip }, async () => {
  const fuzz = (candidate) => fuzzTarget(prometheus, { candidate, seed: 1, runs: 200, shrinkSeconds: 5 });
  assert.ok((await fuzz(shortSighted)).findings.length > 0);
  const { findings, summary } = await fuzz(server(':'));
  assert.deepEqual([findings, summary.compared], [[], 200]);
});

test('a server that forgets its log fails the checks of restarts', { skip }, async () => {
  const checks = await run(server('rm -rf data/wal data/chunks_head'), 'lifecycle/*survive*', 'lifecycle/sigterm*');
  assert.equal(idsWith('fail', checks).length, 4);
});

test('a server that mistakes a rule of relabelling fails just that check', { skip }, async () => {
  const careless = server("sed -i 's/action: lowercase/action: uppercase/' prometheus.yml");
  const ids = ['discovery/case-changes-and-hashmod-make-labels', 'discovery/keep-keeps-what-matches'];
  assert.deepEqual(idsWith('fail', await run(careless, ...ids)), [`prometheus/${ids[0]}`]);
});

test('an engine with flags of its own gets the queries, and skips what needs a configuration', { skip }, async () => {
  const flags = '--config.file=/dev/null --web.enable-remote-write-receiver --storage.tsdb.retention.time=100y';
  const candidate = `${shellJoin([real])} ${flags} --web.listen-address=127.0.0.1:{port} --storage.tsdb.path={dir}/x`;
  const ids = ['prometheus/functions/abs-maps-each-value', 'prometheus/scraping/an-empty-page-is-up'];
  const checks = await runWith(prometheus, {}, { candidate, filter: ids });
  assert.deepEqual([idsWith('pass', checks), idsWith('skip', checks)], [[ids[0]], [ids[1]]]);
});

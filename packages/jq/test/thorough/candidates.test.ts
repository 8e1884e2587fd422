import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { condaRoute, runTargets } from '@recipkg-tests/core';
import { idsWith, pinnedProgram, runWith, scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import jq from '../../src/index.js';

const other = (name, version) =>
  pinnedProgram({
    programs: {
      jq: { pinned: { pin: { name, version, routes: [condaRoute(`${name}=${version}`)] }, path: `bin/${name}` } },
    },
  });
const [upstream, old, jaq] = [await pinnedProgram(jq), await other('jq', '1.6'), await other('jaq', '2.3.0')];
const skip = upstream.skip || old.skip || jaq.skip;

function paste(command) {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', command], {
    env: { PATH: process.env.PATH, HOME: scratchFolder(), TMPDIR: scratchFolder() },
  });
  return [status, stdout.toString('latin1'), stderr.length > 0];
}

for (const [name, { path }] of [
  ['jq 1.6', old],
  ['jaq', jaq],
]) {
  test(`${name} fails with repros that show the difference, and skips only decnum`, { skip }, async () => {
    const filter = ['jq/strings/*trim*', 'jq/decnum', 'jq/modules', 'jq/arguments/*-agrees-*', 'jq/output/tab-*'];
    const checks = await runWith(jq, { RECIPKG_TEST_JQ: path }, { filter });
    assert.deepEqual(
      idsWith('skip', checks),
      checks.map(({ id }) => id).filter((id) => id.startsWith('jq/decnum/')),
    );
    const repros = checks.flatMap(({ failures }) => failures.slice(0, 2).map(({ repro }) => repro));
    assert.ok(repros.length > 20);
    for (const repro of repros) assert.notDeepEqual(paste(repro), paste(repro.replaceAll(path, upstream.path)), repro);
  });
}

test('generated cases follow a live reference', { skip }, async () => {
  const options = {
    candidate: old.path,
    filter: ['jq/strings/?trimstr-agrees-*', 'jq/conversion/{tonumber,toboolean}-agrees-*'],
    env: { PATH: process.env.PATH },
  };
  assert.ok((await runTargets([jq], options)).summary.fail > 0);
  const { summary, targets } = await runTargets([jq], { ...options, reference: writeScript(`exec ${old.path} "$@"`) });
  assert.deepEqual([summary.pass, summary.fail + summary.error], [8, 0]);
  assert.match(targets[0].warnings[0], /not jq 1\.8\.2/);
});

test('a candidate that only rewords its errors fails only wording checks', { skip }, async () => {
  const reworded = writeScript(
    `exec 3>&1; said=$(${upstream.path} "$@" 2>&1 >&3); code=$?; [ -z "$said" ] || echo oops >&2; exit $code`,
  );
  const failed = (await runWith(jq, { RECIPKG_TEST_JQ: reworded })).filter(({ status }) => status !== 'pass');
  assert.ok(failed.length > 0);
  assert.deepEqual(
    failed.filter(({ tags }) => !tags.includes('wording')).map(({ id }) => id),
    [],
  );
});

test(
  'the suite keeps to its budget of launches, on upstream and on a candidate that fails everything',
  { skip },
  async () => {
    const run = (candidate) => runTargets([jq], { candidate, env: { PATH: process.env.PATH } });
    const good = await run(upstream.path);
    assert.ok(good.summary.cases >= 25_000 && good.targets[0].launches <= 2.5 * jq.checks.length);
    for (const hopeless of ['false', writeScript(`${upstream.path} "$@" | sed '/<end>/!s/^/x/'; exit 0`)]) {
      assert.ok((await run(hopeless)).targets[0].launches <= 5.5 * jq.checks.length);
    }
  },
);

test('a jq that is right only inside a batch fails every recorded check', { skip }, async () => {
  const candidate = writeScript(`case "$*" in *'<end>'*|--*) exec ${upstream.path} "$@";; esac; echo '"wrong"'`);
  const checks = await runWith(jq, { RECIPKG_TEST_JQ: candidate }, { filter: ['jq/strings/?trimstr-agrees-*'] });
  assert.equal(checks.length, 4);
  assert.deepEqual(
    checks.filter(({ cases, failedCases }) => failedCases?.length !== cases),
    [],
  );
});

test('of a jq that hangs on an empty prefix, only cases that hang are failures', { skip }, async () => {
  const candidate = writeScript(`case "$*" in *'ltrimstr("")'*) exec sleep 600;; esac; exec ${upstream.path} "$@"`);
  const options = { filter: ['jq/strings/ltrimstr-agrees-on-edge-values'], timeoutSeconds: 2 };
  const [{ differences, skippedCases }] = await runWith(jq, { RECIPKG_TEST_JQ: candidate }, options);
  assert.deepEqual(
    [...new Set(differences.map(({ shape, step }) => `${shape} ${step.includes('ltrimstr("")')}`))],
    ['hangs true'],
  );
  assert.ok(skippedCases.length > 0);
});

test('a jq that exits with 0 after an error fails the batched checks that hold one', { skip }, async () => {
  const lenient = writeScript(`${upstream.path} "$@"; status=$?; [ $status = 5 ] || exit $status`);
  const checks = await runWith(jq, { RECIPKG_TEST_JQ: lenient }, { filter: ['jq/strings/*trim-agrees-on-odd-*'] });
  assert.deepEqual([checks.length > 2, idsWith('pass', checks)], [true, []]);
});

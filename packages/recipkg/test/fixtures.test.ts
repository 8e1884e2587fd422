import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { expectThat, HttpClient } from '@recipkg-tests/core';
import { runWith, scratchFolder } from '@recipkg-tests/core/testing';
import { Archive } from '../src/archive.js';
import { scenario } from '../src/bench.js';
import { goOffline, offline } from '../src/fixtures/offline.js';
import { history, NOTES } from '../src/fixtures/repositories.js';
import recipkg from '../src/index.js';
import { readTarball, writeTarball } from '../src/tarball.js';

const END = 'the end of the steps';

/** Runs steps with a shell as the candidate, so that they can look at what a candidate is given. Gives the repro. */
async function withShell(steps, candidate = 'sh -c') {
  const probe = scenario('fixtures/probe', async (bench) => {
    await steps(bench);
    expectThat(false, END, '');
  });
  const [{ failures, reason }] = await runWith({ ...recipkg, checks: [probe] }, { RECIPKG_TEST_CLI: candidate });
  assert.equal(failures[0]?.expected, END, reason ?? JSON.stringify(failures));
  return failures[0].repro;
}

function paste(repro) {
  const env = { PATH: process.env.PATH, TMPDIR: scratchFolder() };
  return spawnSync('sh', ['-c', repro], { env, encoding: 'utf8' });
}

test('a commit behind the tip can be fetched over HTTPS, and by the pasted repro with no server', async () => {
  const repro = await withShell(async (bench) => {
    const { host, older } = await bench.scope.use(history);
    bench.apply(host.setting);
    const fetch = `git -c protocol.allow=never -c protocol.https.allow=always fetch -q --depth=1`;
    const script = `git init -q -b main got && cd got && ${fetch} ${host.url('storage')} ${older}`;
    assert.equal(await bench.succeed(`! git ls-remote ${host.url('absent')}`), '');
    assert.equal(await bench.succeed(`${script} && git show FETCH_HEAD:NOTES.md`), NOTES.older);
  });
  const { status, stdout } = paste(repro);
  assert.equal(status, 0);
  assert.ok(stdout.endsWith(NOTES.older), stdout);
});

test('offline hides Git and nothing else, in the repro too', async () => {
  const repro = await withShell(async (bench) => {
    await bench.succeed('command -v git >/dev/null');
    await goOffline(bench);
    assert.equal(await bench.succeed('! command -v git && env printf hidden'), 'hidden');
  });
  assert.equal(paste(repro).stdout, 'hidden');
});

test('offline, the proxy hangs up', async () => {
  await withShell(async ({ scope }) => {
    const { env } = await scope.use(offline);
    const proxy = new HttpClient(scope, Number(new URL(env.HTTPS_PROXY).port));
    await assert.rejects(proxy.get('/'), ({ difference }) => /ECONNRESET|EPIPE/.test(difference.actual));
  });
});

test('tar reads the archives that we write', async () => {
  const name = `${'long-'.repeat(30)}name.md`;
  const input = await writeTarball([{ name, content: Buffer.from('Text.\n') }]);
  assert.equal(execFileSync('tar', ['-xzOf', '-', name], { input, encoding: 'utf8' }), 'Text.\n');
  await assert.rejects(readTarball(input.subarray(0, 40), 'short'), ({ difference }) => difference !== undefined);
});

test('an edited copy of an archive has the same files as the one that its repro makes', async () => {
  const packsWithTar = `sh -c 'cd "$1" && tar -czf "../$3" *'`;
  const repro = await withShell(async (bench) => {
    bench.write({ 'app/RECIPE.md': 'Kept.\n', 'app/A.md': 'Old.\n', 'app/B.md': 'Gone.\n' });
    const archive = await Archive.pack(bench, 'app');
    const name = await archive.copy('edited', { 'A.md': 'New.\n', 'B.md': null, 'C.md': 'Added.\n' });
    const files = (await readTarball(bench.read(name), name)).map((file) => `${file.name}:${file.content}`);
    assert.deepEqual(files.sort(), ['A.md:New.\n', 'C.md:Added.\n', 'RECIPE.md:Kept.\n']);
    bench.note(`mkdir seen && cd seen && tar -xzf ../${name} && grep . *`);
  }, packsWithTar);
  assert.equal(paste(repro).stdout, 'A.md:New.\nC.md:Added.\nRECIPE.md:Kept.\n');
});

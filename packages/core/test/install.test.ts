import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { commandCheck, condaRoute, downloadRoute, serveHttp } from '../src/index.js';
import { installedAt, installPin } from '../src/system/install/install.js';
import { scratchFolder, writeScript } from '../src/testing.js';
import { runToy } from './support.js';

const RELEASE = '#!/bin/sh\necho ok\n';
const saysOk = commandCheck('basics/says-ok', [{ args: [], stdout: 'ok\n' }]);
const withoutConda = () => ({ PATH: '', RECIPKG_TEST_CACHE: scratchFolder() });
const pinOf = (...routes) => ({ name: 'toy', version: '1.0.0', routes });
const pinned = (pin) => ({ programs: { toy: { variable: 'RECIPKG_TEST_TOY', pinned: { pin, path: 'bin/toy' } } } });

/** A release page on loopback that redirects to its file, as GitHub's does. */
async function releasePin(t, served = RELEASE) {
  const requests = [];
  const { origin } = await serveHttp({ defer: (close) => t.after(close) }, (request, reply) => {
    requests.push(request.url);
    if (request.url === '/release') reply.writeHead(302, { location: '/file' }).end();
    else reply.writeHead(served === undefined || served === null ? 404 : 200).end(served ?? '');
  });
  const file = { url: `${origin}/release`, sha256: createHash('sha256').update(RELEASE).digest('hex') };
  return {
    requests,
    pin: pinOf(condaRoute('toy=1.0.0'), downloadRoute('bin/toy', { [`${process.platform}-${process.arch}`]: file })),
  };
}

test('with no conda client, the release file is downloaded, verified and checked', async (t) => {
  const { pin } = await releasePin(t);
  const { first, target } = await runToy([saysOk], undefined, { upstream: true, env: withoutConda() }, pinned(pin));
  assert.deepEqual([first.status, target.programs[0].source], ['pass', 'pin']);
});

test('a release file with another digest is refused, and nothing is installed', async (t) => {
  const { pin } = await releasePin(t, `${RELEASE}# tampered\n`);
  const env = withoutConda();
  await assert.rejects(installPin(pin, env), /has the SHA-256 .* and the pin is/);
  assert.deepEqual(readdirSync(env.RECIPKG_TEST_CACHE), []);
});

test('with no route at all, a suite skips and says why, and the CLI refuses', async (t) => {
  const { pin } = await releasePin(t, null);
  const options = { upstream: true, env: withoutConda() };
  const { first } = await runToy([saysOk], undefined, options, pinned(pin));
  assert.equal(first.status, 'skip');
  assert.match(first.reason, /PATH has no micromamba or mamba or conda.*answered 404/);
  await assert.rejects(
    runToy([saysOk], undefined, { ...options, requirePins: true }, pinned(pin)),
    /cannot be installed/,
  );
});

test('two installs at once download once', async (t) => {
  const { pin, requests } = await releasePin(t);
  const env = withoutConda();
  const folders = await Promise.all([installPin(pin, env), installPin(pin, env)]);
  assert.deepEqual([folders[0], requests], [folders[1], ['/release', '/file']]);
  assert.equal(readFileSync(join(folders[0], 'bin/toy'), 'utf8'), RELEASE);
});

test('the remains of an interrupted install are replaced', async (t) => {
  const { pin } = await releasePin(t);
  const env = withoutConda();
  const folder = join(env.RECIPKG_TEST_CACHE, 'toy-1.0.0');
  mkdirSync(folder);
  writeFileSync(join(folder, 'half'), '');
  assert.equal(installedAt(pin, env), undefined);
  await installPin(pin, env);
  assert.deepEqual([existsSync(join(folder, 'half')), installedAt(pin, env)], [false, folder]);
});

test('a conda client that fails is an error with its output, and no reason to try another route', async (t) => {
  const { pin, requests } = await releasePin(t);
  const env = { ...withoutConda(), PATH: dirname(writeScript('echo "asked: $*"; exit 1', 'mamba')) };
  await assert.rejects(installPin(pin, env), /asked: create .*--override-channels --channel conda-forge toy==1\.0\.0/);
  assert.deepEqual(requests, []);
});

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { builtWith, commandCheck, condaRoute, downloadRoute, serveHttp } from '../src/index.js';
import { selectPrograms } from '../src/engine/selection/select.js';
import { installedAt, installPin } from '../src/system/install/install.js';
import { scratchFolder, writeScript } from '../src/testing.js';
import { runToy, toy } from './support.js';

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

const withBrokenConda = () => ({ ...withoutConda(), PATH: dirname(writeScript('echo "asked: $*"; exit 1', 'mamba')) });

test('after a conda client that fails the next route is tried, and each failure is told', async (t) => {
  const folder = await installPin((await releasePin(t)).pin, withBrokenConda());
  assert.equal(readFileSync(join(folder, 'bin/toy'), 'utf8'), RELEASE);
  await assert.rejects(
    installPin((await releasePin(t, null)).pin, withBrokenConda()),
    /asked: create .*--override-channels --channel conda-forge toy==1\.0\.0.*answered 404/s,
  );
});

/** A proxy on loopback. It tunnels only to loopback, and only if `allows`. */
async function proxy(t, allows) {
  const tunnels = [];
  const server = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.on('error', () => undefined);
    if (!allows) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const far = connect(url.split(':')[1], '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket.pipe(far.on('error', () => undefined)).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return { tunnels, address: `127.0.0.1:${server.address().port}` };
}

test('a download goes through the proxy, unless NO_PROXY names its host', async (t) => {
  const { pin } = await releasePin(t);
  const { tunnels, address } = await proxy(t, true);
  await installPin(pin, { ...withoutConda(), http_proxy: address, NO_PROXY: '127.0.0.1' });
  assert.equal(tunnels.length, 0);
  await installPin(pin, { ...withoutConda(), http_proxy: address });
  assert.ok(tunnels.length > 0);
});

test('a download that fails names the proxy without its password, or says how to set one', async (t) => {
  const { tunnels, address } = await proxy(t, false);
  const file = { url: `https://${address}/release`, sha256: '' };
  const pin = pinOf(downloadRoute('bin/toy', { [`${process.platform}-${process.arch}`]: file }));
  const env = { ...withoutConda(), HTTPS_PROXY: `http://ann:hunter2@${address}` };
  await assert.rejects(installPin(pin, env), /403.*the proxy is http:\/\/ann:\*\*\*@127/);
  assert.deepEqual(tunnels, [address]);
  await assert.rejects(installPin(pin, withoutConda()), /behind a proxy, set HTTPS_PROXY/);
});

test('a toolchain that is missing or too old comes from conda, and is named where there is none', async () => {
  const maker = (version) => `[ "$1" = --version ] && echo "maker ${version}" || echo ${version} > "$1/built"`;
  const build = ({ folder, run }, program) => run(program, [folder]);
  const pin = { ...pinOf(), ...builtWith({ name: 'maker', minimum: '1.78', conda: 'maker' }, build) };
  const conda = writeScript(`/bin/mkdir -p "$5/bin"; /bin/cp ${writeScript(maker('2.0'))} "$5/bin/maker"`, 'mamba');
  const envWith = (...programs) => ({ ...withoutConda(), PATH: programs.map(dirname).join(':') });
  const builder = async (...programs) =>
    readFileSync(join(await installPin(pin, envWith(...programs)), 'built'), 'utf8');
  const [old, recent] = ['1.9.0', '1.100.0'].map((version) => writeScript(maker(version), 'maker'));
  assert.deepEqual(
    [await builder(recent, conda), await builder(old, conda), await builder(conda)],
    ['1.100.0\n', '2.0\n', '2.0\n'],
  );
  await assert.rejects(builder(old), /needs maker 1\.78 or later, and .* is 1\.9\.0; and PATH has no micromamba/);
  const foreseen = async (...programs) =>
    (
      await selectPrograms(toy([saysOk], pinned(pin)), { upstream: true, env: envWith(...programs) }, () => false)
    ).missing.get('toy');
  assert.match(await foreseen(old), /cannot be built: it needs maker 1\.78 or later/);
  assert.match(await foreseen(old, conda), /a run installs it/);
});

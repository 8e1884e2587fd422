import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { check, eventually, expectEqual, HttpClient } from '../src/index.js';
import { withoutPassword } from '../src/system/text/url.js';
import { scratchFolder, writeScript } from '../src/testing.js';
import { runToy } from './support.js';

const launches = join(scratchFolder(), 'launches');
const server = writeScript(`#!${process.execPath}
  const args = process.argv.slice(2);
  require('fs').appendFileSync(${JSON.stringify(launches)}, args[0] + '\\n');
  if (args[0] === '--version') process.exit();
  console.log('a banner');
  require('http').createServer(({ url }, reply) => {
    if (url !== '/ready') console.log('asked for ' + url);
    reply.end(JSON.stringify({ args, cwd: process.cwd(), mode: process.env.MODE }));
  }).listen(args[0].replace(/.*:/, ''), '127.0.0.1');`);

async function start(scope, options = {}) {
  const service = await scope.startService({
    name: 'toy',
    command: ({ port }) => ({ args: [String(port), '--ours'], env: { MODE: 'test' } }),
    ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/ready')).status === 200,
    ...options,
  });
  return { service, http: new HttpClient(scope, service.port) };
}

const optedIn = { programs: { toy: { variable: 'RECIPKG_TEST_TOY', asWritten: true } } };
const written = `${server} --listen=127.0.0.1:{port} {dir}/data '\${dir}'`;
const refused = check('http/fails', async (context) => void (await (await start(context)).http.get('/x')).expect(404));

test('a command with {port} is started as written, by flag or by variable, and is not asked for its version', async () => {
  const sees = check('http/sees-its-arguments', async (context) => {
    const { service, http } = await start(context);
    await service.restart();
    const { args, cwd, mode } = JSON.parse((await http.get('/')).text);
    expectEqual([args, mode], [[`--listen=127.0.0.1:${service.port}`, `${cwd}/data`, '${dir}'], 'test'], 'its start');
  });
  const { first, target } = await runToy([sees], written, {}, optedIn);
  assert.equal(first.status, 'pass', JSON.stringify(first));
  assert.equal(target.programs[0].args[0], '--listen=127.0.0.1:{port}');
  const env = { ...process.env, RECIPKG_TEST_TOY: written };
  assert.equal((await runToy([sees], undefined, { env }, optedIn)).first.status, 'pass');
  assert.doesNotMatch(readFileSync(launches, 'utf8'), /--version|\{port\}/);
});

test('its repro starts it as written too', async () => {
  const { repro } = (await runToy([refused], written, {}, optedIn)).first.failures[0];
  const { stdout } = spawnSync('sh', ['-c', repro], { encoding: 'utf8', timeout: 60_000 });
  assert.match(stdout, /"args":\["--listen=127.0.0.1:\d+","\/[^"]+\/work\/data","\$\{dir\}"\]/);
});

test('checks that need arguments of ours are skipped with that reason, and only for such a command', async () => {
  const shared = (scope) => start(scope, { needsArgs: ['--ours', 'yes'] });
  const needy = [
    check('needs/a-flag', async (context) => void (await context.use(shared))),
    check('needs/two-ports', async (context) => void (await start(context, { ports: 2 }))),
    check('needs/a-launch', async (context) => void (await context.launch(['--version']))),
  ];
  const { checks } = await runToy(needy, written, {}, optedIn);
  assert.deepEqual(
    checks.map(({ status, reason }) => `${status} ${reason.split(', and')[0]}`),
    [
      'skip it needs our own start-up flags (--ours)',
      'skip it needs 2 ports',
      'skip it needs to launch the program with arguments of its own',
    ],
  );
  assert.equal((await runToy(needy, server, {}, optedIn)).report.summary.pass, 3);
});

for (const [candidate, options, rest, message] of [
  [written, {}, {}, /--candidate holds \{port\} and \{dir\}, but toy cannot be started as written/],
  [`${server} {dir}`, {}, optedIn, /but no \{port\}/],
  [`${server} {PORT}`, {}, optedIn, /in lower case/],
  ['http://ann:hunter2@127.0.0.1:1', {}, {}, /http:\/\/ann:\*\*\*@127.0.0.1:1 is a URL\. Give the command/],
  ['toy://127.0.0.1:1', {}, { connect: async () => '' }, /pass --connect toy:\/\/127.0.0.1:1$/],
  [undefined, { connect: 'toy://127.0.0.1:1' }, {}, /--connect does not work for toy/],
  [server, { connect: 'toy://127.0.0.1:1' }, { connect: async () => '' }, /Give one of them/],
]) {
  test(`refused: ${message.source}`, () => assert.rejects(runToy([refused], candidate, options, rest), message));
}

test('no spelling of a URL shows its password', () => {
  for (const url of [
    'r://:pw@h',
    'r://pw@h',
    'r://u:pw@pw@h:1/0',
    'r://u:pw/pw#pw@h',
    ':pw@h',
    'r://h?password=pw',
    'h:1,password=pw',
  ])
    assert.doesNotMatch(withoutPassword(url), /pw/, url);
  assert.equal(withoutPassword('redis://[::1]:6379/0'), 'redis://[::1]:6379/0');
});

test('a wrong reply shows only what the server logged during its case', async () => {
  const run = async (context) => {
    const { service, http } = await start(context);
    const ask = async (path, status) => {
      const reply = await http.get(path);
      await eventually(context, 'its log line', () => service.log.includes(path));
      reply.expect(status);
    };
    await context.case('first', () => ask('/first', 404));
    await context.case('second', () => ask('/second', 200));
    await context.case('third', () => ask('/third', 404));
  };
  const { first } = await runToy([{ id: 'http/logs', cases: 3, run }], server);
  assert.deepEqual(
    first.failures.map(({ log }) => log),
    ['toy:\nasked for /first', 'toy:\nasked for /third'],
  );
});

test('a helper on demand is installed for any candidate, and its checks are skipped when that fails', async () => {
  const env = { ...process.env, RECIPKG_TEST_CACHE: scratchFolder() };
  const outcome = async (route, candidate = server) => {
    const pinned = { pin: { name: 'aid', version: '1', routes: [route] }, path: 'aid', onDemand: true };
    const programs = { toy: {}, aid: { helper: 'optional', pinned } };
    const uses = check('aid/is-there', async (context) => void context.program('aid'), { needs: ['toy', 'aid'] });
    const { first } = await runToy([uses], candidate || undefined, { env, requirePins: true }, { programs });
    return `${first.status} ${first.reason}`;
  };
  const works = async ({ folder }) => writeFileSync(join(folder, 'aid'), '#!/bin/sh\n', { mode: 0o755 });
  assert.match(await outcome(assert.fail, ''), /^skip no toy was selected/);
  assert.match(await outcome(({ unavailable }) => unavailable('no npm')), /^skip .*no npm.*recipkg-tests install toy/);
  assert.match(await outcome(() => Promise.reject(new Error('offline'))), /^skip .*offline.*recipkg-tests install toy/);
  assert.match(await outcome(works), /^pass/);
  rmSync(join(env.RECIPKG_TEST_CACHE, 'aid-1/aid'));
  assert.match(await outcome(works), /^skip .*is gone\. Delete/);
});

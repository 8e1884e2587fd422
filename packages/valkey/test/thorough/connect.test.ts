import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort, fuzzTarget, runTargets, shellJoin } from '@recipkg-tests/core';
import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import { placesOfNames } from '../../src/connect/harmless.js';
import valkey from '../../src/index.js';
import { Connection } from '../../src/resp/connection.js';
import { itemsOf } from '../../src/resp/reply.js';
import { parseStep, wordsOf } from '../../src/transcripts/step.js';
import { notPassing, runOn } from '../support.js';

const { path, skip } = await pinnedProgram(valkey);
const PATH = `${dirname(path)}:${process.env.PATH}`;

/** A server of the test's own, as a user would have running. */
async function serve(t, args = [], password = '') {
  const port = await freePort();
  const login = password ? ['--requirepass', password] : [];
  const all = ['--port', port, '--bind', '127.0.0.1', '--save', '', ...login, ...args];
  const server = spawn(path, all, { cwd: scratchFolder(), stdio: 'ignore' });
  t.after(() => server.kill('SIGKILL'));
  const options = { env: password ? { REDISCLI_AUTH: password } : {}, encoding: 'utf8', stdio: 'pipe' };
  const cli = (...words) => execFileSync(join(dirname(path), 'valkey-cli'), ['-p', port, ...words], options).trim();
  for (const deadline = Date.now() + 30_000; ; await pause(20)) {
    try {
      cli('PING');
      const url = `redis://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`;
      return { port, url, cli, keyspace: () => cli('INFO', 'keyspace').match(/^db\d+:keys=\d+/gm) ?? [] };
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const run = (connect, ids, options = {}) =>
  runTargets([valkey], { connect, filter: ids.map((id) => `valkey/${id}`), ...options });

test('the guard knows every key that upstream finds in a recorded command', { skip }, async (t) => {
  const folder = new URL('../../recordings/', import.meta.url);
  const rows = readdirSync(folder).flatMap(
    (name) => readFileSync(new URL(name, folder), 'utf8').match(/^\[\[\[.*/gm) ?? [],
  );
  const lines = new Set(rows.flatMap((row) => JSON.parse(row)[0].map(([line]) => line)));
  const commands = [...lines].map((line) => wordsOf(parseStep(line))).filter(placesOfNames);
  const patience = { timeoutMs: 60_000, signal: new AbortController().signal, runaway: assert.fail };
  const connection = new Connection({ port: (await serve(t)).port }, patience);
  let keys = 0;
  for (const words of commands) {
    const confined = placesOfNames(words).map((place) => words[place]);
    for (const { text } of itemsOf(await connection.call(['COMMAND', 'GETKEYS', ...words], 'GETKEYS'))) {
      assert.ok(confined.includes(text), `${text} in ${words.join(' ')}`);
      keys += 1;
    }
  }
  connection.close();
  assert.ok(keys > 5000, String(keys));
});

test('a run leaves keys that others write meanwhile, and none of its own', { skip }, async (t) => {
  const { url, cli, keyspace } = await serve(t, [], 'p@ss/wörd');
  const theirs = ['k', 'a', 'n', 'l', '@str', ''];
  const onTarget = () => cli('MSET', ...theirs.flatMap((key) => [key, 'theirs']));
  const topics =
    'connection keys values expiry scans transactions pubsub blocking acl persistence replication protocol';
  const report = await run(url, [...topics.split(' '), 'clients', 'cluster'], { onTarget });
  const { checks, warnings, programs } = report.targets[0];
  assert.deepEqual([notPassing(checks).filter((line) => !line.startsWith('skip ')), warnings], [[], []]);
  assert.ok(report.summary.pass > 50, JSON.stringify(report.summary));
  for (const { id, status, reason } of checks) {
    if (/flush(db|all)|\/(acl|persistence|replication|clients)\//.test(id)) assert.equal(status, 'skip', id);
    if (status === 'skip') assert.match(reason, /Use --candidate/, id);
  }
  assert.deepEqual([keyspace(), cli('MGET', ...theirs)], [['db0:keys=6'], theirs.map(() => 'theirs').join('\n')]);
  // Upstream counts a CONFIG GET of its own at start-up.
  assert.doesNotMatch(
    cli('INFO', 'commandstats'),
    /cmdstat_(flush|config.(?!get:)|acl|eval|script|swapdb|replicaof|save|scan)/,
  );
  assert.match(programs[0].version, /valkey_version:\d/);
  assert.doesNotMatch(JSON.stringify(report), /wörd|w%C3%B6rd/);
});

test('an interrupted run removes its keys, without KEYS too', { skip }, async (t) => {
  const { url, keyspace } = await serve(t, ['--rename-command', 'KEYS', '']);
  const interrupt = new AbortController();
  let midway;
  const onCheck = () => {
    midway ??= keyspace();
    interrupt.abort();
  };
  const report = await run(url, ['sets'], { signal: interrupt.signal, onCheck });
  assert.deepEqual([report.complete, midway.length, keyspace()], [false, 1, []]);
});

test('a failure removes its keys, and so does its repro', { skip }, async (t) => {
  const { url, cli, keyspace } = await serve(t, ['--rename-command', 'SCARD', ''], 'hunter2');
  const { targets } = await run(url, ['sets/scard-*']);
  const { repro } = targets[0].checks[0].failures.find((failure) => failure.repro.includes('SADD'));
  assert.deepEqual(keyspace(), []);
  cli('SET', '@set', 'theirs');
  const paste = (env) => spawnSync('sh', ['-c', repro], { env: { PATH, ...env }, encoding: 'utf8', timeout: 60_000 });
  assert.match(paste({}).stderr, /REDISCLI_AUTH/);
  assert.match(paste({ REDISCLI_AUTH: 'hunter2' }).stdout, /^\(integer\) \d+\n[^]*unknown command 'SCARD'/);
  assert.deepEqual(keyspace(), ['db0:keys=1']);
});

test('a server that holds a key, or that we could not leave as it was, is refused untouched', { skip }, async (t) => {
  const without = (...names) => names.flatMap((name) => ['--rename-command', name, '']);
  for (const args of [[], without('INFO'), without('INFO', 'DBSIZE')]) {
    const { url, cli } = await serve(t, ['--databases', '32', ...args]);
    cli('-n', '21', 'SET', 'k', 'theirs');
    await assert.rejects(run(url, ['values']), /holds keys, in database 21/);
    assert.equal(cli('-n', '21', 'GET', 'k'), 'theirs');
  }
  await assert.rejects(
    run((await serve(t, without('DBSIZE', 'KEYS'))).url, ['values']),
    /does not show that it is empty/,
  );
  await assert.rejects(run((await serve(t, without('DEL'))).url, ['values']), /our keys could not be removed/);
  const { url, port } = await serve(t, [], 'hunter2');
  await assert.rejects(run(`redis://127.0.0.1:${port}`, ['values']), /wants a password/);
  await assert.rejects(run(url.replace('2@', '3@'), ['values']), /:\*\*\*@127.* refuses the login \(WRONGPASS\)/);
  await assert.rejects(fuzzTarget(valkey, { connect: url }), /fuzz does not take --connect/);
});

test('recorded cases of a running server follow a reference', { skip }, async (t) => {
  const args = ['--rename-command', 'SCARD', ''];
  const report = await run((await serve(t, args)).url, ['sets/scard-*'], { reference: shellJoin([path, ...args]) });
  assert.deepEqual(notPassing(report.targets[0].checks), []);
});

test('a server that is started as written skips only what needs our flags', { skip }, async () => {
  const written = `${shellJoin([path])} --bind 127.0.0.1 --port {port} --dir {dir}`;
  const ids = ['values', 'transactions', 'persistence', 'replication', 'acl/requirepass-*', 'cluster/slots-*'];
  for (const { id, status, reason } of await runOn(written, ids)) {
    if (/\/(values|transactions)\//.test(id)) assert.equal(status, 'pass', id);
    else assert.match(`${status} ${reason}`, /^skip it needs our own start-up flags \(--/, id);
  }
});

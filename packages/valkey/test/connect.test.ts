import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { freePort, runTargets } from '@recipkg-tests/core';
import { confined, Guard } from '../src/connect/guard.js';
import { parseRemote } from '../src/connect/url.js';
import valkey from '../src/index.js';
import { encodeCommand } from '../src/resp/reply.js';
import { splitLine } from '../src/resp/words.js';

const connect = (url) => runTargets([valkey], { connect: url, filter: ['valkey/values'] });

test('every key, channel and pattern gets the prefix, and nothing else does', () => {
  for (const sent of [
    'set ~k k',
    'MSET ~a 1 ~b 2 ~c',
    'BLPOP ~a ~b 0',
    'ZUNIONSTORE ~d 2 ~a ~b WEIGHTS 1 2',
    'ZUNION 9223372036854775807 ~a ~WITHSCORES',
    'LMPOP 1.0 ~a LEFT',
    'MSETEX 2 ~a 1 ~b 2 EX 5',
    'SORT ~k BY ~w* GET # GET ~STORE store ~#',
    'GEORADIUSBYMEMBER ~k STORE 1 m STOREDIST ~d',
    'XREADGROUP GROUP STREAMS ann STREAMS ~a ~b > >',
    'KEYS ~*',
    'PSUBSCRIBE ~* ~n*',
    'PUBSUB CHANNELS ~*',
  ]) {
    assert.equal(confined(sent.replaceAll('~', '').split(' '), '~').words.join(' '), sent);
  }
});

test('what could reach further is never sent, even behind a harmless command', () => {
  const commands = `FLUSHALL|flushdb|SWAPDB 0 1|CONFIG SET save ""|SHUTDOWN|REPLICAOF NO ONE|DEBUG RELOAD|SAVE|SCAN 0|RANDOMKEY
EVAL "return 1" 0|FCALL f 0|SCRIPT FLUSH|ACL SETUSER ann|CLIENT KILL TYPE normal|CLIENT PAUSE 1|CLIENT|AUTH x|HELLO 3 AUTH a b
RESTORE k 0 x|MIGRATE|MONITOR|PUBSUB CHANNELS|MEMORY PURGE|CLIENT TRACKING ON REDIRECT 1|RESET|A-COMMAND-OF-TOMORROW|""`;
  const writes = commands.split(/[|\n]/).map((line) => encodeCommand(splitLine(line)));
  for (const bytes of [...writes, 'FLUSHALL\r\n', '*1\r\n$8\r\nFLUSH', '*1\r\n+FLUSHALL\r\n', '*0\r\n']) {
    const guard = new Guard('~', ['AUTH', 'pw'], () => undefined);
    assert.throws(() => guard.outgoing(encodeCommand(['PING']) + bytes), { name: 'Skipped' }, bytes);
  }
});

test('a URL gives a host, a port and a login', () => {
  const parsed = (url) => Object.values(parseRemote({ url, path: '' }));
  assert.deepEqual(parsed('redis://127.0.0.1'), ['127.0.0.1', 6379, '', '']);
  assert.deepEqual(parsed('valkey://ann:p%40%2F@[::1]:7/0'), ['::1', 7, 'ann', 'p@/']);
});

test('a bad URL is refused with the remedy, and without its password', async () => {
  for (const [url, message] of [
    ['', /Write redis:\/\/HOST:PORT/],
    ['127.0.0.1:1', /Write redis:\/\/HOST:PORT/],
    ['http://:hunter2@127.0.0.1:1', /no such URL/],
    ['rediss://:hunter2@127.0.0.1:1', /TLS is not supported/],
    ['redis://:hunter2@127.0.0.1:99999', /no such URL/],
    ['redis://:hunter2/x@127.0.0.1:1', /percent-encoded/],
    ['redis://:hunter2%@127.0.0.1:1', /stray %/],
    ['redis://hunter2@127.0.0.1:1', /no password after a colon/],
    ['redis://127.0.0.1:1/3', /Leave out the number/],
    ['redis://127.0.0.1:1?password=hunter2', /nothing may follow/],
    ['redis://', /lacks a host/],
  ]) {
    await assert.rejects(connect(url), (error) => message.test(error.message) && !/hunter2/.test(error.message), url);
  }
});

test('a port where nothing speaks RESP is refused', async () => {
  await assert.rejects(
    connect(`redis://127.0.0.1:${await freePort()}`),
    /does not answer: no connection \(ECONNREFUSED/,
  );
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  await assert
    .rejects(connect(`redis://127.0.0.1:${server.address().port}`), /speaks RESP without TLS/)
    .finally(() => server.close());
});

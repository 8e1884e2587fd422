import { eventually, expectThat, topic } from '@recipkg-tests/core';
import { itemsOf, textOf } from '../resp/reply.js';
import type { Client } from '../server/client.js';
import { scenario } from '../server/scenario.js';
import { recorded } from '../transcripts/recorded.js';
import { expand } from '../transcripts/templates.js';
import { withExpiries } from '../transcripts/variations.js';

/** The server's clock is ours, but it may read it a moment early or round it. */
const SLACK_MS = 5;

/** Requires `line` to leave 77 s, less only the time that has really passed. */
async function expectLife(client: Client, line: string): Promise<void> {
  const started = Date.now();
  await client.call(line);
  const left = await client.integer('PTTL k', 1, 77_000);
  const least = 77_000 - (Date.now() - started) - SLACK_MS;
  expectThat(left >= least, `from ${least} to 77000 ms left after ${line}`, left);
}

/** A server may empty such a key on the way, and so lose its expiry. */
const ONTO_ITSELF = [
  '{LMOVE @list1 @list1 LEFT RIGHT|BLMOVE @list1 @list1 {LEFT|RIGHT} LEFT 0|RPOPLPUSH @list1 @list1|BRPOPLPUSH @list1 @list1 0}',
  '{SMOVE @set1 @set1 a|S{UNION|INTER|DIFF}STORE @set1 @set1|SORT @list1 ALPHA STORE @list1|LSET @list1 0 y}',
  '{Z{UNION|INTER|DIFF}STORE @zset1 1 @zset1|ZRANGESTORE @zset1 @zset1 0 -1|ZADD @zset1 2 a|ZINCRBY @zset1 1 a}',
  '{BITOP NOT @bits @bits|HSET @hash1 a 2|XADD @stream1 MAXLEN 0 6-0 f v}',
];

export default topic('expiry', [
  recorded('rewriting-a-key-from-itself-keeps-or-clears-the-expiry', () =>
    ONTO_ITSELF.flatMap(expand).flatMap(withExpiries),
  ),
  scenario('conditional-writes-keep-or-clear-the-expiry', async (client) => {
    await client.expect('GET k => nil', 'PTTL k => :-2', 'SET k one PX 600000 NX => +OK');
    const first = await client.integer('PTTL k', 1, 600_000);
    await client.expect('SET k two NX => nil', "GET k => 'one'", 'SET k two XX KEEPTTL => +OK', "GET k => 'two'");
    await client.integer('PTTL k', 1, first);
    await client.expect('SET k three => +OK', 'PTTL k => :-1', 'SET other v XX => nil', 'EXISTS other => :0');
  }),
  scenario('a-relative-expiry-is-exact-to-the-millisecond', async (client) => {
    const lines = ['SET k v EX 77', 'SET k v PX 77000', 'SETEX k 77 v', 'PSETEX k 77000 v', 'EXPIRE k 77'];
    for (const line of [...lines, 'PEXPIRE k 77000', 'GETEX k EX 77', 'GETEX k PX 77000']) {
      await client.expect('SET k v => +OK');
      await expectLife(client, line);
    }
  }),
  scenario('ttl-rounds-to-the-nearest-second', async (client) => {
    for (const life of [77_400, 77_950]) {
      await client.expect(`SET k v PX ${life} => +OK`);
      const most = await client.integer('PTTL k', 1, life);
      const seconds = await client.integer('TTL k', 1, Math.round(most / 1000));
      await client.integer('PTTL k', 1, seconds * 1000 + 500);
    }
  }),
  scenario('httl-rounds-to-the-nearest-second', async (client) => {
    const left = async (command: string): Promise<number> =>
      Number(textOf(itemsOf(await client.call(`${command} h FIELDS 1 f`))[0]));
    for (const life of [77_400, 77_950]) {
      await client.expect('HSET h f v => :1', `HPEXPIRE h ${life} FIELDS 1 f => [:1]`);
      const [before, seconds, after] = [await left('HPTTL'), await left('HTTL'), await left('HPTTL')];
      const [least, most] = [Math.round(after / 1000), Math.round(before / 1000)];
      expectThat(seconds >= least && seconds <= most, `HTTL gives from ${least} to ${most}`, seconds);
      await client.expect('DEL h => :1');
    }
  }),
  scenario('a-key-lives-until-its-time-and-no-longer', async (client, { context }) => {
    const earliest = Date.now() + 300 - SLACK_MS;
    await client.expect('SET k v PX 300 => +OK');
    const latest = Date.now() + 300 + SLACK_MS;
    const look = async (): Promise<{ alive: boolean; asked: number; answered: number }> => {
      const asked = Date.now();
      return { alive: (await client.integer('EXISTS k', 0, 1)) === 1, asked, answered: Date.now() };
    };
    const last = await eventually(context, 'the key is gone', look, ({ alive, asked }) => !alive || asked > latest);
    expectThat(!last.alive, 'the key is gone after 300 ms', `alive ${last.asked - latest} ms later`);
    expectThat(last.answered >= earliest, 'the key lives for 300 ms', `gone ${earliest - last.answered} ms early`);
  }),
  scenario('an-expired-key-is-absent-to-every-command', async (client) => {
    const probes = [
      ...['GET $ => nil', 'EXISTS $ => :0', 'TYPE $ => +none', 'TTL $ => :-2', 'DEL $ => :0', 'STRLEN $ => :0'],
      ...['MGET $ => [nil]', 'KEYS $ => []', 'PERSIST $ => :0', 'EXPIRE $ 100 => :0', 'RENAME $ other => -ERR'],
      ...['SETNX $ v => :1', 'SET $ v XX => nil', 'INCR $ => :1', 'APPEND $ x => :1', 'RPUSH $ x => :1'],
      ...['SADD $ x => :1', 'HSET $ f v => :1', 'ZADD $ 1 x => :1', 'LLEN $ => :0', 'SUNION $ => []'],
    ];
    // One key each, since the first look at an expired key may be what removes it.
    for (const index of probes.keys()) await client.expect(`SET k${index} 41 PX 20 => +OK`);
    await client.expect('SET clock v PX 30 => +OK');
    await client.eventually('GET clock => nil');
    for (const [index, probe] of probes.entries()) {
      await client.expect(probe.replace('$', `k${index}`));
      await client.integer(`TTL k${index}`, -2, -1);
    }
  }),
  scenario('untouched-keys-expire-by-themselves', async (client) => {
    await client.expect('SET a v PX 20 => +OK', 'SET b v PX 20 => +OK', 'SET lasting v => +OK');
    await client.eventually('DBSIZE => :1');
  }),
  scenario('a-replaced-expiry-no-longer-fires', async (client, stage) => {
    const lines = ['SET a 1 PX 20', 'SET a 2', 'SET b 1 PX 20', 'PERSIST b', 'SET c 1 PX 20', 'EXPIRE c 1000'];
    const more = ['SET d 1 PX 20', 'DEL d', 'SET d 2', 'SET clock v PX 150'];
    // In a transaction, no key can expire between two of these.
    const session = stage.session();
    await session.expect('MULTI => +OK', ...[...lines, ...more].map((line) => `${line} => +QUEUED`));
    await session.call('EXEC');
    await client.eventually('GET clock => nil');
    await client.expect("MGET a b c d => ['2', '1', '1', '2']");
  }),
  scenario('hash-fields-expire-one-by-one', async (client) => {
    await client.expect('HSET h a 1 b 2 => :2', 'HPEXPIRE h 20 FIELDS 1 a => [:1]');
    await client.eventually("HGETALL h => ['b', '2']", 'HLEN h => :1');
    await client.expect('HPEXPIRE h 20 FIELDS 1 b => [:1]');
    await client.eventually('EXISTS h => :0');
  }),
]);

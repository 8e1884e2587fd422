import { expectEqual, expectThat, readOutput, topic } from '@recipkg-tests/core';
import { render } from '../resp/reply.js';
import type { Client } from '../server/client.js';
import { covering, scenario, staged } from '../server/scenario.js';

export const SNAPSHOTS = ['--dir', '.', '--save', ''];
export const AOF = [...SNAPSHOTS, '--appendonly', 'yes', '--appendfsync', 'always'];

const WRITE = ['SET s "a\\x00\\xff\\r\\n" => +OK', 'HSET h f 1 g 2 => :2', 'SET gone v => +OK', 'DEL gone => :1'];
const READ = ["GET s => 'a\\x00\\xff\\x0d\\x0a'", "HGETALL h => ['f', '1', 'g', '2']", 'EXISTS gone => :0'];

const WRITE_EVERY_TYPE = [
  'RPUSH l b a b => :3',
  'SADD t a 1 => :2',
  'ZADD z 0.1 a -inf b => :2',
  'INCRBY n 7 => :7',
  "XADD x 1-1 f v => '1-1'",
  'XGROUP CREATE x g 0 => +OK',
  "XREADGROUP GROUP g ann STREAMS x > => [['x', [['1-1', ['f', 'v']]]]]",
  'SET dated v PXAT 4102444800123 => +OK',
  'SET far v => +OK',
  'MOVE far 3 => :1',
];
const READ_EVERY_TYPE = [
  "LRANGE l 0 -1 => ['b', 'a', 'b']",
  "SMEMBERS t => ['1', 'a']",
  "GET n => '7'",
  "ZRANGE z 0 -1 WITHSCORES => ['b', '-inf', 'a', '0.1']",
  "XRANGE x - + => [['1-1', ['f', 'v']]]",
  "XPENDING x g => [:1, '1-1', '1-1', [['ann', '1']]]",
  'PEXPIRETIME dated => :4102444800123',
  'EXISTS far => :0',
  'SELECT 3 => +OK',
  "GET far => 'v'",
];

function awaitInfo(client: Client, pattern: RegExp): Promise<void> {
  return client.poll('INFO persistence', pattern.source, (info) => info.type === 'bulk' && pattern.test(info.text));
}

export default topic('persistence', [
  scenario(
    'a-snapshot-survives-a-restart',
    async (client, stage) => {
      await client.expect(...WRITE, 'SAVE => +OK', 'SET late v => +OK');
      await stage.stop();
      await (await stage.resume()).expect(...READ, 'EXISTS late => :0');
    },
    SNAPSHOTS,
  ),
  scenario(
    'a-snapshot-holds-every-type',
    async (client, stage) => {
      await client.expect(...WRITE_EVERY_TYPE, 'SAVE => +OK');
      await stage.kill();
      await stage.resume();
      await stage.session().expect(...READ_EVERY_TYPE);
    },
    SNAPSHOTS,
  ),
  covering(
    ['BGSAVE'],
    scenario(
      'a-background-snapshot-survives-a-kill',
      async (client, stage) => {
        await client.expect(...WRITE, 'BGSAVE => +Background saving started');
        await awaitInfo(client, /rdb_bgsave_in_progress:0/);
        await stage.kill();
        await (await stage.resume()).expect(...READ);
      },
      SNAPSHOTS,
    ),
  ),
  scenario(
    'a-clean-stop-saves-when-save-points-are-set',
    async (client, stage) => {
      await client.expect(...WRITE);
      await stage.stop();
      await (await stage.resume()).expect(...READ);
    },
    ['--dir', '.', '--save', '3600 1'],
  ),
  staged('nothing-is-kept-when-both-are-off', async (stage) => {
    await stage.client(await stage.start({ args: SNAPSHOTS })).expect(...WRITE);
    await stage.stop();
    await (await stage.resume()).expect('EXISTS s h => :0');
  }),
  staged('the-append-only-file-survives-a-restart', async (stage) => {
    const server = await stage.start({ args: AOF });
    await stage.client().expect(...WRITE);
    await stage.stop();
    const snapshot = readOutput(server.service.workspace, 'dump.rdb');
    expectThat(!snapshot, 'no dump.rdb, since snapshots are off', `one of ${snapshot?.length ?? 0} bytes`);
    await (await stage.resume()).expect(...READ, "CONFIG GET appendonly => ['appendonly', 'yes']");
  }),
  scenario(
    'acknowledged-writes-survive-sigkill',
    async (client, stage) => {
      await client.expect("CONFIG GET appendfsync => ['appendfsync', 'always']", ...WRITE);
      await stage.kill();
      await (await stage.resume()).expect(...READ, 'INCR second => :1');
      await stage.kill();
      await (await stage.resume()).expect(...READ, "GET second => '1'");
    },
    AOF,
  ),
  scenario(
    'the-append-only-file-holds-every-type',
    async (client, stage) => {
      await client.expect(...WRITE_EVERY_TYPE);
      await stage.kill();
      await stage.resume();
      await stage.session().expect(...READ_EVERY_TYPE);
    },
    AOF,
  ),
  scenario(
    'replaying-repeats-results-and-not-dice-or-clocks',
    async (client, stage) => {
      await client.expect('SADD t a b c d e f g h i j k l m n o p => :16', 'SET k v EX 1000 => +OK');
      await client.strings('SPOP t 8');
      const left = (await client.strings('SMEMBERS t')).sort();
      const id = await client.string('XADD x * f v');
      const date = await client.integer('PEXPIRETIME k', 1, Number.MAX_SAFE_INTEGER);
      await stage.kill();
      const again = await stage.resume();
      expectEqual((await again.strings('SMEMBERS t')).sort(), left, 'the members that SPOP left');
      await again.integer('PEXPIRETIME k', date, date);
      expectEqual(
        render(await again.call('XRANGE x - +')),
        `[['${id}', ['f', 'v']]]`,
        'the entry with an automatic id',
      );
    },
    AOF,
  ),
  covering(
    ['BGREWRITEAOF'],
    scenario(
      'a-rewrite-keeps-earlier-and-later-writes',
      async (client, stage) => {
        await client.expect(...WRITE, 'INCR n => :1', 'BGREWRITEAOF => +Background append only file rewriting started');
        await client.expect('INCR n => :2');
        await awaitInfo(client, /aof_rewrite_in_progress:0/);
        await client.expect('INCR n => :3');
        await stage.kill();
        await (await stage.resume()).expect(...READ, "GET n => '3'");
      },
      AOF,
    ),
  ),
]);

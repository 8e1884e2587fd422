import { expectThat, topic, type Check } from '@recipkg-tests/core';
import { render, type Reply } from '../resp/reply.js';
import type { Client } from '../server/client.js';
import { scenario, type Stage } from '../server/scenario.js';
import { table } from '../transcripts/table.js';

function blockedClients(info: Reply): string | undefined {
  return info.type === 'bulk' ? /^blocked_clients:(\d+)/m.exec(info.text)?.[1] : undefined;
}

async function awaitBlocked(client: Client, count: number): Promise<void> {
  // A shared server counts the clients of others too.
  const info = client.server.isShared ? undefined : await client.connection.call(['INFO', 'clients'], 'INFO clients');
  if (!info || blockedClients(info) === undefined) {
    // A server that does not tell has had time enough once a later command has blocked and timed out.
    await client.expect('BLPOP never 0.3 => nil-array');
  } else {
    const field = `blocked_clients:${count}`;
    await client.poll('INFO clients', field, (info) => blockedClients(info) === String(count), field);
  }
}

/** A new connection that is waiting in `line`, as the `count`th to do so. */
async function blocked(stage: Stage, client: Client, line: string, count = 1): Promise<Client> {
  const waiter = stage.session();
  waiter.send(line);
  await awaitBlocked(client, count);
  return waiter;
}

/** `wait` is a step whose reply comes only after the first of `steps`. */
function wakes(id: string, wait: string, ...steps: string[]): Check {
  return scenario(id, async (client, stage) => {
    const [line = '', reply = ''] = wait.split(' => ');
    const waiter = await blocked(stage, client, line);
    await client.expect(...steps.slice(0, 1));
    await waiter.receives(reply);
    await client.expect(...steps.slice(1));
  });
}

const WAITING = '(until blocked_clients:1) INFO clients';
/** B waits in that command. Whoever waited in the last case has gone by then. */
const waiting = (line: string): string => `(until blocked_clients:0) INFO clients ; B: (send) ${line} ; ${WAITING}`;

const wakers = table(
  [
    [
      'whatever-makes-the-key-wakes-its-waiter',
      `${waiting('BLPOP @none 0')} ; {LMOVE @list @none LEFT LEFT|RPOPLPUSH @list @none|SORT @nums STORE @none|COPY @list @none|RENAMENX @list @none|(keep dump) DUMP @list ; RESTORE @none 0 $dump|(script) RPUSH @none a|MULTI ; RPUSH @none a ; LPUSH @none b ; EXEC} ; B: (next)`,
      `${waiting('BZPOPMIN @none 0')} ; {ZINCRBY @none 2 a|Z{UNION|INTER|DIFF}STORE @none 1 @zset|ZRANGESTORE @none @zset 1 2|GEOADD @none 1 1 a|COPY @zset @none|RENAME @zset @none} ; B: (next)`,
      `${waiting('XREAD {|COUNT 1} BLOCK 0 STREAMS @other @none 0 0')} ; {COPY @stream @none|RENAME @stream @none|MULTI ; XADD @none 1-1 a 1 ; XADD @none 2-1 b 2 ; EXEC} ; B: (next)`,
      `${waiting('BLPOP @none @none 0')} ; RPUSH @none a b ; B: (next) ; LLEN @none`,
    ],
    [
      'a-waiter-is-woken-only-by-what-it-waits-for',
      `${waiting('BLPOP @none 0')} ; {SELECT 1 ; RPUSH @none x ; SELECT 0|ZADD @none 1 x ; DEL @none|LPUSHX @none x} ; RPUSH @none a ; B: (next)`,
      `B: SELECT 2 ; ${waiting('BLPOP @list 0')} ; {MOVE @list 2|COPY @list @list DB 2} ; B: (next)`,
      `${waiting('XREAD BLOCK 0 STREAMS @stream1 {$|7-0}')} ; {XADD @stream1 6-0 f v|XDEL @stream1 5-0|DEL @stream1} ; XADD @stream1 8-0 g w ; B: (next)`,
    ],
    [
      'a-wait-that-cannot-end-well-ends-in-an-error',
      `${waiting('{BLMOVE @none @str LEFT LEFT|BRPOPLPUSH @none @str} 0')} ; RPUSH @none a ; B: (next) ; LRANGE @none 0 -1`,
      `XGROUP CREATE @stream g $ ; ${waiting('XREADGROUP GROUP g ann BLOCK 0 STREAMS @stream >')} ; {DEL @stream|SET @stream v|RENAME @stream @dest} ; B: (next)`,
    ],
    [
      'a-woken-consumer-owns-what-it-got',
      `XGROUP CREATE @stream g $ ; ${waiting('XREADGROUP GROUP g ann {|NOACK|COUNT 1} BLOCK 0 STREAMS @stream >')} ; MULTI ; XADD @stream 11-0 a 1 ; XADD @stream 12-0 b 2 ; EXEC ; B: (next) ; XPENDING @stream g`,
    ],
  ],
  { server: 'per check' },
);

const timeouts = table([
  [
    'a-short-timeout-gives-a-null',
    '{BLPOP @none|BRPOP @none|BZPOPMIN @none|BZPOPMAX @none|BLMOVE @none @dest LEFT LEFT|BRPOPLPUSH @none @dest} {0.001|1e-3}',
    '{BLMPOP 0.001 1 @none LEFT|BZMPOP 0.001 1 @none MIN|XREAD BLOCK 1 STREAMS @none 0}',
    'XGROUP CREATE @stream g $ ; XREADGROUP GROUP g ann BLOCK 1 STREAMS @stream {>|0}',
  ],
]);

export default topic('blocking', [
  ...wakers,
  ...timeouts,
  wakes(
    'blpop-wakes-after-the-whole-push',
    "BLPOP j k 0 => ['k', 'c']",
    'LPUSH k a b c => :3',
    "LRANGE k 0 -1 => ['b', 'a']",
  ),
  wakes('brpop-wakes-on-a-push', "BRPOP k j 0 => ['k', 'a']", 'RPUSH k a => :1', 'EXISTS k => :0'),
  wakes('blmove-wakes-and-moves', "BLMOVE k to RIGHT LEFT 0 => 'b'", 'RPUSH k a b => :2', "LRANGE to 0 -1 => ['b']"),
  wakes('brpoplpush-wakes-and-moves', "BRPOPLPUSH k to 0 => 'b'", 'RPUSH k a b => :2', "LRANGE to 0 -1 => ['b']"),
  wakes(
    'blmpop-wakes-with-its-count',
    "BLMPOP 0 2 j k LEFT COUNT 2 => ['k', ['a', 'b']]",
    'RPUSH k a b c => :3',
    'LLEN k => :1',
  ),
  wakes('bzpopmin-wakes-on-an-add', "BZPOPMIN k 0 => ['k', 'a', '1']", 'ZADD k 2 b 1 a => :2', 'ZCARD k => :1'),
  wakes('bzpopmax-wakes-on-an-add', "BZPOPMAX k 0 => ['k', 'b', '2']", 'ZADD k 1 a 2 b => :2', 'ZCARD k => :1'),
  wakes(
    'bzmpop-wakes-with-its-count',
    "BZMPOP 0 1 k MAX COUNT 9 => ['k', [['b', '2'], ['a', '1']]]",
    'ZADD k 1 a 2 b => :2',
    'EXISTS k => :0',
  ),
  wakes(
    'xread-wakes-on-a-new-entry',
    "XREAD BLOCK 0 STREAMS k $ => [['k', [['1-1', ['f', 'v']]]]]",
    "XADD k 1-1 f v => '1-1'",
    'XLEN k => :1',
  ),
  scenario('xreadgroup-wakes-one-consumer', async (client, stage) => {
    await client.expect('XGROUP CREATE k g $ MKSTREAM => +OK');
    const first = await blocked(stage, client, 'XREADGROUP GROUP g ann BLOCK 0 STREAMS k >');
    const second = await blocked(stage, client, 'XREADGROUP GROUP g bob BLOCK 0 STREAMS k >', 2);
    await client.expect("XADD k 1-1 f v => '1-1'");
    await first.receives("[['k', [['1-1', ['f', 'v']]]]]");
    await client.expect('XGROUP DESTROY k g => :1');
    await second.receives('-NOGROUP');
  }),
  scenario('the-longest-waiter-is-served-first', async (client, stage) => {
    const waiters: Client[] = [];
    for (const count of [1, 2, 3]) waiters.push(await blocked(stage, client, 'BLPOP k 0', count));
    await client.expect('RPUSH k 0 1 => :2', 'RPUSH k 2 3 => :2');
    for (const [index, waiter] of waiters.entries()) await waiter.receives(`['k', '${index}']`);
    await client.expect("LRANGE k 0 -1 => ['3']");
  }),
  scenario('only-a-list-that-lasts-wakes-a-waiter', async (client, stage) => {
    const waiter = await blocked(stage, client, 'BLPOP k 0');
    await stage.session().expect('MULTI => +OK', 'RPUSH k lost => +QUEUED', 'DEL k => +QUEUED', 'EXEC => [:1, :1]');
    await client.expect('SET k text => +OK', 'RPUSH other kept => :1', 'RENAME other k => +OK');
    await waiter.receives("['k', 'kept']");
  }),
  scenario('one-move-wakes-the-next-waiter', async (client, stage) => {
    const mover = await blocked(stage, client, 'BLMOVE a b LEFT LEFT 0');
    const popper = await blocked(stage, client, 'BLPOP b 0', 2);
    await client.expect('RPUSH a x => :1');
    await mover.receives("'x'");
    await popper.receives("['b', 'x']");
    await client.expect('EXISTS a b => :0');
  }),
  scenario('a-waiter-that-left-takes-nothing', async (client, stage) => {
    const waiter = await blocked(stage, client, 'BLPOP k 0');
    stage.context.note('kill $!');
    waiter.connection.close();
    await awaitBlocked(client, 0);
    await client.expect('RPUSH k a => :1', 'LLEN k => :1');
  }),
  scenario('commands-behind-a-blocked-one-wait', async (client, stage) => {
    const waiter = await blocked(stage, client, 'BLPOP k 0');
    waiter.send('INCR n');
    await client.expect('GET n => nil', 'SET n 10 => +OK', 'RPUSH k a => :1');
    await waiter.receives("['k', 'a']", ':11');
  }),
  scenario('a-timeout-is-waited-out', async (client) => {
    for (const line of ['BLPOP k 0.15', 'BZPOPMIN k 0.15', 'XREAD BLOCK 150 STREAMS k $']) {
      const started = performance.now();
      const reply = render(await client.call(line), true);
      const waited = Math.round(performance.now() - started);
      expectThat(reply === 'nil-array' && waited >= 140, 'nil-array after 150 ms', `${reply} after ${waited} ms`);
    }
    await client.expect('RPUSH k a => :1', 'LLEN k => :1');
  }),
]);

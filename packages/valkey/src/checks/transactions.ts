import { topic } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { dialogue, scenario } from '../server/scenario.js';
import { ordinaryUses, usesAndEdges } from '../transcripts/family.js';
import { oneOfEachKind } from '../transcripts/kinds.js';
import { recorded } from '../transcripts/recorded.js';
import { keysIn } from '../transcripts/seeds.js';
import { expand } from '../transcripts/templates.js';

const WRITES = [
  ...['SET @num 10', 'SET @num 1 NX', 'GET @num', 'DEL @num', 'EXPIRE @num 1000', 'PERSIST @num', 'LPUSH @num x'],
  ...['RENAME @str @num', 'RENAME @num @dest', 'SET @dest 1', 'SADD @set a', 'SADD @set z', 'SREM @set z', 'DEL @none'],
  ...['SET @none 1 ; DEL @none', 'SINTERSTORE @none @set @ints', 'SUNIONSTORE @none @ints', 'INCR @num ; UNWATCH'],
].join('|');

export default topic('transactions', [
  scenario('a-write-to-a-watched-key-aborts-exec', async (other, stage) => {
    const client = stage.session();
    await client.expect('SET n 1 => +OK', 'WATCH n => +OK');
    await other.expect('SET n 4 => +OK');
    await client.expect('MULTI => +OK', 'INCR n => +QUEUED', 'EXEC => nil-array', "GET n => '4'");
    await client.expect('MULTI => +OK', 'INCR n => +QUEUED', 'GET n => +QUEUED', "EXEC => [:5, '5']");
  }),
  dialogue(
    'a-queueing-error-discards-everything',
    'MULTI => +OK',
    'SET k v => +QUEUED',
    'NOSUCH => -ERR',
    'EXEC => -EXECABORT',
    'GET k => nil',
    'MULTI => +OK',
    'SET k v => +QUEUED',
    'GET => -ERR',
    'EXEC => -EXECABORT',
    'GET k => nil',
  ),
  dialogue(
    'a-run-time-error-spares-the-other-commands',
    'SET s text => +OK',
    'MULTI => +OK',
    'LPUSH s x => +QUEUED',
    'SET k v => +QUEUED',
    'EXEC => [-WRONGTYPE, +OK]',
    "MGET s k => ['text', 'v']",
  ),
  scenario('queued-writes-are-unseen-until-exec', async (other, stage) => {
    const client = stage.session();
    await client.expect('MULTI => +OK', 'INCR n => +QUEUED');
    await other.expect('GET n => nil', 'SET n 10 => +OK');
    await client.expect('EXEC => [:11]');
  }),
  scenario('a-watched-key-that-expires-aborts-exec', async (other, stage) => {
    const client = stage.session();
    // The key must outlive WATCH, so try longer lives until it has.
    for (let life = 100; life < stage.context.timeoutMs; life *= 3) {
      await client.expect('UNWATCH => +OK', `SET k v PX ${life} => +OK`, 'WATCH k => +OK');
      if ((await client.integer('EXISTS k', 0, 1)) === 1) break;
    }
    await other.eventually('EXISTS k => :0');
    await client.expect('MULTI => +OK', 'PING => +QUEUED', 'EXEC => nil-array');
  }),
  recorded('only-a-real-change-trips-watch', () => expand(`WATCH @num @set @none ; {${WRITES}} ; MULTI ; PING ; EXEC`)),
  recorded('every-write-trips-the-watch-on-its-keys', () =>
    FAMILIES.flatMap(ordinaryUses).flatMap((line) =>
      keysIn([line]).map((key) => `WATCH ${key} ; B: ${line} ; MULTI ; EXEC`),
    ),
  ),
  recorded(
    'a-write-that-changes-nothing-spares-the-watch',
    () =>
      FAMILIES.flatMap((family) => usesAndEdges(family, 8))
        .filter((source) => source.includes('@') && !/ ; |XAT 1\b/.test(source))
        .map((line) => `WATCH ${keysIn([line]).join(' ')} ; ${line} ; MULTI ; EXEC`),
    {
      select: (all) =>
        oneOfEachKind({ byKeys: false })(all.filter(([steps]) => steps.at(-1)?.[1] === '[]')).map(([steps]) => [
          steps,
          [],
        ]),
    },
  ),
  recorded('a-watch-belongs-to-its-database', () =>
    [
      'WATCH @num ; {|SELECT 1 ;} B: SELECT {0|1} ; B: SET @num 1 ; MULTI ; EXEC',
      'SELECT 1 ; WATCH @num ; B: {MOVE @num 1|COPY @num @num DB 1|INCR @num} ; MULTI ; EXEC',
    ].flatMap(expand),
  ),
  recorded(
    'emptying-a-database-trips-the-watch-on-what-it-held',
    () => expand('WATCH {@num|@none} ; B: {FLUSHALL|FLUSHDB|SELECT 1 ; B: FLUSHDB|SWAPDB 0 1} ; MULTI ; EXEC'),
    { server: 'per check' },
  ),
  recorded('commands-without-keys-are-queued-too', () =>
    [
      'MULTI ; {PING|PING x|ECHO x|SELECT 1|SELECT 99|PUBLISH @a x|PUBSUB NUMSUB @a|CLIENT SETNAME ann|CLIENT BOGUS|HELLO 4|UNWATCH} ; GET @num ; {EXEC|DISCARD} ; GET @num ; CLIENT GETNAME',
      'MULTI ; {|NOSUCH ;} {EXEC|DISCARD} ; MULTI ; INCR @num ; EXEC ; EXEC',
      'WATCH @num ; INCR @num ; MULTI ; {NOSUCH|PING} ; EXEC',
    ].flatMap(expand),
  ),
  recorded('exec-and-discard-end-a-watch', () =>
    expand(
      'WATCH @num ; {MULTI ; EXEC|MULTI ; DISCARD|MULTI ; GET ; EXEC|UNWATCH|DISCARD|EXEC|RESET|WATCH @str} ; INCR @num ; MULTI ; INCR @num ; EXEC',
    ),
  ),
  recorded('misplaced-commands-are-errors', () =>
    [
      '{EXEC|DISCARD|WATCH|MULTI x|UNWATCH x|UNWATCH}',
      'MULTI ; INCR @num ; {MULTI|WATCH @num|UNWATCH|DISCARD|DISCARD x|SET @num 1 BOGUS|INCRBY @num x} ; EXEC',
    ].flatMap(expand),
  ),
  recorded('blocking-commands-do-not-block-in-exec', () =>
    expand(
      'MULTI ; {BLPOP @none 0|BRPOP @none 0|BLMOVE @none @dest LEFT LEFT 0|BRPOPLPUSH @none @dest 0|BLMPOP 0 1 @none LEFT|BZPOPMIN @none 0|BZMPOP 0 1 @none MAX|XREAD BLOCK 0 STREAMS @stream $} ; EXEC',
    ),
  ),
]);

import { expectThat, topic } from '@recipkg-tests/core';
import { covering, dialogue, scenario } from '../server/scenario.js';
import { recorded } from '../transcripts/recorded.js';
import { expand, VALUE } from '../transcripts/templates.js';

export default topic('connection', [
  recorded('ping-answers-pong-or-its-argument', () => [`{PING|ping|PiNg} {|a|a b}`, `PING ${VALUE}`].flatMap(expand)),
  recorded('echo-returns-its-argument', () => ['ECHO {|a b}', `ECHO ${VALUE}`].flatMap(expand)),
  recorded('an-unknown-command-is-only-an-error', () =>
    expand('{NOSUCH|NOSUCH a b|""|"GET\\r\\n" a|GE a|GETT a} ; PING'),
  ),
  recorded('select-keeps-databases-apart', () =>
    expand('SELECT {0|1|15|16|-1|x|""|1 2|} ; GET @str ; SET @none v ; SELECT 0'),
  ),
  recorded('client-names-have-no-spaces', () =>
    expand('CLIENT GETNAME ; CLIENT SETNAME {ann|""|"a b"|"a\\n"|} ; CLIENT GETNAME'),
  ),
  recorded('reset-forgets-the-connections-state', () =>
    expand('{SELECT 1|MULTI|CLIENT SETNAME ann} ; RESET ; GET @str ; EXEC'),
  ),
  scenario('the-selected-database-belongs-to-one-connection', async (client, stage) => {
    await stage.session().expect('SELECT 2 => +OK', 'SET k two => +OK');
    await client.expect('GET k => nil');
    await stage.session().expect('GET k => nil', 'SELECT 2 => +OK', "GET k => 'two'");
  }),
  covering(
    ['QUIT'],
    scenario('quit-answers-and-closes', async (client) => {
      await client.expect('QUIT => +OK');
      await client.connection.expectClosed('after QUIT');
    }),
  ),
  scenario('time-gives-seconds-and-microseconds', async (client) => {
    const before = Date.now();
    const time = await client.strings('TIME');
    const ms = Number(time[0]) * 1000 + Number(time[1]) / 1000;
    expectThat(/^\d+,\d{1,6}$/.test(time.join()) && ms >= before - 5 && ms <= Date.now() + 5, 'the present time', time);
  }),
  dialogue(
    'dbsize-counts-one-database',
    'DBSIZE => :0',
    'MSET a 1 "" 2 => +OK',
    'RPUSH l x => :1',
    'DBSIZE => :3',
    "LPOP l => 'x'",
    'DBSIZE => :2',
    'DBSIZE x => -ERR',
    'SELECT 1 => +OK',
    'DBSIZE => :0',
  ),
  dialogue(
    'flushdb-empties-one-database',
    'SET k 0 => +OK',
    'SELECT 1 => +OK',
    'SET k 1 EX 1000 => +OK',
    'FLUSHDB BOGUS => -ERR',
    'EXISTS k => :1',
    'FLUSHDB => +OK',
    'INCR k => :1',
    'TTL k => :-1',
    'FLUSHDB ASYNC => +OK',
    'EXISTS k => :0',
    'SELECT 0 => +OK',
    "GET k => '0'",
  ),
  dialogue(
    'flushall-empties-every-database',
    'SET k 0 => +OK',
    'SELECT 1 => +OK',
    'SET k 1 => +OK',
    'FLUSHALL BOGUS => -ERR',
    'EXISTS k => :1',
    'FLUSHALL => +OK',
    'EXISTS k => :0',
    'SELECT 0 => +OK',
    'EXISTS k => :0',
    'FLUSHALL SYNC => +OK',
  ),
  dialogue(
    'swapdb-exchanges-two-databases',
    'SET k 0 EX 1000 => +OK',
    'SWAPDB 0 1 => +OK',
    'GET k => nil',
    'SWAPDB 0 16 => -ERR',
    'SWAPDB x 0 => -ERR',
    'SELECT 1 => +OK',
    "GET k => '0'",
    'TTL k => :(about 1000 s)',
  ),
]);

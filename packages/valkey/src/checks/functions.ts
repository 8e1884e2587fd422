import { topic } from '@recipkg-tests/core';
import { lua } from '../transcripts/lua.js';
import { IN_RESP3, table, WORDING } from '../transcripts/table.js';

const library = (name: string, ...lines: string[]): string => [`#!lua name=${name}`, ...lines].join('\n');
const register = (name: string, body: string): string =>
  `redis.register_function('${name}', function(keys, args) ${body} end)`;
const described = (name: string, body: string, more: string): string =>
  `redis.register_function{function_name = '${name}', callback = function(keys, args) ${body} end, ${more}}`;

const READ = "return redis.call('GET', keys[1])";
const WRITE = "return redis.call('INCR', keys[1])";
/** Each case starts from no library, so one server serves a whole check. */
const load = (...sources: string[]): string => `FUNCTION FLUSH ; FUNCTION LOAD ${lua(...sources)}`;
const calling = (...bodies: string[]): string => load(...bodies.map((body) => library('lib', register('f', body))));
const ONE = load(library('lib', register('f', 'return 1')));
const OTHER = lua(library('other', register('g', 'return 2')));
const LIBRARY = '(at 0) (fields library_name engine functions library_code)';

const libraries = table(
  [
    [
      'fcall-passes-keys-and-arguments',
      `${calling('return {keys, args}')} ; FCALL {f 0|f 0 a ""|f 2 @a @b c|F 0|g 0|lib 0|f 1|f -1|f x|f}`,
      `${calling(READ, WRITE, "return server.call('LPOP', keys[1])", 'return KEYS', 'x = 1', "error('x')", "return redis.error_reply('MINE x')", 'return', 'return {1.5, true, false, {double = 1.5}, {map = {a = 1}}}', 'return cjson.encode(args)', "redis.setresp(3) return redis.call('GET', keys[2])", "redis.register_function('g', function() end)")} ; FCALL f 2 @num @none a`,
      `${load(library('lib', 'local n = 0', register('f', 'n = n + 1 return n')))} ; FCALL f 0 ; B: FCALL f 0 ; SELECT 1 ; FLUSHALL ; SCRIPT FLUSH ; FCALL f 0`,
      `${calling(WRITE)} ; SELECT 1 ; MULTI ; FCALL f 1 @num ; FCALL g 0 ; EXEC`,
    ],
    [
      'load-checks-the-library',
      `${load(
        ...[
          '',
          '#!lua\n',
          '#!nosuch name=lib\n',
          '#!LUA name=lib\n',
          '#!lua name=a-b\n',
          '#!lua name=\n',
          '#!lua name=lib x=1\n',
          '#!lua name=a name=b\n',
        ].map((head) => head + register('f', 'return 1')),
        ...[
          ...[
            '',
            'return +',
            register('a-b', ''),
            register('', ''),
            `${register('f', '')} ${register('f', '')}`,
            `${register('f', 'return 1')} error('x')`,
          ],
          ...[
            `redis.call('PING') ${register('f', '')}`,
            `x = 1 ${register('f', '')}`,
            "redis.register_function('f', 1)",
            "redis.register_function('f')",
          ],
          ...[
            described('f', '', "flags = {'bogus'}"),
            described('f', '', 'bogus = 1'),
            described('f', '', "flags = 'no-writes'"),
            register('f', 'return 1').replace('redis', 'server'),
          ],
        ].map((code) => library('lib', code)),
      )} ; FCALL f 0`,
      'FUNCTION {|LOAD|LOAD BOGUS x|BOGUS|DELETE|FLUSH BOGUS|LIST BOGUS|LIST LIBRARYNAME|KILL|RESTORE x|DUMP x}',
    ],
    [
      'replace-swaps-a-whole-library',
      `${ONE} ; FUNCTION LOAD {|REPLACE} ${lua(library('lib', register('f', 'return 2')), library('lib', register('g', 'return 2')), library('other', register('f', 'return 2')), library('LIB', register('g', 'return 2')), library('lib', 'return +'))} ; FCALL f 0 ; FCALL g 0`,
    ],
    [
      'delete-and-flush-remove-libraries',
      `${ONE} ; FUNCTION LOAD ${OTHER} ; FUNCTION {DELETE lib|DELETE LIB|DELETE f|FLUSH|FLUSH ASYNC|FLUSH SYNC} ; FCALL f 0 ; FCALL g 0 ; (count) FUNCTION LIST`,
    ],
    [
      'only-a-no-writes-function-is-read-only',
      `${load(...[READ, WRITE].flatMap((body) => ['', "'no-writes'", "'allow-oom', 'allow-stale'"].map((flags) => library('lib', described('f', body, `flags = {${flags}}`)))))} ; {FCALL|FCALL_RO} f 1 @num`,
    ],
    [
      'list-and-stats-describe-libraries',
      `${load(library('lib', register('f', '')), library('lib', described('f', '', "description = 'why', flags = {'no-writes', 'allow-stale'}")))} ; ${LIBRARY} FUNCTION LIST {|WITHCODE|LIBRARYNAME l* WITHCODE}`,
      `${ONE} ; FUNCTION LOAD ${OTHER} ; (count) FUNCTION LIST LIBRARYNAME {*|l?b|li|x*}`,
      `{FUNCTION FLUSH|${load(library('lib', register('f', ''), register('g', '')))}} ; FUNCTION STATS`,
      'FUNCTION FLUSH ; FUNCTION LIST',
    ],
    [
      'restore-obeys-its-policy',
      `${ONE} ; (keep dump) FUNCTION DUMP ; {FUNCTION FLUSH|FUNCTION LOAD ${OTHER}|FUNCTION DELETE lib ; FUNCTION LOAD ${OTHER}} ; FUNCTION RESTORE $dump {|APPEND|REPLACE|FLUSH|BOGUS} ; FCALL f 0 ; FCALL g 0`,
    ],
  ],
  { server: 'per check', wording: WORDING, resp3: IN_RESP3 },
);

const limits = table(
  [
    [
      'a-busy-function-can-be-killed',
      `${calling('while true do end')} ; CONFIG SET busy-reply-threshold 10 ; B: (send) FCALL f 0 a ; (until -BUSY) PING ; (at 1) (fields name command) FUNCTION STATS ; SCRIPT KILL ; FUNCTION KILL ; B: (next) ; PING`,
    ],
    [
      'flags-decide-what-runs-without-memory',
      `${load(library('lib', register('plain', READ), described('lavish', WRITE, "flags = {'allow-oom'}"), described('reader', READ, "flags = {'no-writes'}")))} ; CONFIG SET maxmemory 1 ; FCALL plain 1 k ; FCALL lavish 1 k ; FCALL reader 1 k`,
    ],
  ],
  { server: 'per case' },
);

export default topic('functions', [...libraries, ...limits]);

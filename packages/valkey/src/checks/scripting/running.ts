// What a script may do, where it runs, and how it is cached and stopped.
import { FAMILIES } from '../../families.js';
import { ordinaryUses } from '../../transcripts/family.js';
import { lua, returning, sha } from '../../transcripts/lua.js';
import { recorded } from '../../transcripts/recorded.js';
import { keysIn } from '../../transcripts/seeds.js';
import { table } from '../../transcripts/table.js';

const READ = "return redis.call('GET', KEYS[1])";
const WRITE = "return redis.call('INCR', KEYS[1])";
const ONE = 'return 1';
const UNKNOWN = 'f'.repeat(40);
const flagged = (flags: string[], ...bodies: string[]): string =>
  lua(...flags.flatMap((flag) => bodies.map((body) => `#!lua${flag && ` flags=${flag}`}\n${body}`)));

const pooled = table(
  [
    [
      'evalsha-runs-what-was-loaded',
      `{SCRIPT LOAD ${lua(WRITE)}|EVAL ${lua(WRITE)} 1 @num} ; {|B:} EVALSHA {${sha(WRITE)}|${sha(WRITE).toUpperCase()}} 1 @num`,
      `{EVALSHA|EVALSHA_RO} {${UNKNOWN} 0|abc 0|"" 0|${UNKNOWN} 1|${UNKNOWN} -1|${UNKNOWN}}`,
      `MULTI ; EVALSHA ${UNKNOWN} 0 ; SCRIPT LOAD ${lua(ONE)} ; EVALSHA ${sha(ONE)} 0 ; EXEC`,
      `SCRIPT LOAD ${lua(ONE, '', 'return +', ' return 1', "error('not run')", '#!lua\nreturn 1')}`,
      `SCRIPT LOAD ${lua(ONE)} ; SCRIPT {EXISTS ${UNKNOWN} ${sha(ONE)} x ${sha(ONE).toUpperCase()}|SHOW ${sha(ONE)}|SHOW ${UNKNOWN}}`,
      'SCRIPT {|LOAD|LOAD a b|EXISTS|BOGUS|DEBUG NO|DEBUG BOGUS}',
    ],
    [
      'read-only-variants-refuse-writes',
      `EVAL_RO ${lua(READ, WRITE, "return redis.pcall('DEL', KEYS[1])", "return redis.call('PUBLISH', KEYS[1], 'x')", "return redis.call('PFCOUNT', KEYS[2])")} 2 @num @hll`,
      ...[READ, WRITE].map((script) => `SCRIPT LOAD ${lua(script)} ; EVALSHA_RO ${sha(script)} 1 @num`),
    ],
    [
      'a-shebang-declares-flags',
      `{EVAL|EVAL_RO} ${flagged(['', 'no-writes', 'allow-oom,allow-stale', 'no-cluster', 'allow-cross-slot-keys,no-writes', 'bogus'], READ, WRITE)} 1 @num`,
      `EVAL ${lua('#!lua flags=\nreturn 1', '#!lua name=x\nreturn 1', '#!nosuch\nreturn 1', '#!lua', ' #!lua\nreturn 1')} 0`,
    ],
    [
      'select-lasts-only-for-the-script',
      `SELECT 1 ; SET @none one ; EVAL ${lua(READ, WRITE.replace('INCR', 'DEL'))} 1 @none ; GET @none ; SELECT 0`,
      `EVAL ${lua("redis.call('SELECT', 2) return redis.call('SET', KEYS[1], 'two')", "redis.call('SELECT', 2) error('x')", "return redis.call('SELECT', 99)")} 1 @num ; GET @num ; EVAL ${lua(READ)} 1 @num ; SELECT 2`,
    ],
    [
      'a-script-that-declares-no-key-acts-as-any-other',
      `{EVAL|EVAL_RO} ${lua("return redis.call('SELECT', 4)", "redis.call('SELECT', 4) error('x')")} 0 ; GET @num`,
      `EVAL ${lua('return redis.pcall(unpack(ARGV))')} 0 {SELECT 4|GET @num|INCR @num|RENAME @num @dest|LPOP @num} ; GET @num`,
      `SELECT 1 ; EVAL ${lua("return redis.call('SET', ARGV[1], 1)")} 0 @num ; GET @num ; SELECT 0`,
      `WATCH @num ; B: EVAL ${lua("return redis.call('INCR', ARGV[1])")} 0 @num ; MULTI ; EXEC`,
    ],
    [
      'some-commands-are-not-for-scripts',
      '(script) {MULTI|EXEC|DISCARD|WATCH @num|UNWATCH|SUBSCRIBE @a|PSUBSCRIBE @a|UNSUBSCRIBE|AUTH x|HELLO|RESET|QUIT|CLIENT ID|CLIENT SETNAME x|ACL WHOAMI|CONFIG GET save|SCRIPT EXISTS x|FUNCTION LIST|FCALL f 0|EVAL return 0|ROLE} ; PING',
      '(script) {PING|PING x|ECHO x|WAIT 0 0|PUBLISH @a x|PUBSUB NUMSUB @a|COMMAND GETKEYS GET k}',
      '(script) (form) TIME',
    ],
    [
      'blocking-commands-do-not-block-in-a-script',
      '(script) {BLPOP @none 0|BRPOP @none 0|BLMOVE @none @dest LEFT LEFT 0|BRPOPLPUSH @none @dest 0|BLMPOP 0 1 @none LEFT|BZPOPMIN @none 0|BZMPOP 0 1 @none MAX|XREAD BLOCK 0 STREAMS @stream $|XREADGROUP GROUP g ann BLOCK 0 STREAMS @group >}',
    ],
    [
      'others-see-a-scripts-writes-as-one',
      `WATCH @num ; {|B:} EVAL ${lua(READ, WRITE)} 1 @num ; MULTI ; PING ; EXEC`,
      `B: (send) BLPOP @none 0 ; PING ; EVAL ${lua("redis.call('RPUSH', KEYS[1], 'a', 'b') return redis.call('LPOP', KEYS[1])")} 1 @none ; B: (next)`,
      `B: SUBSCRIBE @a ; EVAL ${returning("{redis.call('PUBLISH', KEYS[1], 1), redis.call('PUBLISH', KEYS[1], 2)}")} 1 @a ; B: (pushes)`,
    ],
    [
      'no-key-expires-during-a-script',
      `EVAL ${lua("local function now() local t = redis.call('TIME') return t[1] * 1e6 + t[2] end redis.call('SET', KEYS[1], 'v', 'PX', 1) local start = now() for i = 1, 20000 do if now() > start + 5000 then break end end return redis.call('GET', KEYS[1])")} 1 @none ; (until nil) GET @none`,
    ],
  ],
  { wording: 'errors-of-commands-have-upstreams-wording' },
);

const FOREVER = 'while true do end';
const busy = (script: string): string =>
  `CONFIG SET busy-reply-threshold 10 ; C: PING ; B: (send) EVAL ${lua(script)} 1 @none ; (until -BUSY) PING`;
const LIMITED = 'ACL SETUSER ann on nopass ~app:* +eval +get +set ; AUTH ann x';

const wholeServer = table(
  [
    [
      'script-flush-empties-the-cache',
      `SCRIPT EXISTS ${sha(ONE)} ; {SCRIPT LOAD ${lua(ONE)}|EVAL_RO ${lua(ONE)} 0} ; {SCRIPT FLUSH|SCRIPT FLUSH ASYNC|SCRIPT FLUSH sync|SCRIPT FLUSH BOGUS|FLUSHALL|FUNCTION FLUSH} ; SCRIPT EXISTS ${sha(ONE)} ; EVALSHA ${sha(ONE)} 0`,
      ...['return +', "error('x')"].map((script) => `EVAL ${lua(script)} 0 ; SCRIPT EXISTS ${sha(script)}`),
    ],
    [
      'a-busy-script-can-be-killed-until-it-writes',
      `${busy(FOREVER)} ; C: GET @none ; FUNCTION KILL ; SCRIPT KILL ; B: (next) ; GET @none ; SCRIPT KILL`,
      `${busy(`while true do pcall(function() ${FOREVER} end) end`)} ; SCRIPT KILL ; B: (next)`,
      `${busy(`redis.call('SET', KEYS[1], 1) ${FOREVER}`)} ; SCRIPT KILL ; C: GET @none`,
    ],
    [
      'a-script-has-its-callers-rights',
      `${LIMITED} ; EVAL ${lua(READ, WRITE, "return redis.call('GET', 'other')", "return {redis.acl_check_cmd('get', 'app:k'), redis.acl_check_cmd('get', 'other'), redis.acl_check_cmd('del', 'app:k')}")} 1 app:k ; EVAL ${lua(ONE)} 1 other`,
    ],
    [
      'flags-decide-what-runs-without-memory',
      `SET k 1 ; CONFIG SET maxmemory 1 ; EVAL ${lua(READ, WRITE, `redis.call('DEL', KEYS[1]) ${WRITE}`)} 1 k`,
      `CONFIG SET maxmemory 1 ; EVAL ${flagged(['', 'allow-oom', 'no-writes'], READ, WRITE)} 1 k`,
    ],
  ],
  { server: 'per case' },
);

const readOnly = (line: string): string => {
  const keys = keysIn([line]);
  return [`EVAL_RO "redis.call(unpack(ARGV)) return 1" ${keys.length}`, ...keys, line].join(' ');
};

export default [
  ...pooled,
  ...wholeServer,
  recorded('eval_ro-knows-which-commands-write', () => FAMILIES.flatMap(ordinaryUses).map(readOnly), {
    select: (all) => all.map(([steps]) => [steps, []]),
  }),
];

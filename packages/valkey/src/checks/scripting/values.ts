// How values cross between Lua and the protocol, and what becomes of errors.
import { lua, returning } from '../../transcripts/lua.js';
import { table, type Row } from '../../transcripts/table.js';
import { oneOf } from '../../transcripts/templates.js';

const SCALARS = returning(
  ...['1', '0', '-7', '3.99', '-3.99', '0.5', '2^31', '2^53', '-2^53', '1e15', 'true', 'false', 'nil', '', '1, 2'],
  ...[
    "'text'",
    "''",
    "'12'",
    "'3.5'",
    "'a\\0b\\r\\n\\255'",
    'tostring(3.0)',
    'tostring(1e15)',
    '10 / 4 .. ""',
    'type',
    'cjson.null',
  ],
);
const TABLES = returning(
  ...[
    '{}',
    '{1, 2, 3}',
    "{1.9, 'a', {2, {'b'}}, {}}",
    '{1, nil, 3}',
    '{nil, 2}',
    '{true, false, 1}',
    '{a = 1}',
    '{1, 2, a = 3}',
  ],
  ...[
    '{[1] = 1, [3] = 3}',
    '{[0] = 0, 1}',
    '{[2] = 2, [1] = 1}',
    "{ok = 'FINE'}",
    "{ok = 'a b'}",
    '{ok = 1}',
    "{ok = 'FINE', 1}",
  ],
  ...[
    "{{ok = 'FINE'}, {err = 'BAD thing'}, 2}",
    "{ok = 'a\\r\\nb'}",
    "redis.status_reply('FINE')",
    "{ok = 'FINE', err = 'BAD'}",
    '{err = 1}',
  ],
  'setmetatable({}, {__index = function() return 1 end})',
);
const TYPED = returning(
  ...[
    '{double = 1.5}',
    '{double = 3}',
    '{double = -0.1}',
    '{double = 1e100}',
    '{double = 1/0}',
    '{double = -1/0}',
    "{double = '1'}",
  ],
  ...[
    "{big_number = '123456789012345678901234567890'}",
    '{big_number = 1}',
    '{map = {a = 1}}',
    '{map = {}}',
    '{map = {[1] = {map = {b = false}}}}',
  ],
  ...['{set = {a = true}}', '{set = {}}', '{set = {[7] = 1}}', "{verbatim_string = {format = 'txt', string = 'a b'}}"],
  ...["{verbatim_string = {format = 'md', string = ''}}", '{{double = 2.5}, {set = {x = true}}, true}'],
);

/** Describes what a command's reply became in Lua. */
const DESCRIBE =
  'local function d(v) if type(v) ~= "table" then return type(v) .. " " .. tostring(v) end local t = {} ' +
  'for k, x in pairs(v) do t[#t + 1] = tostring(k) .. "=" .. d(x) end table.sort(t) return "{" .. table.concat(t, ",") .. "}" end ';
const describing = (setUp: string): string =>
  `EVAL ${lua(`${setUp}${DESCRIBE.replaceAll('"', "'")}return d(redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2)))`)} 1 ` +
  '{@str GET|@none GET|@empty GET|@num INCR|@none SET v|@str SET v NX|@str TYPE|@list LRANGE 0 1|@none LRANGE 0 1|@none LPOP 2|' +
  '@none BLPOP 0|@hash HMGET a z b|@hash1 HGETALL|@none HGETALL|@set1 SMEMBERS|@set SISMEMBER a|@zset ZSCORE d|@infs ZSCORE c|@zset ZSCORE z|' +
  '@zset ZRANGE 0 1 WITHSCORES|@num INCRBYFLOAT 0.5|@stream1 XRANGE - +}';

const CONVERSIONS: Row[] = [
  ['numbers-are-cut-and-false-is-null', `EVAL ${SCALARS} 0`],
  ['a-table-is-an-array-up-to-its-first-nil', `EVAL ${TABLES} 0`],
  ['tables-can-name-a-resp3-type', `EVAL ${TYPED} 0`],
];

const CALLS: Row[] = [
  ['replies-reach-lua-with-null-as-false', describing('')],
  [
    'numbers-become-arguments-with-all-their-digits',
    `EVAL ${returning(...['1', '-2.5', '0.1', '1/3', '1e3', '2^53', '1700000000123', '1e17', '1e21', '1e-7', '1/0', "'007'", 'true', 'nil', '{}'].map((value) => `redis.call('SET', KEYS[1], ${value})`))} 1 @none`,
    `EVAL ${returning("redis.call('INCRBY', KEYS[1], 2^40)", "redis.call('INCRBY', KEYS[1], 1.5)", "redis.call('PEXPIRE', KEYS[1], 2000 * 1000)", "redis.call('PEXPIREAT', KEYS[1], 4102444800123)", "redis.call('INCRBY', KEYS[1], 100000000)")} 1 @num`,
  ],
  [
    'keys-and-argv-hold-strings',
    `EVAL ${returning('{KEYS, ARGV, #KEYS, #ARGV}')} {0|0 a b|1 @a|1 @a 1 ""|2 @a @a "\\x00\\xff"|1|3 @a @b|-1|x|1.0 @a|""|}`,
    `EVAL ${returning('type(ARGV[1])', 'ARGV[1] + 1', 'ARGV[1] == 5', 'ARGV[2] == nil', 'KEYS[1] == nil', 'ARGV[0]')} 0 5`,
    `EVAL ${lua("ARGV[2] = 'x' KEYS[1] = 'y' return #ARGV")} 0 a ; EVAL ${returning('{#KEYS, #ARGV}')} 0`,
  ],
  [
    'an-error-reply-keeps-its-text',
    `(text) EVAL ${returning("{err = 'MINE went wrong'}", "{err = 'lower case'}", "{err = 'one'}", "{err = 'A\\r\\nB c'}", "redis.error_reply('MINE went wrong')", "redis.error_reply('one')", "redis.error_reply('-MINE x')", "redis.error_reply('ERR x y')", "{1, redis.error_reply('MINE x')}", "redis.error_reply('MINE x').err", "redis.status_reply('A b').ok")} 0`,
    `EVAL ${returning('redis.error_reply()', 'redis.error_reply(1)', 'redis.status_reply()', "redis.status_reply('a', 'b')")} 0`,
  ],
  [
    'call-raises-an-error-with-its-code-and-pcall-returns-it',
    `EVAL ${lua('return redis.call(unpack(ARGV))', 'return redis.pcall(unpack(ARGV))', "redis.call(unpack(ARGV)) return 'went on'", "redis.pcall(unpack(ARGV)) return 'went on'", "local r = redis.pcall(unpack(ARGV)) return {type(r), r.err:match('^%u+')}", 'local ok, e = pcall(redis.call, unpack(ARGV)) return {tostring(ok), type(e)}')} 1 @str {LPUSH @str x|INCR @str|GET|NOSUCH|XGROUP BOGUS|}`,
    `EVAL ${lua("redis.call('XREADGROUP', 'GROUP', 'h', 'c', 'STREAMS', KEYS[1], '>')", "redis.call('XGROUP', 'CREATE', KEYS[1], 'g', 0)")} 1 @group`,
  ],
  [
    'a-failing-script-keeps-its-earlier-writes',
    `EVAL ${lua(...["error('x')", "redis.call('LPOP', KEYS[1])", 'local a = nil + 1', "return {err = 'MINE x'}"].map((fault) => `redis.call('INCR', KEYS[1]) if true then ${fault} end redis.call('INCR', KEYS[1])`))} 1 @num`,
    `MULTI ; EVAL ${lua("error('x')", 'return +')} 0 ; INCR @num ; EXEC`,
  ],
  [
    'lua-errors-have-a-code',
    `EVAL ${lua('return +', 'if', 'return 1 return 2', "error('MINE x')", "error({err = 'MINE x'})", "error(redis.error_reply('MINE x'))", 'error()', 'error({})', 'error(7)', "assert(false, 'why')", 'return nil .. 1', 'return #nil', 'local f f()', 'return 1 // 2', 'return 1 & 2', 'goto x', '', '-- a comment')} 0 ; PING`,
  ],
];

export default [
  ...table(CONVERSIONS, { resp3: 'values-have-their-resp3-types' }),
  ...table(CALLS, { wording: 'errors-of-calls-have-upstreams-wording' }),
  ...table(
    [
      ['setresp-gives-lua-the-resp3-types', describing('redis.setresp(3) '), `HELLO 3 ; ${describing('')}`],
      [
        'setresp-decides-what-a-boolean-becomes',
        `HELLO {2|3} ; EVAL ${lua(...['true', 'false', 'nil', '{true, false, 1}', "redis.call('GET', KEYS[1])"].map((value) => `redis.setresp(3) return ${value}`))} 1 @none`,
        `HELLO {2|3} ; {(script)|(script3)} ${oneOf('HGETALL @hash1', 'SMEMBERS @set1', 'ZSCORE @zset d', 'ZRANGE @zset 0 1 WITHSCORES', 'MGET @none @str')}`,
        `EVAL ${lua('redis.setresp(1)', 'redis.setresp(4)', 'redis.setresp()', "redis.setresp(3) redis.setresp(2) return redis.call('ZSCORE', KEYS[1], 'd') .. ''")} 1 @zset`,
        `EVAL ${lua('redis.setresp(3)')} 0 ; EVAL ${returning("type(redis.call('GET', KEYS[1]))")} 1 @none ; GET @none`,
      ],
    ],
    { tags: ['resp3'] },
  ),
];

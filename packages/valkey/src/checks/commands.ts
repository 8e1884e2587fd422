// COMMAND, from which clients and proxies learn where a command's keys are.
import { topic } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { commandName } from '../resp/words.js';
import { ordinaryUses } from '../transcripts/family.js';
import { recorded } from '../transcripts/recorded.js';
import { IN_RESP3, table, WORDING } from '../transcripts/table.js';
import { expand, literal } from '../transcripts/templates.js';

/** Every command whose keys move with its arguments, and those with keys that no family has. */
const OTHERS = [
  '{EVAL|EVAL_RO|EVALSHA|EVALSHA_RO|FCALL|FCALL_RO} s {0|0 a|2 a b c|3 a|x a}',
  '{ZUNION|ZINTER|ZDIFF|ZINTERCARD|SINTERCARD} {1 a|2 a b|0 a|3 a b}',
  '{ZUNIONSTORE|ZINTERSTORE|ZDIFFSTORE} d {2 a b|2 a b WEIGHTS 1 2|3 a b}',
  '{LMPOP|BLMPOP 0} 2 a b LEFT COUNT 2',
  '{ZMPOP|BZMPOP 0} 2 a b MIN COUNT 2',
  '{XREAD|XREADGROUP GROUP g c|XREADGROUP GROUP streams streams} {|COUNT 1 BLOCK 0} STREAMS a b 0 0',
  'SORT a {|BY w* GET g*|STORE d|LIMIT 0 1 STORE d ALPHA|STORE d STORE e}',
  'SORT_RO a BY w*',
  '{GEORADIUS a 1 2|GEORADIUSBYMEMBER a m} 3 km {|STORE d|STOREDIST d|COUNT 1 STORE d}',
  'MIGRATE host 1 {a 0 1|"" 0 1 COPY KEYS a b|"" 0 1 AUTH keys KEYS a}',
  '{MSETEX 2 a 1 b 2 EX 1|MSET a 1 b 2 c 3|BLPOP a b 0|WATCH a b|DUMP a|RESTORE a 0 x|OBJECT ENCODING a|MEMORY USAGE a|SET a v GET}',
].flatMap(expand);

const KEYLESS =
  'ping echo select multi exec discard hello auth info publish subscribe spublish flushall dbsize wait client config script';

/** With plain names for keys, since none is touched. */
const lines = (): string[] => [...FAMILIES.flatMap(ordinaryUses).map((line) => line.replaceAll('@', '')), ...OTHERS];
const names = (): string[] => [...lines().map((line) => commandName(line).toLowerCase()), ...KEYLESS.split(' ')];
const about = (views: string) => (): string[] => names().map((name) => `${views} COMMAND INFO ${name}`);
const SUBCOMMAND = literal('config|get');

export default topic('commands', [
  recorded('getkeys-finds-every-key', () => lines().map((line) => `COMMAND GETKEYS ${line}`)),
  recorded('getkeysandflags-says-how-keys-are-used', () => lines().map((line) => `COMMAND GETKEYSANDFLAGS ${line}`)),
  recorded('info-gives-arity-and-key-positions', about('(at 0) (only 0 1 3 4 5)')),
  recorded('info-gives-flags', about('(at 0 2) (sorted)')),
  recorded('info-gives-acl-categories', about('(at 0 6) (sorted)')),
  ...table(
    [
      [
        'info-describes-only-what-exists',
        `(columns 0 1) COMMAND INFO {GET|get nosuch set|nosuch|""|${SUBCOMMAND}}`,
        '(at 0) (count) COMMAND INFO get',
        '(at 0 8) COMMAND INFO {get|mset|eval|xread|ping}',
        '(at 0) (only 2 6 7) COMMAND INFO {get|dbsize}',
        '(at 0 9) (columns 0 1) (sorted) COMMAND INFO {object|xinfo}',
        '(type) COMMAND {|INFO|COUNT|LIST}',
      ],
      [
        'getkeys-refuses-what-has-no-keys',
        'COMMAND {GETKEYS|GETKEYSANDFLAGS} {|PING|NOSUCH a|GET|GET a b|PUBLISH a b|SPUBLISH a b|get a}',
        'COMMAND {BOGUS|COUNT x}',
      ],
      [
        'list-filters-by-pattern-and-category',
        '(sorted) COMMAND LIST FILTERBY {PATTERN lp*|PATTERN GETR*|PATTERN xinfo*|PATTERN nosuch|ACLCAT geo|ACLCAT nosuch|MODULE nosuch|BOGUS x|PATTERN}',
      ],
      [
        'docs-describe-a-command',
        '(at 1) (fields since group) COMMAND DOCS {get|ZADD|xadd}',
        '(at 1) (fields summary arguments) (type) COMMAND DOCS get',
        '(count) COMMAND DOCS {nosuch|get nosuch set}',
      ],
      [
        'every-container-has-help',
        '(type) {ACL|CLIENT|COMMAND|COMMANDLOG|CONFIG|FUNCTION|LATENCY|MEMORY|MODULE|OBJECT|PUBSUB|SCRIPT|SLOWLOG|XGROUP|XINFO} HELP',
      ],
    ],
    { wording: WORDING, resp3: IN_RESP3 },
  ),
]);

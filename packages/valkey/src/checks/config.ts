import { topic } from '@recipkg-tests/core';
import { IN_RESP3, table, WORDING } from '../transcripts/table.js';

/** Sets a parameter to a known value, tries others, and reads it. */
const trying = (name: string, known: string, others: string): string =>
  `CONFIG SET ${name} ${known} ; CONFIG SET ${name} {${others}} ; CONFIG GET ${name}`;

const reading = table(
  [
    [
      'get-gives-the-defaults-that-clients-read',
      'CONFIG GET {maxmemory|maxmemory-policy|databases|timeout|appendonly|appendfsync|notify-keyspace-events|cluster-enabled|proto-max-bulk-len|slowlog-max-len|slowlog-log-slower-than|tcp-keepalive|replica-read-only|requirepass|lua-time-limit|hash-max-listpack-entries|hash-max-ziplist-entries|zset-max-listpack-entries|list-max-listpack-size|set-max-intset-entries}',
    ],
    [
      'get-takes-several-names-and-patterns',
      'CONFIG GET {nosuch|""|MAXMEMORY|maxmemory-pol*|MAXMEMORY-POL*|time?ut|[t]imeout|timeout databases|timeout timeout timeou*|nosuch timeout|}',
      '(fields maxmemory databases) CONFIG GET *',
      'CONFIG {|BOGUS|RESETSTAT x|REWRITE}',
    ],
  ],
  { server: 'per check', resp3: IN_RESP3 },
);

const setting = table(
  [
    [
      'set-parses-and-checks-values',
      trying('maxmemory', '0', '1gb|1g|100MB|100m|900000kb|123456789|-1|1.5gb|1tb|x'),
      trying('maxmemory-policy', 'noeviction', 'allkeys-lru|ALLKEYS-LFU|volatile-ttl|bogus|""'),
      trying('timeout', '0', '1000|-1|x|1.5|99999999999'),
      trying('replica-read-only', 'yes', 'no|NO|0|true'),
      trying('save', '""', '"900 1 300 10"|900|"a b"'),
      'CONFIG SET hash-max-listpack-entries 9 ; CONFIG SET {hash-max-ziplist-entries|HASH-MAX-LISTPACK-ENTRIES} 7 ; CONFIG GET hash-max-listpack-entries',
    ],
    [
      'set-changes-all-or-nothing',
      'CONFIG SET timeout 0 slowlog-max-len 128 ; CONFIG SET timeout 1000 {slowlog-max-len 5|slowlog-max-len x|nosuch 1|databases 4|timeout 2000|slowlog-max-len} ; CONFIG GET timeout slowlog-max-len',
      'CONFIG SET {|timeout|nosuch 1|databases 4}',
    ],
  ],
  { server: 'per check', wording: WORDING },
);

const effects = table(
  [
    [
      'requirepass-takes-effect-at-once',
      'AUTH secret ; AUTH default any ; CONFIG SET requirepass secret ; PING ; B: PING ; B: AUTH wrong ; B: AUTH secret ; B: PING ; B: RESET ; B: PING ; CONFIG SET requirepass "" ; C: PING',
      'CONFIG SET requirepass secret ; B: MULTI ; B: SUBSCRIBE a ; B: INFO ; B: EVAL return 0 ; B: CLIENT ID ; B: SELECT 1 ; B: AUTH default wrong ; B: AUTH default secret ; B: PING ; C: QUIT',
    ],
    [
      'limits-take-effect-at-once',
      'CONFIG SET proto-max-bulk-len 1mb ; SETRANGE k 1048576 x ; SETRANGE k 1048575 x ; APPEND k x',
      'CONFIG SET min-replicas-to-write 1 ; SET k v ; GET k',
      'CONFIG SET maxclients 1 ; B: (next) ; B: (next)',
      'B: SUBSCRIBE a ; C: PING ; CONFIG SET timeout 1 ; C: (next) ; B: PING',
    ],
  ],
  { server: 'per case' },
);

export default topic('config', [...reading, ...setting, ...effects]);

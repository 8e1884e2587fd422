// What a server says about itself: INFO, ROLE, the logs of slow commands, and MONITOR.
import { topic } from '@recipkg-tests/core';
import { IN_RESP3, table, WORDING } from '../transcripts/table.js';

const SECTIONS = '{Server|Clients|Memory|Persistence|Stats|Replication|CPU|Cluster|Keyspace|Commandstats}';

const fixed = table(
  [
    [
      'info-has-the-fields-that-clients-read',
      '(fields redis_version valkey_version process_id run_id tcp_port uptime_in_seconds arch_bits) (form) INFO {|server}',
      '(fields server_name server_mode) INFO server',
      '(fields connected_clients blocked_clients maxclients) (form) INFO clients',
      '(fields used_memory used_memory_peak used_memory_rss) (form) INFO memory',
      '(fields loading role connected_slaves cluster_enabled maxmemory maxmemory_policy aof_enabled rdb_bgsave_in_progress rdb_last_bgsave_status) INFO',
      '(fields master_replid master_repl_offset) (form) INFO replication',
      '(fields total_connections_received total_commands_processed instantaneous_ops_per_sec expired_keys evicted_keys) (form) INFO stats',
      '(fields used_cpu_sys used_cpu_user) (form) INFO cpu',
    ],
    [
      'info-gives-the-sections-asked-for',
      `(has # ${SECTIONS}\\x0d\\x0a) INFO {|all}`,
      '(fields loading role maxmemory) INFO {persistence|REPLICATION|memory replication|default|everything|nosuch}',
      'INFO {nosuch|cluster}',
    ],
    [
      'a-lone-server-is-a-primary',
      '(form) ROLE',
      '{ROLE x|WAIT 0 0|WAIT 1 10|WAIT x 0|WAIT 0 -1|WAITAOF 0 0 0|WAITAOF 0 1 10|WAITAOF 1 0 0|WAITAOF 2 0 0|WAITAOF 0 0 -1|WAITAOF 0 0}',
      '{REPLICAOF NO ONE|SLAVEOF no one|REPLICAOF NO|FAILOVER|FAILOVER ABORT|CLUSTER INFO|ASKING}',
      'MULTI ; WAIT 1 0 ; WAITAOF 0 1 0 ; EXEC',
    ],
    [
      'small-reports-have-their-forms',
      '(form) {LASTSAVE|TIME}',
      '(type) {LOLWUT|LOLWUT VERSION 5|LATENCY DOCTOR}',
      '(kind) MODULE LIST',
      '{LASTSAVE x|TIME x|LOLWUT VERSION x|MODULE BOGUS|LATENCY BOGUS|SHUTDOWN BOGUS|SHUTDOWN SAVE NOSAVE|SHUTDOWN ABORT|BGSAVE BOGUS}',
      'LATENCY {LATEST|HISTORY command|RESET|GRAPH command|HISTOGRAM nosuch}',
    ],
  ],
  { server: 'per check', resp3: IN_RESP3, wording: WORDING },
);

const SLOW = 'CONFIG SET slowlog-log-slower-than 0 slowlog-max-len 128 ; SLOWLOG RESET';
const MANY = Array.from({ length: 40 }, (_, index) => index).join(' ');

const counted = table(
  [
    [
      'info-counts-keys-in-each-database',
      'FLUSHALL ; INFO keyspace ; MSET a 1 b 2 ; SELECT 2 ; SET c 3 EX 1000 ; (has db0:keys=2,expires=0,avg_ttl=0) INFO keyspace ; (has db2:keys=1,expires=1,avg_ttl=) INFO keyspace ; (has db1) INFO keyspace',
      'FLUSHALL ; SET a 1 EX 1000 ; SET b 1 EX 1000 ; {PERSIST a ; DEL b|SET a 2 ; RENAME a b|MOVE b 1 ; GETEX a PERSIST} ; (has db0:keys=1,expires=0,) INFO keyspace',
    ],
    [
      'info-counts-hits-misses-calls-and-errors',
      'CONFIG RESETSTAT ; {GET @str|GET @none|MGET @str @none @none|SET @none v|EXISTS @str @none|HGET @hash z|INCR @num|LPOP @none|LPOP @str|NOSUCH|(script) GET @str} ; (fields keyspace_hits keyspace_misses total_error_replies) INFO stats',
      'CONFIG RESETSTAT ; GET @str ; GET @list ; GET ; (has cmdstat_get:calls=2,usec=) INFO commandstats ; (has rejected_calls=1,failed_calls=1) INFO commandstats ; (fields errorstat_ERR errorstat_WRONGTYPE) INFO errorstats',
      'CONFIG RESETSTAT ; SET @none v PX 1 ; (until nil) GET @none ; (fields expired_keys) INFO stats',
      'CONFIG RESETSTAT ; SET @none v ; (at 1) (fields calls) LATENCY HISTOGRAM set',
    ],
    [
      'slowlog-keeps-the-newest-commands',
      `${SLOW} ; CLIENT SETNAME ann ; GET @str ; ECHO b ; (columns 3 5) SLOWLOG GET {|1|2|0|-1|-2|x} ; SLOWLOG LEN`,
      `${SLOW} ; {ECHO ${'x'.repeat(140)}|SADD @none ${MANY}|AUTH ann secret} ; (columns 3) SLOWLOG GET 1`,
      `${SLOW} ; PING ; (at 0) (only 0 1 2) (form) SLOWLOG GET ; (at 0) (count) SLOWLOG GET`,
      `${SLOW} ; CONFIG SET {slowlog-max-len 2|slowlog-log-slower-than -1} ; PING ; PING ; PING ; SLOWLOG LEN`,
      'SLOWLOG {|BOGUS|LEN x|RESET x|GET 1 2}',
    ],
    [
      'commandlog-keeps-large-requests-and-replies',
      `CONFIG SET commandlog-request-larger-than 200 commandlog-reply-larger-than 1000 ; COMMANDLOG RESET large-request ; COMMANDLOG RESET large-reply ; {SET k ${'x'.repeat(200)}|LRANGE @biglist 0 -1} ; COMMANDLOG LEN large-request ; (columns 3) COMMANDLOG GET 1 large-reply`,
      'COMMANDLOG {GET 1 bogus|LEN|RESET bogus}',
    ],
  ],
  { server: 'per check' },
);

const SEEN = 'B: (monitored) (next)';

const watched = table(
  [
    [
      'info-counts-clients',
      'B: SUBSCRIBE a ; B: SUBSCRIBE b ; B: PSUBSCRIBE c* ; C: (send) BLPOP k 0 ; (until blocked_clients:1) INFO clients ; (until connected_clients:3\\x0d) INFO clients ; (fields pubsub_channels pubsub_patterns) INFO stats',
      'MSET a 1 b 2 ; (fields rdb_changes_since_last_save) INFO persistence ; SAVE ; (fields rdb_changes_since_last_save) INFO persistence',
    ],
    [
      'monitor-shows-each-command',
      `B: MONITOR ; set k "a \\"b\\"\\x00\\xff\\n" ; ${SEEN} ; SELECT 2 ; ${SEEN} ; GET k ; ${SEEN} ; NOSUCH ; CONFIG GET timeout ; AUTH ann secret ; ${SEEN}`,
      `B: MONITOR ; (script) INCR k ; ${SEEN} ; ${SEEN}`,
      `B: MONITOR ; MULTI ; INCR k ; EXEC ; ${SEEN} ; ${SEEN} ; ${SEEN}`,
    ],
  ],
  { server: 'per case' },
);

export default topic('info', [...fixed, ...counted, ...watched]);

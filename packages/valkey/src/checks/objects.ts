// OBJECT, MEMORY, DUMP and RESTORE.
import { topic } from '@recipkg-tests/core';
import { IN_RESP3, table, WORDING } from '../transcripts/table.js';
import { DATE } from '../transcripts/templates.js';

const EVERY =
  '{@str|@empty|@bin|@num|@ttl|@list|@biglist|@hash|@bighash|@timed|@set|@ints|@bigset|@zset|@infs|@bigzset|@stream|@drained|@group|@hll}';
const LONG = 'x'.repeat(65);
const DUMPED = '(keep dump) DUMP @str';

function numbered(count: number, item: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => item(index)).join(' ');
}

const plain = table(
  [
    [
      'restore-rebuilds-what-dump-gave',
      `(keep dump) DUMP ${EVERY} ; RESTORE @dest 0 $dump`,
      '(keep dump) DUMP @timed ; RESTORE @dest 0 $dump ; HTTL @dest FIELDS 3 a b c',
      '(keep dump) DUMP @drained ; RESTORE @dest 0 $dump ; XADD @dest 5-0 f v',
      'DUMP {|@none|@none x}',
    ],
    [
      'restore-obeys-its-expiry-and-replace',
      `${DUMPED} ; RESTORE {@dest|@ttl|@list} {0|2000000} $dump {|REPLACE}`,
      `${DUMPED} ; RESTORE {@dest|@ttl} {0|1|${DATE}123} $dump ABSTTL {|replace}`,
      `${DUMPED} ; RESTORE @dest {-1|x|1.5} $dump`,
      `${DUMPED} ; RESTORE @dest 0 $dump {BOGUS|IDLETIME|IDLETIME -1|IDLETIME 5|FREQ 5|FREQ 256|FREQ -1|IDLETIME 1 FREQ 1}`,
      `${DUMPED} ; RESTORE-ASKING @dest 0 $dump`,
    ],
    [
      'xinfo-full-describes-a-whole-stream',
      'XINFO STREAM {@stream1|@drained|@group|@none|@str} FULL {|COUNT 1|COUNT 0|COUNT|BOGUS}',
    ],
    [
      'restore-refuses-a-damaged-payload',
      'RESTORE {@dest|@str} 0 {""|junk|"\\x00\\x01a\\x0b\\x00\\x01\\x02\\x03\\x04\\x05\\x06\\x07\\x08"} {|REPLACE}',
      'RESTORE {|@dest|@dest 0}',
    ],
    [
      'object-knows-only-existing-keys',
      'OBJECT {ENCODING|REFCOUNT|IDLETIME|FREQ|BOGUS} {|@none|@none x}',
      '(type) OBJECT {ENCODING|REFCOUNT|IDLETIME|FREQ|encoding} {@str|@list}',
      'OBJECT',
    ],
    [
      'only-an-access-resets-the-idle-time',
      `${DUMPED} ; RESTORE @dest 0 $dump IDLETIME 500000 ; {GET|TOUCH|STRLEN|EXISTS|TYPE|TTL|OBJECT REFCOUNT} @dest ; (has :5000) OBJECT IDLETIME @dest`,
      `${DUMPED} ; RESTORE @dest 0 $dump IDLETIME 500000 ; CLIENT NO-TOUCH {ON|OFF} ; {GET|TOUCH} @dest ; (has :5000) OBJECT IDLETIME @dest`,
    ],
    [
      'memory-reports-on-keys-and-on-the-server',
      '(form) MEMORY USAGE {@str|@bighash|@stream|@none} {|SAMPLES 0|SAMPLES 5}',
      'MEMORY {|USAGE|USAGE @str SAMPLES|USAGE @str SAMPLES -1|USAGE @str SAMPLES x|USAGE @str BOGUS|BOGUS|STATS x|PURGE}',
      '(type) MEMORY {DOCTOR|MALLOC-STATS}',
      '(fields peak.allocated total.allocated keys.count dataset.bytes) (form) MEMORY STATS',
    ],
  ],
  { wording: WORDING, resp3: IN_RESP3 },
);

const encodings = table(
  [
    [
      'encodings-have-upstreams-names',
      `OBJECT ENCODING ${EVERY}`,
      `SET @none {12345|-1|007|1.5|9223372036854775807|9223372036854775808|${'x'.repeat(200)}} ; OBJECT ENCODING @none`,
      '{APPEND @num 1|INCR @num|SETRANGE @num 0 2|INCRBYFLOAT @num 0.5|SETBIT @num 7 0} ; OBJECT ENCODING @num',
      'OBJECT REFCOUNT {@str|@list}',
    ],
    [
      'encodings-change-at-upstreams-limits',
      `HSET @hash {f ${LONG.slice(1)}|f ${LONG}|${LONG} v} ; OBJECT ENCODING @hash`,
      `SADD {@set|@ints} {7|z|${LONG.slice(1)}|${LONG}} ; OBJECT ENCODING @set ; OBJECT ENCODING @ints`,
      `ZADD @zset 1 {${LONG.slice(1)}|${LONG}} ; OBJECT ENCODING @zset`,
      `ZADD @none ${numbered(128, (index) => `1 ${index}`)} ; OBJECT ENCODING @none ; ZADD @none 1 z ; OBJECT ENCODING @none ; ZREMRANGEBYRANK @none 1 -1 ; OBJECT ENCODING @none`,
      `SADD @none ${numbered(128, (index) => `m${index}`)} ; OBJECT ENCODING @none ; SADD @none z ; OBJECT ENCODING @none ; DEL @none`,
      `SADD @none ${numbered(512, String)} ; OBJECT ENCODING @none ; SADD @none -1 ; OBJECT ENCODING @none ; DEL @none`,
      `HSET @none ${numbered(512, (index) => `${index} v`)} ; OBJECT ENCODING @none ; HSET @none z v ; OBJECT ENCODING @none ; DEL @none`,
      "EVAL \"return redis.call('RPUSH', KEYS[1], string.rep('x', 9000))\" 1 @list ; OBJECT ENCODING @list ; RPOP @list ; OBJECT ENCODING @list",
    ],
    ['payloads-have-upstreams-format', 'DUMP {@str|@empty|@num|@list|@hash1|@ints|@zset1}'],
  ],
  { tags: ['quirk'] },
);

export default topic('objects', [...plain, ...encodings]);

import { topic } from '@recipkg-tests/core';
import { table, WORDING } from '../transcripts/table.js';

/** Replies that tell the two protocols apart. */
const PROBE = 'GET @none ; HGETALL @hash1';
const ANN = 'ACL SETUSER ann on >secret ~* +@all';

const pooled = table(
  [
    [
      'hello-switches-the-protocol',
      `HELLO {|2|3|1|4|0|-1|x|3.0|""} ; ${PROBE}`,
      `HELLO 3 ; {HELLO|HELLO 2|HELLO 3|HELLO 4|RESET|SELECT 0} ; ${PROBE}`,
      'HELLO 3 ; B: GET @none ; GET @none',
      `MULTI ; GET @none ; HELLO 3 ; GET @none ; EXEC ; ${PROBE}`,
    ],
    [
      'hello-describes-the-server',
      '(fields proto mode role) HELLO {2|3}',
      '(fields id version) (form) HELLO {2|3}',
      '(fields modules) (type) HELLO {2|3}',
      '(keep id) CLIENT ID ; (fields id) (is id) HELLO {2|3}',
    ],
    [
      'hello-names-the-connection',
      `HELLO {2|3} {SETNAME ann|setname ann|SETNAME "a b"|SETNAME ""|SETNAME|SETNAME a SETNAME b|BOGUS|AUTH default} ; CLIENT GETNAME ; ${PROBE}`,
      'CLIENT SETNAME ann ; HELLO {3|4 SETNAME bob|3 SETNAME ""} ; CLIENT GETNAME',
    ],
    [
      'every-null-is-one-type',
      'HELLO 3 ; WATCH @num ; INCR @num ; MULTI ; PING ; EXEC',
      'HELLO 3 ; {BLPOP @none|BRPOP @none|BZPOPMIN @none|BZPOPMAX @none|BLMOVE @none @dest LEFT LEFT|BRPOPLPUSH @none @dest} 0.01',
      'HELLO 3 ; {BLMPOP 0.01 1 @none LEFT|BZMPOP 0.01 1 @none MIN|XREAD BLOCK 10 STREAMS @stream $|CLIENT GETNAME|DUMP @none}',
    ],
    [
      'a-woken-client-gets-resp3',
      'B: HELLO 3 ; B: (send) {BZPOPMIN @none 0|BZPOPMAX @none 0|BZMPOP 0 1 @none MAX COUNT 2} ; PING ; ZADD @none 1.5 a 2 b ; B: (next)',
      'B: HELLO 3 ; B: (send) {BLPOP @none 0|BLMPOP 0 1 @none LEFT COUNT 2} ; PING ; RPUSH @none a b ; B: (next)',
      'B: HELLO 3 ; B: (send) XREAD BLOCK 0 STREAMS @none @stream1 0 5 ; PING ; XADD @none 1-1 f v ; B: (next)',
      'B: HELLO 3 ; B: (send) XREADGROUP GROUP g cy BLOCK 0 STREAMS @group @group > > ; B: (next)',
    ],
    [
      'messages-are-pushes',
      'B: HELLO 3 ; B: {SUBSCRIBE @news|PSUBSCRIBE @n*|SSUBSCRIBE @news} ; PUBLISH @news one ; SPUBLISH @news "\\x00\\r\\n" ; B: (pushes)',
      'HELLO 3 ; {|P|S}SUBSCRIBE @a @b @a ; (pushes)',
      'HELLO 3 ; {|P|S}UNSUBSCRIBE {|@a}',
      'HELLO 3 ; SUBSCRIBE @a ; PSUBSCRIBE @b* ; {UNSUBSCRIBE|PUNSUBSCRIBE|UNSUBSCRIBE @z} ; B: PUBLISH @a x ; (pushes)',
      'B: HELLO 3 ; B: SUBSCRIBE @a ; C: SUBSCRIBE @a ; PUBLISH @a x ; B: (pushes) ; C: (pushes)',
      'HELLO 3 ; SUBSCRIBE @a ; PUBSUB NUMSUB @a @b ; PUBSUB CHANNELS @* ; PUBSUB SHARDNUMSUB @a',
    ],
    [
      'a-subscriber-may-run-any-command',
      'HELLO 3 ; {|P|S}SUBSCRIBE @a ; {PING|PING x|GET @str|SET @none v|ZSCORE @zset d}',
      'HELLO 3 ; SUBSCRIBE @a ; PUBLISH @a mine ; (pushes)',
      'HELLO 3 ; SUBSCRIBE @a ; MULTI ; PUBLISH @a mine ; GET @str ; EXEC ; (pushes)',
      'HELLO 3 ; SUBSCRIBE @a ; (script) PUBLISH @a mine ; (pushes)',
      'HELLO 3 ; SUBSCRIBE @a ; {RESET|HELLO 2} ; B: PUBLISH @a x ; (pushes) ; GET @none',
    ],
  ],
  { wording: WORDING },
);

const logins = table(
  [
    [
      'hello-logs-in',
      `${ANN} ; HELLO {3 AUTH ann secret|3 AUTH ann wrong|3 AUTH bob secret|2 auth ann secret|3 AUTH ann secret SETNAME n|3 SETNAME n AUTH ann wrong|3 AUTH default any|4 AUTH ann secret} ; ACL WHOAMI ; CLIENT GETNAME`,
      'CONFIG SET requirepass secret ; B: HELLO {|3|3 SETNAME n|3 AUTH default wrong|3 AUTH default secret} ; B: GET @none',
    ],
  ],
  { server: 'per case' },
);

export default topic(
  'resp3',
  [...pooled, ...logins, ...table([['hello-names-the-product', '(fields server) HELLO 3']], { tags: ['quirk'] })],
  { tags: ['resp3'] },
);

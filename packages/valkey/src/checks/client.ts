import { topic } from '@recipkg-tests/core';
import { IN_RESP3, table, WORDING } from '../transcripts/table.js';

const B_ID = 'B: (keep id) CLIENT ID';
const BLOCKED = '(until blocked_clients:1) INFO clients';

const ownConnection = table(
  [
    [
      'info-describes-the-connection',
      '{PING|SELECT 3|CLIENT SETNAME ann|CLIENT NO-EVICT ON|CLIENT NO-TOUCH ON} ; (fields name db sub psub multi watch flags user resp cmd) CLIENT INFO',
      'WATCH @a @b ; (fields watch flags) CLIENT INFO ; UNWATCH ; (fields watch) CLIENT INFO',
      '(keep id) CLIENT ID ; (fields id) (is id) CLIENT INFO ; (is id) CLIENT ID ; B: (is id) (has $id) CLIENT ID',
      '(fields id age idle fd) (form) CLIENT INFO',
      'CLIENT {|BOGUS|ID x|INFO x|GETNAME x|NO-EVICT|NO-EVICT x|NO-TOUCH x|CAPA|CAPA redirect|CAPA unknown|IMPORT-SOURCE OFF|IMPORT-SOURCE x}',
    ],
    [
      'setinfo-names-the-library',
      'CLIENT SETINFO {LIB-NAME mine|lib-name "a(b_1.0)"|LIB-VER 1.2.3|LIB-NAME "a b"|LIB-VER "1\\n"|LIB-NAME ""|BOGUS x|LIB-NAME} ; (fields lib-name lib-ver) CLIENT INFO',
      'CLIENT SETINFO LIB-NAME mine ; CLIENT SETNAME ann ; CLIENT NO-TOUCH ON ; RESET ; (fields lib-name flags) CLIENT INFO',
    ],
    [
      'list-describes-other-connections',
      `${B_ID} ; B: {CLIENT SETNAME bob|SELECT 2|SUBSCRIBE @a|PSUBSCRIBE @a*|SSUBSCRIBE @a|MULTI ; B: PING} ; (fields name db sub psub ssub multi flags cmd) CLIENT LIST ID $id`,
      'CLIENT LIST {ID 999999999|ID x|ID|TYPE bogus|BOGUS}',
    ],
    [
      'reply-switches-replies-off',
      '(send) CLIENT REPLY OFF ; (send) INCR @num ; (send) NOSUCH ; CLIENT REPLY ON ; GET @num',
      '(send) CLIENT REPLY SKIP ; (send) INCR @num ; INCR @num',
      '(send) CLIENT REPLY OFF ; RESET ; PING',
      'CLIENT REPLY {ON|BOGUS|}',
    ],
  ],
  { wording: WORDING, resp3: IN_RESP3 },
);

const others = table(
  [
    [
      'list-filters-by-type',
      'B: CLIENT SETNAME bob ; B: SUBSCRIBE @a ; (fields name) CLIENT LIST TYPE pubsub ; (has name=bob) CLIENT LIST TYPE normal ; (has name=bob) CLIENT LIST ; CLIENT LIST TYPE replica',
    ],
    [
      'kill-closes-what-its-filters-match',
      `${B_ID} ; CLIENT KILL ID $id ; B: (next) ; CLIENT KILL ID $id`,
      `${B_ID} ; CLIENT KILL ID $id {TYPE pubsub|MAXAGE 100000} ; B: PING`,
      'B: SUBSCRIBE @a ; C: PING ; CLIENT KILL TYPE pubsub ; B: (next) ; C: PING',
      'ACL SETUSER ann on nopass +@all ; B: AUTH ann x ; C: PING ; CLIENT KILL USER ann ; B: (next) ; C: PING',
      '(keep id) CLIENT ID ; CLIENT KILL ID $id ; CLIENT KILL ID $id SKIPME no ; (next)',
      'CLIENT KILL nowhere:1 ; CLIENT KILL ADDR nowhere:1 ; CLIENT KILL USER nobody ; CLIENT KILL TYPE bogus ; CLIENT KILL ID 0 ; CLIENT KILL SKIPME x ; CLIENT KILL',
    ],
    [
      'unblock-ends-a-wait',
      `${B_ID} ; B: (send) {BLPOP @none 0|XREAD BLOCK 0 STREAMS @none $} ; ${BLOCKED} ; (fields flags) CLIENT LIST ID $id ; CLIENT UNBLOCK $id {|TIMEOUT|ERROR} ; B: (next) ; CLIENT UNBLOCK $id`,
      'CLIENT UNBLOCK 999999 ; CLIENT UNBLOCK x ; CLIENT UNBLOCK 1 BOGUS',
    ],
    [
      'pause-holds-writes-until-unpause',
      `CLIENT PAUSE 1000000 WRITE ; B: (send) {INCR @num|PUBLISH @a x|EVAL return 0} ; ${BLOCKED} ; GET @num ; CLIENT UNPAUSE ; B: (next) ; GET @num`,
      'CLIENT PAUSE 20 {|ALL|WRITE} ; B: INCR @num',
      'CLIENT PAUSE -1 ; CLIENT PAUSE x ; CLIENT PAUSE 1 BOGUS ; CLIENT PAUSE ; CLIENT UNPAUSE',
    ],
  ],
  { server: 'per case' },
);

const quirks = table(
  [['a-watching-connection-reads-as-in-an-empty-transaction', 'WATCH @a @b ; (fields multi) CLIENT INFO']],
  { tags: ['quirk'] },
);

export default topic('client', [...ownConnection, ...others, ...quirks]);

// Client-side caching. Connection A caches, and B writes.
import { topic } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { ordinaryUses } from '../transcripts/family.js';
import { recorded } from '../transcripts/recorded.js';
import { keysIn } from '../transcripts/seeds.js';
import { table, WORDING } from '../transcripts/table.js';

const ON = 'HELLO 3 ; CLIENT TRACKING ON';
const WRITTEN = 'B: INCR @num ; (pushes)';

const keyed = (): [line: string, keys: string][] =>
  FAMILIES.flatMap(ordinaryUses)
    .filter((line) => line.includes('@') && !line.startsWith('KEYS'))
    .map((line) => [line, keysIn([line]).join(' ')]);

const pushes = table([
  [
    'a-read-key-is-invalidated-once',
    `${ON} ; GET @num ; B: {INCR @num|DEL @num|SET @num 10|SET @num 1 NX|GET @num|SET @other 1|EXPIRE @num 1000|PERSIST @num|LPUSH @num x} ; (pushes)`,
    `${ON} ; GET @num ; ${WRITTEN} ; ${WRITTEN} ; GET @num ; ${WRITTEN}`,
    `${ON} ; GET @none ; B: {|SELECT 1 ; B:} SET @none v ; (pushes)`,
    `${ON} ; {MULTI ; GET @num ; EXEC|(script) GET @num|EVAL_RO return 1 @num} ; ${WRITTEN}`,
    `${ON} ; GET @num ; B: {(script) INCR @num|MULTI ; B: INCR @num ; B: INCR @num ; B: EXEC} ; (pushes)`,
    `${ON} ; GET @num ; {CLIENT TRACKING OFF|RESET ; HELLO 3} ; ${WRITTEN}`,
    `${ON} BCAST PREFIX @ ; B: SET @none v PX 1 ; (until null) GET @none ; (has invalidate) (pushes)`,
    `${ON} NOLOOP ; GET @num ; MULTI ; PEXPIRE @num 1 ; GET @num ; EXEC ; B: (until nil) GET @num ; (pushes)`,
  ],
  [
    'noloop-hides-a-clients-own-writes',
    `${ON} {|NOLOOP|BCAST PREFIX @|BCAST PREFIX @ NOLOOP} ; GET @num ; INCR @num ; (pushes) ; GET @num ; ${WRITTEN}`,
    `${ON} ; MULTI ; GET @num ; INCR @num ; PING ; EXEC ; (pushes)`,
  ],
  [
    'optin-and-optout-follow-client-caching',
    `${ON} {OPTIN|OPTOUT|} ; {|CLIENT CACHING YES ;|CLIENT CACHING NO ;} GET @num ; GET @str ; B: DEL @num @str ; (pushes)`,
    `${ON} OPTIN ; CLIENT CACHING YES ; {PING ; GET @num|MULTI ; GET @str ; GET @num ; EXEC} ; ${WRITTEN}`,
  ],
  [
    'bcast-reports-prefixes-without-a-read',
    `${ON} BCAST PREFIX @a: {|PREFIX @b:} ; B: {SET @a:1 v|SET @b:1 v|SET @a v|MSET @a:1 v @a:2 v @c v} ; (pushes) ; B: SET @a:1 w ; (pushes)`,
  ],
]);

const resp2 = table(
  [
    [
      'redirect-sends-invalidations-to-a-subscriber',
      'C: (keep id) CLIENT ID ; C: SUBSCRIBE __redis__:invalidate ; CLIENT TRACKING ON REDIRECT $id {|BCAST PREFIX @} ; (is id) CLIENT GETREDIR ; GET @num ; B: INCR @num ; C: (pushes) ; (pushes)',
      `CLIENT TRACKING ON ; GET @num ; ${WRITTEN}`,
    ],
    [
      'options-are-checked-and-reported',
      'CLIENT TRACKING {ON|OFF|on optin|ON OPTOUT NOLOOP|ON BCAST PREFIX @a PREFIX @b|ON OPTIN OPTOUT|ON BCAST OPTIN|ON PREFIX @a|ON BCAST PREFIX @a PREFIX @ab|ON REDIRECT 999999999|ON REDIRECT x|ON BOGUS|BOGUS|} ; CLIENT TRACKINGINFO ; CLIENT GETREDIR',
      'CLIENT TRACKING ON {OPTIN|BCAST PREFIX @a} ; CLIENT TRACKING ON {|OPTOUT|BCAST PREFIX @b} ; CLIENT TRACKINGINFO',
      'CLIENT TRACKING {OFF|ON OPTIN|ON OPTOUT} ; CLIENT CACHING {YES|NO|BOGUS} ; CLIENT TRACKINGINFO',
    ],
  ],
  { wording: WORDING },
);

const inResp3 = [
  ...pushes,
  ...table([
    [
      'trackinginfo-is-a-map',
      'HELLO 3 ; CLIENT TRACKING {OFF|ON OPTIN NOLOOP|ON BCAST PREFIX @a} ; CLIENT TRACKINGINFO',
    ],
  ]),
  ...table([['a-flush-invalidates-everything', `${ON} {|BCAST} ; GET @num ; B: {FLUSHALL|FLUSHDB} ; (pushes)`]], {
    server: 'per case',
  }),
  recorded('every-write-invalidates-what-it-changes', () =>
    keyed().map(([line, keys]) => `${ON} ; EXISTS ${keys} ; B: ${line} ; (sorted) (pushes)`),
  ),
  recorded('every-read-tracks-its-keys', () =>
    keyed().map(([line, keys]) => `${ON} ; ${line} ; B: DEL ${keys} ; (sorted) (pushes)`),
  ),
];

export default [...topic('tracking', resp2), ...topic('tracking', inResp3, { tags: ['resp3'] })];

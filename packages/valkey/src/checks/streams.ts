import type { Family } from '../transcripts/family.js';

const LAST = '18446744073709551615';
const BOUND = '{-|+|1|1-2|(1-2|2|(1|(2-0|10-5}';
const BAD_ID = '{x|1-x|1-|-1|1-2-3|""|18446744073709551616}';
const ODD_RANGE = `{(- +|- (+|(${LAST}-${LAST} +|- (0-0|$ +|0 ${LAST}}`;
const TRIM =
  '{MAXLEN 0|MAXLEN 2|MAXLEN = 3|MAXLEN 9|MINID 0|MINID 1-2|MINID = 2|MINID 99|MINID x|MAXLEN 1 LIMIT 1|MAXLEN 1 MINID 1|MAXLEN ~ 1 LIMIT -1}';
const GROUPS = 'XINFO GROUPS @group';
const CONSUMERS = 'XINFO CONSUMERS @group g';

export const streams: Family = {
  name: 'streams',
  claims: [
    [
      'xadd-needs-a-rising-id',
      'XADD @stream 11-0 f v',
      `XADD {@stream1|@drained|@none} {0-0|0-1|0|4-9|5-0|5-1|5|6|5-*|4-*|6-*|0-*|${LAST}-${LAST}} f v`,
      `XADD {@stream1|@none} ${BAD_ID} f v`,
      'XADD @none 1-1 {b 1 a 2 b 3|"" ""|"\\x00\\xff" "\\r\\n"}',
      `XADD @none ${LAST}-${LAST} f v ; XADD @none * f v`,
      `XADD @none 5-${LAST} f v ; XADD @none 5-* f v`,
      'XADD @none 9999999999999-5 f v ; XADD @none * f v',
    ],
    [
      'xadd-trims-and-obeys-nomkstream',
      'XADD @stream NOMKSTREAM MAXLEN 2 11-0 f v',
      `XADD {@stream|@none} ${TRIM} 11-0 f v`,
      'XADD @stream MAXLEN 1 1-1 f v',
      'XADD @drained NOMKSTREAM 6-0 f v',
    ],
    ['xlen-counts-entries', 'XLEN @stream', 'XLEN {@stream1|@drained|@group}'],
    [
      'xrange-completes-partial-ids',
      'XRANGE @stream 1 2 COUNT 2',
      `XRANGE @stream ${BOUND} ${BOUND}`,
      `XRANGE @stream ${BAD_ID} +`,
      `XRANGE @stream ${ODD_RANGE}`,
      'XRANGE {@stream|@drained|@none} - + COUNT {0|1|9}',
    ],
    [
      'xrevrange-takes-the-end-first',
      'XREVRANGE @stream 2 1 COUNT 2',
      `XREVRANGE @stream ${BOUND} ${BOUND}`,
      `XREVRANGE @stream + ${BAD_ID}`,
      'XREVRANGE {@stream|@drained} + - COUNT {0|1|9}',
    ],
    [
      'xdel-keeps-an-emptied-stream',
      'XDEL @stream 1-2 9-9',
      'XDEL @stream {1-1 1-1|1|2|1-1 1-2 2-0 10-5|-|+}',
      `XDEL @stream 1-1 ${BAD_ID}`,
      'XDEL @stream 10-5 ; XADD @stream 10-5 f v',
      'XDEL @group 1-1',
    ],
    ['xtrim-removes-the-oldest', 'XTRIM @stream MAXLEN 2', `XTRIM {@stream|@drained|@group} ${TRIM}`],
    [
      'xread-gives-entries-after-an-id',
      'XREAD COUNT 2 STREAMS @stream 1-1',
      'XREAD {|COUNT 0|COUNT 1} STREAMS {@stream|@drained} {0|1|1-2|10-5|$|+|>|-|(1}',
      'XREAD {|COUNT 1} STREAMS @stream1 {@stream|@none} {0 0|5 2|9 99|0}',
      'XREAD BLOCK {0|-1|x|1.5} STREAMS @stream 0',
      'XREAD {NOACK|GROUP g ann} STREAMS @group 0',
    ],
    [
      'xsetid-moves-the-last-id',
      'XSETID @stream 20-0 ENTRIESADDED 9 MAXDELETEDID 3-0',
      'XSETID {@stream|@drained} {1-0|10-5|20|x} ; XADD {@stream|@drained} 15-0 f v',
      'XSETID @stream 20-0 {ENTRIESADDED 3|ENTRIESADDED 4|MAXDELETEDID 21-0|ENTRIESADDED 9 MAXDELETEDID 3-0} ; XINFO STREAM @stream',
    ],
    [
      'xgroup-creates-and-destroys-groups',
      'XGROUP {CREATE @stream g 0 MKSTREAM|DESTROY @group g}',
      'XGROUP CREATE {@group|@none} {g|h} {0|$|1-2|x} {|MKSTREAM}',
      `XGROUP CREATE @group h {0|$|1-2} {|ENTRIESREAD 2|ENTRIESREAD -2} ; ${GROUPS} ; XREADGROUP GROUP h ann COUNT 1 STREAMS @group >`,
      `XGROUP DESTROY @group {g|G} ; ${GROUPS}`,
    ],
    [
      'xgroup-manages-positions-and-consumers',
      'XGROUP {SETID @group g 0|CREATECONSUMER @group g cy|DELCONSUMER @group g ann}',
      'XGROUP SETID @group {g|h} {0|$|1-1|99} ; XREADGROUP GROUP g cy COUNT 2 STREAMS @group >',
      `XGROUP {CREATECONSUMER|DELCONSUMER} @group {g|h} {ann|bob|cy} ; ${CONSUMERS}`,
    ],
    [
      'xreadgroup-delivers-each-entry-once',
      'XREADGROUP GROUP g ann COUNT 1 NOACK STREAMS @group >',
      'XREADGROUP GROUP {g|h} {ann|cy} {|COUNT 1|NOACK} STREAMS @group {>|0|1-1|9|$}',
      'XREADGROUP GROUP g ann STREAMS @group > ; XREADGROUP GROUP g bob STREAMS @group >',
      'XDEL @group 1-1 ; XREADGROUP GROUP g ann STREAMS @group 0',
      'XREADGROUP GROUP g ann STREAMS @group @stream > >',
      'XREADGROUP COUNT 1 NOACK STREAMS @group @group > >',
    ],
    [
      'xack-counts-pending-entries',
      'XACK @group g 1-1 2-0',
      'XACK @group {g|h} {1-1 1-1|10-5|2|9-9}',
      `XACK @group g 1-1 ${BAD_ID}`,
      'XACK @group g 1-1 ; XREADGROUP GROUP g ann STREAMS @group 0',
    ],
    [
      'xpending-lists-unacknowledged-entries',
      'XPENDING @group g IDLE 0 - + 9 ann',
      'XPENDING @group {g|h}',
      'XPENDING @group g {- +|1 1|(1-1 +|2 1|x +} {0|1|9} {|bob|cy}',
      'XPENDING @group g IDLE 9999999 - + 9',
      'XACK @group g 1-1 1-2 {|2-0} ; XPENDING @group g',
    ],
    [
      'xclaim-changes-the-owner',
      'XCLAIM @group g cy 0 1-1 RETRYCOUNT 7 JUSTID',
      'XCLAIM @group g {ann|cy} {0|9999999} {1-1|2-0 1-2|10-5|9-9} {|JUSTID|FORCE}',
      'XCLAIM @group h cy 0 1-1',
      'XDEL @group 1-1 ; XCLAIM @group g cy 0 1-1 1-2',
      'XCLAIM @group g cy 0 1-1 {IDLE 5000000|TIME 1000} ; XPENDING @group g IDLE 4000000 - + 9',
      'XCLAIM @group g cy 0 1-1 LASTID {1-1|10-5} ; XREADGROUP GROUP g cy STREAMS @group >',
    ],
    [
      'xautoclaim-pages-through-pending-entries',
      'XAUTOCLAIM @group g cy 0 1-2 COUNT 1 JUSTID',
      'XAUTOCLAIM @group g cy {0|9999999} {0|-|1-2|(1-2|9} {|COUNT 1|COUNT 3|JUSTID}',
      'XAUTOCLAIM @group {h cy 0 0|g cy 0 0 COUNT 0|g cy 0 x}',
      'XDEL @group 1-2 ; XAUTOCLAIM @group g cy 0 0 {|COUNT 2}',
    ],
    [
      'xinfo-describes-streams-groups-and-consumers',
      'XINFO {STREAM @stream|GROUPS @group|CONSUMERS @group g}',
      'XINFO {STREAM|GROUPS} {@drained|@group|@stream1}',
      'XINFO CONSUMERS @group h',
      '{XDEL @group 1-2|XDEL @group 10-5|XTRIM @group MAXLEN 1|XADD @group 11-0 f v} ; XINFO {STREAM|GROUPS} @group',
    ],
  ],
};

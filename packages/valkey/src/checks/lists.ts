import type { Family } from '../transcripts/family.js';
import { FAR_INDEX, INDEX, MAX, MIN, VALUE } from '../transcripts/templates.js';

const END = '{LEFT|RIGHT}';
const COUNT = `{|0|1|2|5|6|${MAX}}`;
const ROUTES = '{@list @list|@list @dups|@list1 @list1|@list1 @dest|@none @list|@none @str|@list1 @str}';
const FILLED_ROUTES = '{@list @list|@list @dups|@list1 @list1|@list1 @dest|@list1 @str}';
const SOURCES = '{@none @list|@list1 @list|@list @list1|@list @str|@str @list}';

export const lists: Family = {
  name: 'lists',
  claims: [
    ['lpush-prepends-one-by-one', 'LPUSH @list x y', `LPUSH @list1 ${VALUE}`, 'LPUSH {@none|@biglist} a b a'],
    ['rpush-appends-in-order', 'RPUSH @list x y', `RPUSH @list1 ${VALUE}`, 'RPUSH {@none|@biglist} a b a'],
    ['lpushx-needs-the-list', 'LPUSHX @list x y', 'LPOP @list1 ; LPUSHX @list1 a'],
    ['rpushx-needs-the-list', 'RPUSHX @list x y', 'RPOP @list1 ; RPUSHX @list1 a'],
    ['lpop-takes-from-the-head', 'LPOP @list 2', `LPOP {@list|@list1|@none|@str} ${COUNT}`, 'LPOP @biglist 298'],
    ['rpop-takes-from-the-tail', 'RPOP @list 2', `RPOP {@list|@list1|@none|@str} ${COUNT}`, 'RPOP @biglist 298'],
    ['llen-counts-repeats', 'LLEN @list', 'LLEN {@dups|@list1|@biglist}'],
    [
      'lindex-counts-from-either-end',
      'LINDEX @list 1',
      `LINDEX {@list|@list1} ${INDEX}`,
      `LINDEX @list ${FAR_INDEX}`,
      'LINDEX @biglist {128|299|300|-300|-301}',
    ],
    [
      'lrange-clamps-both-ends',
      'LRANGE @list 1 3',
      `LRANGE @list ${INDEX} ${INDEX}`,
      `LRANGE @list ${FAR_INDEX} ${FAR_INDEX}`,
      'LRANGE @biglist {126 130|-3 400}',
    ],
    [
      'lset-needs-an-existing-index',
      'LSET @list 1 x',
      `LSET @list ${INDEX} x`,
      `LSET @list ${FAR_INDEX} x`,
      `LSET @list1 0 ${VALUE}`,
    ],
    [
      'ltrim-removes-an-emptied-key',
      'LTRIM @list 1 3',
      `LTRIM @list ${INDEX} ${INDEX}`,
      `LTRIM @list ${FAR_INDEX} ${FAR_INDEX}`,
      'LTRIM @biglist {126 130|-3 400}',
    ],
    [
      'linsert-uses-the-first-pivot',
      'LINSERT @list BEFORE c x',
      'LINSERT {@dups|@list} {BEFORE|AFTER} {a|b|e|A|""} x',
      'LINSERT @nums AFTER {3|03|3.0} x',
    ],
    [
      'lrem-counts-from-either-end',
      'LREM @dups 1 a',
      `LREM @dups {0|1|2|4|-1|-2|-4|${MAX}|${MIN}} {a|b|z}`,
      'LREM @list1 {0|1|-1} x',
      'LREM @nums 0 {10|010|1.50}',
      'LREM @biglist -2 e5',
    ],
    [
      'lpos-obeys-rank-count-and-maxlen',
      'LPOS @dups a RANK 2 COUNT 2 MAXLEN 5',
      'LPOS @dups a {|RANK 2|RANK 4|RANK -1|RANK -2} {|COUNT 0|COUNT 1|COUNT 2} {|MAXLEN 0|MAXLEN 1|MAXLEN 3}',
      'LPOS {@dups|@none} z {|COUNT 0}',
      `LPOS @dups a RANK {0|${MIN}|${MAX}}`,
      'LPOS @dups b COUNT 2 RANK -1',
    ],
    [
      'rpoplpush-rotates-or-moves',
      'RPOPLPUSH @list @list1',
      `RPOPLPUSH ${ROUTES}`,
      'EXPIRE @list1 1000 ; RPOPLPUSH @list1 @list1',
    ],
    [
      'lmove-moves-between-any-ends',
      'LMOVE @list @list1 LEFT RIGHT',
      `LMOVE ${ROUTES} ${END} ${END}`,
      'EXPIRE @list1 1000 ; LMOVE @list1 @list1 LEFT RIGHT',
    ],
    [
      'lmpop-takes-from-the-first-filled-list',
      'LMPOP 2 @none @list LEFT COUNT 2',
      `LMPOP 2 ${SOURCES} ${END} {|COUNT 2|COUNT 9}`,
      'LMPOP {0|1|3} @list @list1 LEFT',
      'LMPOP 1 @list LEFT {COUNT 0|COUNT 1 COUNT 2}',
    ],
    ['blpop-answers-at-once-when-it-can', 'BLPOP @list 0.01', `BLPOP ${SOURCES} 0`],
    ['brpop-answers-at-once-when-it-can', 'BRPOP @list 0.01', `BRPOP ${SOURCES} 0`],
    ['brpoplpush-answers-at-once-when-it-can', 'BRPOPLPUSH @list @list1 0.01', `BRPOPLPUSH ${FILLED_ROUTES} 0`],
    [
      'blmove-answers-at-once-when-it-can',
      'BLMOVE @list @list1 LEFT RIGHT 0.01',
      `BLMOVE ${FILLED_ROUTES} ${END} ${END} 0`,
    ],
    [
      'blmpop-answers-at-once-when-it-can',
      'BLMPOP 0.01 1 @list LEFT COUNT 2',
      `BLMPOP 0 2 ${SOURCES} ${END} {|COUNT 9}`,
      'BLMPOP 0 {0 @list LEFT|1 @list LEFT COUNT 0}',
    ],
  ],
};

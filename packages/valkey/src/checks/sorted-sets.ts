import type { Family } from '../transcripts/family.js';
import { FAR_INDEX, FLOAT, INDEX, MAX, MIN, NOT_FLOAT, VALUE } from '../transcripts/templates.js';

const SCORE = '{-inf|1|(1|2|(2|3.5|(10|+inf}';
const ODD_SCORES = '{(-inf (inf|inf inf|-inf -inf|(0 0|-0 0|nan 1|0 [1|((0 1|-1e1 1E1}';
const LEX = '{-|+|[a|(a|[b|(c|[|(}';
const ODD_LEX = '{a c|[a c|"" +|-a +|- +a|[B [a|[c "[\\xff"|"(\\xfe" +}';
const LIMIT = '{LIMIT 0 0|LIMIT 1 2|LIMIT 1 -1|LIMIT -1 2|LIMIT 4 9|LIMIT 9 1}';
const MEMBER = '{a|b|c|e|z|A}';
const COUNT = `{|0|1|3|6|${MAX}}`;
const SOURCES = '{@none @zset|@zset1 @zset|@zset2 @zset1|@zset @str|@str @zset}';
const COMBINED =
  '2 @zset {@zset|@zset2|@set|@none} {|WEIGHTS 2 -0.5|WEIGHTS 0 1} {|AGGREGATE SUM|AGGREGATE MIN|AGGREGATE MAX}';
const ODD_COMBINED =
  '{0 @zset|1 @zset|3 @zset @zset2|3 @zset @zset2 @set|2 @set @set2|1 @infs WEIGHTS 0|2 @infs @infs WEIGHTS 1 -1|2 @zset @zset2 WEIGHTS 1|1 @zset WEIGHTS nan|1 @zset WEIGHTS inf|2 @zset1 @zset AGGREGATE MAX WEIGHTS 3 1}';
const SUBTRACTED =
  '{1 @zset|2 @zset @zset|2 @zset2 @zset|2 @zset @set|2 @set @zset2|3 @zset @zset1 @zset2|2 @none @zset|0 @zset|2 @zset @zset2 WEIGHTS 1 1|1 @zset AGGREGATE MIN}';

export const sortedSets: Family = {
  name: 'sorted-sets',
  claims: [
    [
      'zadd-orders-by-score-then-bytes',
      'ZADD @zset 4 a 0 z',
      `ZADD @zset 2 ${VALUE}`,
      `ZADD @zset1 ${FLOAT} z`,
      `ZADD {@zset|@none} 7 y ${NOT_FLOAT} z`,
      'ZADD @zset1 {inf|+inf|-inf|Infinity|-0|1e400} z',
      'ZADD {@zset|@none} 1 z 2 z',
      'ZADD @bigzset 25 m0 -1 new',
    ],
    [
      'zadd-obeys-its-conditions',
      'ZADD @zset XX GT CH 4 a',
      'ZADD {@zset|@none} {|NX|XX} {|GT|LT} {|CH} 0 a 2 b 9 c 5 z',
      'ZADD @zset {NX XX|GT LT|CH CH} 1 z',
      'ZADD @zset CH 5 a 6 a 1 z 2 z',
    ],
    [
      'zadd-incr-returns-the-score-or-nil',
      'ZADD @zset INCR 4 a',
      'ZADD @zset {|NX|XX|GT|LT|CH} INCR {1.5|-1|0} {a|z}',
      'ZADD @zset INCR 1 a 1 b',
      'ZADD @infs INCR {inf|-inf} {a|c}',
      'ZADD @none XX INCR 1 a',
    ],
    [
      'zincrby-moves-the-member',
      'ZINCRBY @zset 4 a',
      `ZINCRBY @zset ${FLOAT} {b|z}`,
      `ZINCRBY {@zset|@none} ${NOT_FLOAT} a`,
      'ZINCRBY @infs {inf|-inf|1} {a|b|c}',
    ],
    [
      'zscore-prints-the-shortest-form',
      'ZSCORE @zset d',
      `ZSCORE {@zset|@infs} ${MEMBER}`,
      'ZADD @none {0.1|3.0|1e3|123456789.125|9007199254740993|0.30000000000000004|-1.25} a ; ZSCORE @none a',
      'ZADD @none 0.1 a ; ZINCRBY @none 0.2 a ; ZSCORE @none a',
    ],
    ['zmscore-keeps-the-order-asked', 'ZMSCORE @zset d a', 'ZMSCORE {@zset|@infs|@none} c z a a'],
    ['zcard-counts-the-members', 'ZCARD @zset', 'ZCARD {@zset1|@bigzset}', 'ZADD @zset 9 a 9 z ; ZCARD @zset'],
    [
      'zrem-removes-an-emptied-key',
      'ZREM @zset a z',
      'ZREM {@zset|@zset1} {a a|a b c d e|z|b}',
      'ZREM @bigzset m0 m50 m200',
    ],
    [
      'zrank-counts-from-the-lowest',
      'ZRANK @zset c WITHSCORE',
      `ZRANK {@zset|@none} ${MEMBER} {|WITHSCORE}`,
      'ZRANK @bigzset {m0|m100|m99}',
      'ZRANK @zset a WITHSCORES',
    ],
    [
      'zrevrank-counts-from-the-highest',
      'ZREVRANK @zset c WITHSCORE',
      `ZREVRANK {@zset|@none} ${MEMBER} {|WITHSCORE}`,
      'ZREVRANK @bigzset {m0|m100|m99}',
    ],
    [
      'zcount-obeys-open-bounds',
      'ZCOUNT @zset 1 3',
      `ZCOUNT @zset ${SCORE} ${SCORE}`,
      `ZCOUNT @infs ${ODD_SCORES}`,
      'ZCOUNT @bigzset (10 20',
    ],
    [
      'zlexcount-obeys-open-bounds',
      'ZLEXCOUNT @lex [a (c',
      `ZLEXCOUNT @lex ${LEX} ${LEX}`,
      `ZLEXCOUNT @lex ${ODD_LEX}`,
    ],
    [
      'zrange-takes-ranks',
      'ZRANGE @zset 1 3 REV WITHSCORES',
      `ZRANGE @zset ${INDEX} ${INDEX}`,
      `ZRANGE @zset ${FAR_INDEX} ${FAR_INDEX}`,
      'ZRANGE @zset {0 1|-2 -1|3 1} REV',
      'ZRANGE @zset 0 -1 {LIMIT 0 1|BYSCORE BYLEX}',
      'ZRANGE @bigzset 126 131 {|REV} WITHSCORES',
    ],
    [
      'zrange-takes-scores',
      'ZRANGE @zset 1 9 BYSCORE LIMIT 1 2 WITHSCORES',
      'ZRANGE @zset {-inf|2|(2|10} {1|(2|2|+inf} BYSCORE {|REV}',
      `ZRANGE @zset {-inf +inf BYSCORE|+inf -inf BYSCORE REV} ${LIMIT}`,
      `ZRANGE @infs ${ODD_SCORES} BYSCORE`,
    ],
    [
      'zrange-takes-byte-ranges',
      'ZRANGE @lex [a (c BYLEX LIMIT 1 2',
      'ZRANGE @lex {-|[a|(b|+} {-|(a|[b|+} BYLEX {|REV}',
      `ZRANGE @lex {- + BYLEX|+ - BYLEX REV} ${LIMIT}`,
      'ZRANGE @lex - + BYLEX WITHSCORES',
    ],
    [
      'zrevrange-reverses-ties-too',
      'ZREVRANGE @zset 1 3 WITHSCORES',
      `ZREVRANGE @zset ${INDEX} ${INDEX}`,
      'ZREVRANGE @zset 0 1 {REV|BYSCORE|LIMIT 0 1}',
    ],
    [
      'zrangebyscore-obeys-bounds-and-limit',
      'ZRANGEBYSCORE @zset 1 9 WITHSCORES LIMIT 1 2',
      `ZRANGEBYSCORE @zset ${SCORE} ${SCORE}`,
      `ZRANGEBYSCORE @zset -inf +inf ${LIMIT} {|WITHSCORES}`,
      `ZRANGEBYSCORE @infs ${ODD_SCORES}`,
      'ZRANGEBYSCORE @zset 1 2 REV',
      'ZRANGEBYSCORE @bigzset (10 12 LIMIT 3 4',
    ],
    [
      'zrevrangebyscore-takes-the-maximum-first',
      'ZREVRANGEBYSCORE @zset 9 1 WITHSCORES LIMIT 1 2',
      `ZREVRANGEBYSCORE @zset ${SCORE} ${SCORE}`,
      `ZREVRANGEBYSCORE @zset +inf -inf ${LIMIT}`,
      'ZREVRANGEBYSCORE @bigzset 12 (10 LIMIT 3 4',
    ],
    [
      'zrangebylex-compares-bytes',
      'ZRANGEBYLEX @lex [a (c LIMIT 1 2',
      `ZRANGEBYLEX @lex ${LEX} ${LEX}`,
      `ZRANGEBYLEX @lex ${ODD_LEX}`,
      `ZRANGEBYLEX @lex - + ${LIMIT}`,
      'ZRANGEBYLEX @lex - + WITHSCORES',
    ],
    [
      'zrevrangebylex-takes-the-maximum-first',
      'ZREVRANGEBYLEX @lex (c [a LIMIT 1 2',
      `ZREVRANGEBYLEX @lex ${LEX} ${LEX}`,
      `ZREVRANGEBYLEX @lex + - ${LIMIT}`,
    ],
    [
      'zrangestore-replaces-the-destination',
      'ZRANGESTORE @zset1 @zset 1 9 BYSCORE LIMIT 1 2',
      'ZRANGESTORE {@dest|@zset|@ttl} @zset {0 -1|1 2|3 1|0 1 REV|(1 3.5 BYSCORE|10 2 BYSCORE REV LIMIT 1 2|0 -1 WITHSCORES|0 -1 LIMIT 0 1}',
      'ZRANGESTORE @dest @lex [a (c BYLEX',
    ],
    [
      'zremrangebyrank-removes-an-emptied-key',
      'ZREMRANGEBYRANK @zset 1 3',
      `ZREMRANGEBYRANK @zset ${INDEX} ${INDEX}`,
      `ZREMRANGEBYRANK @zset ${FAR_INDEX} ${FAR_INDEX}`,
      'ZREMRANGEBYRANK @bigzset 2 -3',
    ],
    [
      'zremrangebyscore-obeys-open-bounds',
      'ZREMRANGEBYSCORE @zset 1 3',
      `ZREMRANGEBYSCORE @zset ${SCORE} ${SCORE}`,
      `ZREMRANGEBYSCORE @infs ${ODD_SCORES}`,
      'ZREMRANGEBYSCORE @bigzset (0 (49',
    ],
    [
      'zremrangebylex-obeys-open-bounds',
      'ZREMRANGEBYLEX @lex [a (c',
      `ZREMRANGEBYLEX @lex ${LEX} ${LEX}`,
      `ZREMRANGEBYLEX @lex ${ODD_LEX}`,
    ],
    ['zpopmin-takes-the-lowest', 'ZPOPMIN @zset 2', `ZPOPMIN {@zset|@zset1|@infs|@none} ${COUNT}`],
    ['zpopmax-takes-the-highest', 'ZPOPMAX @zset 2', `ZPOPMAX {@zset|@zset1|@infs|@none} ${COUNT}`],
    [
      'zmpop-takes-from-the-first-filled-set',
      'ZMPOP 2 @none @zset MIN COUNT 2',
      `ZMPOP 2 ${SOURCES} {MIN|MAX} {|COUNT 3|COUNT 9}`,
      'ZMPOP {0|1|3} @zset @zset1 MIN',
      'ZMPOP 1 @zset MIN {COUNT 0|COUNT 1 COUNT 2}',
    ],
    ['bzpopmin-answers-at-once-when-it-can', 'BZPOPMIN @zset 0.01', `BZPOPMIN ${SOURCES} 0`],
    ['bzpopmax-answers-at-once-when-it-can', 'BZPOPMAX @zset 0.01', `BZPOPMAX ${SOURCES} 0`],
    [
      'bzmpop-answers-at-once-when-it-can',
      'BZMPOP 0.01 1 @zset MIN COUNT 2',
      `BZMPOP 0 2 ${SOURCES} {MIN|MAX} {|COUNT 9}`,
      'BZMPOP 0 {0 @zset MIN|1 @zset MIN COUNT 0}',
    ],
    [
      'zunion-weighs-and-aggregates',
      'ZUNION 2 @zset @zset2 WEIGHTS 2 3 AGGREGATE MIN WITHSCORES',
      `ZUNION ${COMBINED} WITHSCORES`,
      `ZUNION ${ODD_COMBINED} WITHSCORES`,
    ],
    [
      'zinter-weighs-and-aggregates',
      'ZINTER 2 @zset @zset2 WEIGHTS 2 3 AGGREGATE MIN WITHSCORES',
      `ZINTER ${COMBINED} WITHSCORES`,
      `ZINTER ${ODD_COMBINED} WITHSCORES`,
    ],
    ['zdiff-keeps-the-first-scores', 'ZDIFF 2 @zset @zset2 WITHSCORES', `ZDIFF ${SUBTRACTED} {|WITHSCORES}`],
    [
      'zunionstore-replaces-the-destination',
      'ZUNIONSTORE @zset1 2 @zset @zset2 WEIGHTS 2 3',
      `ZUNIONSTORE @dest ${COMBINED}`,
      `ZUNIONSTORE @zset ${ODD_COMBINED}`,
      'ZUNIONSTORE @ttl 1 {@none|@zset|@zset WITHSCORES}',
    ],
    [
      'zinterstore-replaces-the-destination',
      'ZINTERSTORE @zset1 2 @zset @zset2 WEIGHTS 2 3',
      `ZINTERSTORE @dest ${COMBINED}`,
      `ZINTERSTORE @zset ${ODD_COMBINED}`,
      'ZINTERSTORE @ttl 1 {@none|@zset|@zset WITHSCORES}',
    ],
    [
      'zdiffstore-replaces-the-destination',
      'ZDIFFSTORE @zset1 2 @zset @zset2',
      `ZDIFFSTORE {@dest|@zset|@ttl} ${SUBTRACTED}`,
    ],
    [
      'zintercard-stops-at-its-limit',
      'ZINTERCARD 2 @zset @zset2 LIMIT 1',
      'ZINTERCARD 2 @zset {@zset|@zset2|@set|@none} {|LIMIT 0|LIMIT 3|LIMIT 9}',
      'ZINTERCARD {0 @zset|1 @zset WEIGHTS 1|1 @zset WITHSCORES}',
    ],
    [
      'zrandmember-obeys-its-count',
      'ZRANDMEMBER @zset1 2 WITHSCORES',
      'ZRANDMEMBER {@zset1|@none} {|0|1|-1|-3|-3 WITHSCORES}',
      'ZRANDMEMBER @zset {5|9} {|WITHSCORES}',
      `ZRANDMEMBER @zset {${MAX}|${MIN}}`,
    ],
    [
      'zscan-checks-its-arguments',
      'ZSCAN @zset 0 MATCH a* COUNT 5 NOSCORES',
      'ZSCAN @zset 0 {COUNT 0|TYPE zset|NOVALUES}',
    ],
  ],
  quirks: [
    [
      'extreme-scores-switch-to-exponents',
      'ZADD @none {1e15|1e17|1e18|1e19|1.5e21|1e100|1.7976931348623157e308|0.0001|0.00001|1e-7|1.25e-9|5e-324|1e-400|0x10} a',
    ],
    ['a-bare-bracket-is-a-score-of-zero', 'ZCOUNT @infs {(|""} {(|""|1}'],
  ],
};

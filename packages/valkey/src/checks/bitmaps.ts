import type { Family } from '../transcripts/family.js';
import { MAX, MIN } from '../transcripts/templates.js';

const BYTE = '{0|1|3|4|-1|-2|-5}';
const BIT = '{0|5|12|31|32|-1|-9|-40}';
const OVERFLOW = '{|OVERFLOW WRAP|OVERFLOW SAT|OVERFLOW FAIL}';

export const bitmaps: Family = {
  name: 'bitmaps',
  claims: [
    [
      'setbit-grows-the-string',
      'SETBIT @bits 3 1',
      'SETBIT {@bits|@none|@num|@empty} {0|7|8|31|32|50} {0|1}',
      'SETBIT {@bits|@none} {4294967296 1|0 2}',
    ],
    [
      'getbit-counts-from-the-high-bit',
      'GETBIT @bits 4',
      'GETBIT {@bits|@num|@empty} {0|3|4|7|8|12|24|25|31|32|4294967295|4294967296}',
    ],
    [
      'bitcount-takes-byte-or-bit-ranges',
      'BITCOUNT @bits 1 3 BYTE',
      `BITCOUNT @bits ${BYTE} ${BYTE}`,
      `BITCOUNT @bits ${BIT} ${BIT} BIT`,
      'BITCOUNT {@empty|@num|@str|@none} {|1|0 -1|0 -1 BIT}',
      `BITCOUNT @bits ${MIN} ${MAX} {|BIT}`,
    ],
    [
      'bitpos-finds-the-first-bit',
      'BITPOS @bits 1 1 3 BYTE',
      `BITPOS @bits {0|1} ${BYTE} {|0|2|-1|9}`,
      `BITPOS @bits {0|1} ${BIT} {7|11|-1} BIT`,
      'BITPOS {@ones|@zeros|@empty|@none} {0|1} {|0|1|2|0 -1|0 9|3 -1 BIT}',
      'BITPOS @bits 2',
    ],
    [
      'bitop-pads-shorter-strings',
      'BITOP {AND @num @bits @ones|NOT @num @bits}',
      'BITOP {AND|OR|XOR} {@dest|@bits} {@bits|@bits @ones|@ones @bits @str|@bits @none|@bits @bits|@none @empty}',
      'BITOP NOT {@dest|@ttl} {@num|@empty|@none|@bits @ones}',
    ],
    [
      'bitfield-reads-and-writes-any-width',
      'BITFIELD @bits {GET u8 4|SET i8 4 7|INCRBY u4 0 1}',
      'BITFIELD {@bits|@none} GET {u1|i1|u5|i5|i16|u63|i64} {0|5|#1|30}',
      'BITFIELD {@bits|@none} SET {u3|i12|i64} {0|#2|29} {0|3}',
      'BITFIELD @bits SET u8 0 1 GET {u64|i65|u0|i0|x8|8|U8} 0',
      'BITFIELD @bits SET u8 {#-1|#|#x|4294967296} 1',
      'BITFIELD {@bits|@none} GET u8 0 SET u8 0 200 INCRBY u8 0 100 GET i8 0',
    ],
    [
      'bitfield-wraps-saturates-or-fails',
      'BITFIELD @bits OVERFLOW SAT INCRBY u8 0 300',
      `BITFIELD @bits ${OVERFLOW} {SET|INCRBY} {u8|i8} 0 {112|113|127|128|240|241|255|256|-15|-16|-128|-144}`,
      `BITFIELD @none ${OVERFLOW} SET {i64|u63} 0 ${MAX} INCRBY {i64|u63} 0 1`,
      `BITFIELD @none ${OVERFLOW} SET i64 0 ${MIN} INCRBY i64 0 -1`,
      'BITFIELD @none OVERFLOW FAIL INCRBY u2 0 9 OVERFLOW SAT INCRBY u2 0 9 INCRBY u2 0 9',
    ],
    [
      'bitfield_ro-only-reads',
      'BITFIELD_RO @bits GET u8 4',
      'BITFIELD_RO {@bits|@none} {GET i4 #1 GET u16 20|SET u8 0 1|GET u8 0 INCRBY u8 0 1|OVERFLOW SAT GET u8 0}',
    ],
  ],
};

import type { Family } from '../transcripts/family.js';
import { VALUE } from '../transcripts/templates.js';

function elements(from: number, count: number): string {
  return Array.from({ length: count }, (_, index) => from + index).join(' ');
}

/** A header that claims a sparse sketch whose count is not cached, before registers that do not add up. */
const DAMAGED = 'SET @key "HYLL\\x01\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x80\\x7f\\xff\\x7f\\xff"';

export const hyperloglog: Family = {
  name: 'hyperloglog',
  claims: [
    [
      'pfadd-says-whether-the-estimate-changed',
      'PFADD @hll a z',
      'PFADD {@hll|@none} {|a|a b|z z|A|""}',
      `PFADD @none ${VALUE} ; PFADD @none v`,
      'PFADD {@empty|@num} {|a}',
      'PFADD @hll z ; TYPE @hll ; GETRANGE @hll 0 3',
    ],
    [
      'pfcount-estimates-a-union-and-changes-nothing',
      'PFCOUNT @hll @hll2',
      'PFCOUNT {@hll|@none|@empty} {|@hll|@none|@str}',
      'PFCOUNT @hll ; {PFADD @hll z|PFMERGE @hll @hll2} ; PFCOUNT @hll',
      'PFCOUNT @hll @hll2 ; PFCOUNT @hll ; PFCOUNT @hll2',
      '{COPY|RENAME} @hll @dest ; PFADD @dest z ; PFCOUNT @dest',
      'SET @key {HYLL|HYLLxxxxxxxxxxxxxxxxxxxx} ; PFCOUNT @key',
    ],
    [
      'pfmerge-includes-its-destination',
      'PFMERGE @hll @hll2',
      'PFMERGE {@dest|@hll|@empty} {|@none|@hll|@hll2 @none @hll}',
      'PFMERGE @dest @hll @str',
    ],
  ],
  quirks: [
    [
      'estimates-come-from-upstreams-hash',
      `PFADD @none {${elements(0, 400)}|${elements(0, 2500)}} ; PFMERGE @hll @none`,
    ],
    [
      'a-sketch-has-upstreams-bytes',
      'PFADD @none {|a|a b c} ; GET @none ; PFCOUNT @none ; GET @none',
      `${DAMAGED} ; {PFCOUNT @key|PFMERGE @dest @key|PFCOUNT @key @hll} ; DEL @key`,
    ],
  ],
};

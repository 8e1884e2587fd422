// The families' cases once more: in RESP3, inside MULTI, and from scripts. Of cases that show the same, one is kept.
import type { Check } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { usesAndEdges, type Family } from '../transcripts/family.js';
import { recorded } from '../transcripts/recorded.js';
import { oneOfEachKind } from '../transcripts/kinds.js';
import { inResp3 } from '../transcripts/table.js';
import { linesOf } from '../transcripts/templates.js';

/** Of each edge's cases. RESP3 alone is tried with all. */
const MOST = 8;

function inTransaction(source: string): string {
  return `MULTI ; ${source} ; EXEC`;
}

function fromScript(note: string, source: string): string {
  return linesOf(source)
    .map((line) => `(${note}) ${line}`)
    .join(' ; ');
}

/** What Lua makes of an integer past 2^53 depends on the processor. */
function scriptable(family: Family): string[] {
  return usesAndEdges(family, MOST).filter((source) => !/\d{16}|[iu]6[34]/.test(source));
}

function replaysOf(family: Family): Check[] {
  const { name } = family;
  const plain = { select: oneOfEachKind({ byKeys: false }) };
  return [
    recorded(`resp3/${name}-replies-have-their-types`, () => usesAndEdges(family).map(inResp3), {
      tags: ['resp3'],
      select: oneOfEachKind({ byKeys: true }),
    }),
    recorded(
      `in-multi/${name}-commands-answer-through-exec`,
      () => usesAndEdges(family, MOST).map(inTransaction),
      plain,
    ),
    recorded(
      `in-scripts/${name}-replies-pass-through-lua`,
      () => scriptable(family).map((one) => fromScript('script', one)),
      plain,
    ),
  ];
}

const RESP3_TYPES = { tags: ['resp3'], select: oneOfEachKind({ byKeys: false, only: 'resp3' }) };

export default [
  ...FAMILIES.flatMap(replaysOf),
  recorded(
    'in-multi/replies-keep-their-resp3-types',
    () => FAMILIES.flatMap((family) => usesAndEdges(family, MOST)).map((one) => inResp3(inTransaction(one))),
    RESP3_TYPES,
  ),
  recorded(
    'in-scripts/replies-keep-their-resp3-types',
    () => FAMILIES.flatMap(scriptable).map((one) => inResp3(fromScript('script3', one))),
    RESP3_TYPES,
  ),
];

import { shorten, shortenPair, type Failure } from '@recipkg-tests/core/runner';
import { diffArrays } from 'diff';

export interface DiffLine {
  side: 'upstream' | 'candidate' | 'both' | 'gap';
  text: string;
}

const CONTEXT = 2;
/** Room for what `shortenPair` writes where it cuts. */
const CUT_NOTES = 80;

function lines(side: DiffLine['side'], texts: string[]): DiffLine[] {
  return texts.map((text) => ({ side, text }));
}

/** A line diff in which long equal stretches are cut to their edges. */
export function diffLines(expected: string, actual: string): DiffLine[] {
  const [before, after] = [expected.split('\n'), actual.split('\n')];
  const changes = expected === actual ? undefined : diffArrays(before, after, { maxEditLength: 400 });
  if (!changes) return [...lines('upstream', before), ...lines('candidate', after)];
  return changes.flatMap(({ added, removed, value }, index): DiffLine[] => {
    if (added || removed) return lines(removed ? 'upstream' : 'candidate', value);
    const head = index === 0 ? 0 : CONTEXT;
    const tail = index === changes.length - 1 ? 0 : CONTEXT;
    const hidden = value.length - head - tail;
    if (hidden <= 1) return lines('both', value);
    const gap: DiffLine = { side: 'gap', text: `… ${hidden} equal lines` };
    return [...lines('both', value.slice(0, head)), gap, ...lines('both', value.slice(value.length - tail))];
  });
}

/** For each side, so many lines of about so many characters. */
export interface Room {
  lines: number;
  width: number;
}

/** A diff that fits its room. A side that is too long keeps both its ends: a traceback has its exception last. */
export function briefDiff({ expected, actual }: Pick<Failure, 'expected' | 'actual'>, room: Room): DiffLine[] {
  const [[before = '', ...restBefore], [after = '', ...restAfter]] = [expected.split('\n'), actual.split('\n')];
  // Long first lines are cut round their difference, and not before it.
  const [left, right] = before === after ? [before, after] : shortenPair(before, after, room.width);
  const all = diffLines([left, ...restBefore].join('\n'), [right, ...restAfter].join('\n'));
  const head = Math.ceil(room.lines / 2);
  const tail = room.lines - head;
  const totals = { upstream: 0, candidate: 0, both: 0, gap: 0 };
  const seen = { ...totals };
  for (const { side } of all) totals[side] += 1;
  return all.flatMap(({ side, text }): DiffLine[] => {
    const [place, hidden] = [seen[side]++, totals[side] - room.lines];
    if (hidden <= 1 || place < head || place >= totals[side] - tail)
      return [{ side, text: shorten(text, room.width + CUT_NOTES) }];
    return place === head && side !== 'gap' ? [{ side, text: `… ${hidden} more lines` }] : [];
  });
}

import { diffArrays } from 'diff';

export interface DiffLine {
  side: 'upstream' | 'candidate' | 'both' | 'gap';
  text: string;
}

const CONTEXT = 2;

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

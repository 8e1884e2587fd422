import { groupBy } from '../../system/group-by.js';
import type { Cause } from '../schema.js';
import type { FailingCase } from './failing-cases.js';

/** A cause, and the failing cases that it explains. */
export interface Explained {
  cause: Cause;
  cases: FailingCase[];
  example: FailingCase;
}

type Unranked = Omit<Explained, 'cause'> & { cause: Pick<Cause, 'id' | 'title' | 'suspects'> };

/** In characters. Each thing that an example uses is one more for its reader to rule out. */
const COST_OF_A_FEATURE = 20;
/** A batch does not show what the candidate complained of. */
const COST_OF_A_HIDDEN_COMPLAINT = 1000;

function sizeOf({ repro, expected, actual, uses, shape, clue, lentClue }: FailingCase): number {
  const hidden = lentClue === true || (clue === undefined && shape.includes('unexpected stderr'));
  const costs = COST_OF_A_FEATURE * uses.length + (hidden ? COST_OF_A_HIDDEN_COMPLAINT : 0);
  return (repro ? repro.length : Number.MAX_SAFE_INTEGER / 2) + expected.length + actual.length + costs;
}

/** Sorts cases so that the quickest to read and to paste comes first. */
export function bySize(left: FailingCase, right: FailingCase): number {
  return sizeOf(left) - sizeOf(right);
}

export function smallestOf(cases: FailingCase[]): FailingCase {
  return cases.reduce((best, one) => (bySize(one, best) < 0 ? one : best));
}

function checkIdsOf({ cases }: Unranked): string[] {
  return [...new Set(cases.map(({ check }) => check.id))];
}

/** Counts each group's checks, and those that are in no other group. Best first. */
export function ranked(groups: Unranked[]): Explained[] {
  const causesIn = groupBy(groups.flatMap(checkIdsOf), (id) => id);
  const explained = groups.map((group): Explained => {
    const { id, title, suspects } = group.cause;
    const { repro = '', expected, actual } = group.example;
    const checks = checkIdsOf(group);
    const frees = checks.filter((check) => causesIn.get(check)?.length === 1).length;
    const example = { repro, expected, actual };
    return { ...group, cause: { id, title, cases: group.cases.length, checks, frees, suspects, example } };
  });
  return explained.sort(
    ({ cause: left }, { cause: right }) =>
      right.frees - left.frees || right.cases - left.cases || (left.id < right.id ? -1 : 1),
  );
}

/** The same causes, with their ids and titles, counted and ranked over only some of their cases. */
export function narrowed(all: Explained[], keep: (one: FailingCase) => boolean): Explained[] {
  return ranked(
    all.flatMap(({ cause, example, cases: whole }) => {
      const cases = whole.filter(keep);
      return cases.length === 0 ? [] : { cause, cases, example: keep(example) ? example : smallestOf(cases) };
    }),
  );
}

import { groupBy } from '../system/group-by.js';
import { SHAPE_SEPARATOR } from '../system/shapes.js';
import { caseKey, digest, failedLabels } from './case-keys.js';
import type { CaseDifference, CheckReport } from './schema.js';

// Known-differences files store marks, so how they are made is part of that format.

/** The case that a check fails as when it breaks off between its cases. Those after it are never named. */
export const SET_UP = 'set-up';
const MAX_ASPECT = 200;

/** How one case did not pass, without any of the text that the candidate gave. */
export type Mark =
  | { outcome: 'not run'; key: string }
  | { outcome: 'differs'; key: string; step: string; aspects: string[] }
  /** From a report or a known-differences file that does not say how. */
  | { outcome: 'failed somehow'; key: string };

export type CaseMark = Mark & { label: string };

/** The parts of a shape, each fit for one line. */
export function aspectsOf(shape: string): string[] {
  const aspects = shape.split(SHAPE_SEPARATOR).map((aspect) => {
    const line = aspect.replace(/[\s;]+/g, ' ').trim();
    return line.length <= MAX_ASPECT
      ? line
      : `${line.slice(0, MAX_ASPECT - 10).replace(/\p{Surrogate}| $/gu, '')} #${digest(line)}`;
  });
  const named = [...new Set(aspects)].filter(Boolean);
  return named.length > 0 ? named : ['differs'];
}

/** The cases that a check came to, whatever became of them. */
export function casesMet({ cases, skippedCases = [], unansweredCases = [] }: CheckReport): number {
  return cases + skippedCases.length + unansweredCases.length;
}

/** False for a failing check from a report that names its failing cases, but not how they differ. */
export function hasShapes(check: CheckReport): boolean {
  return (check.differences ?? []).length >= failedLabels(check).length;
}

export function differenceMark({
  case: label,
  step,
  shape,
}: Pick<CaseDifference, 'case' | 'step' | 'shape'>): CaseMark {
  return { outcome: 'differs', label, key: caseKey(label), step: caseKey(step), aspects: aspectsOf(shape) };
}

/** One mark for each case that differed or was not run. */
export function marksOf(check: CheckReport): CaseMark[] {
  // Breaking off sooner loses cases that passed, so it counts as another step.
  const placed = (one: CaseDifference): CaseDifference =>
    one.case === SET_UP ? { ...one, step: `${caseKey(one.step)} after ${casesMet(check)}` } : one;
  const failing = hasShapes(check)
    ? (check.differences ?? []).map(placed).map(differenceMark)
    : failedLabels(check).map((label): CaseMark => ({ outcome: 'failed somehow', label, key: caseKey(label) }));
  const notRun = (check.skippedCases ?? []).map((label): CaseMark => ({
    outcome: 'not run',
    label,
    key: caseKey(label),
  }));
  return [...failing, ...notRun];
}

/** True when `now` is what `before` was, or less of it. A case that differed loses nothing by not being run. */
export function isWithin(now: Mark, before: Mark): boolean {
  if (now.outcome === 'not run' || before.outcome === 'failed somehow') return true;
  if (now.outcome !== 'differs' || before.outcome !== 'differs' || now.step !== before.step) return false;
  const known = new Set(before.aspects);
  return now.aspects.every((aspect) => known.has(aspect));
}

export function weightOf(mark: Mark): number {
  return mark.outcome === 'differs' ? mark.aspects.length : mark.outcome === 'not run' ? 0 : Number.MAX_SAFE_INTEGER;
}

export interface Pairing<Now extends Mark, Before extends Mark> {
  /** Each with the earlier mark that covers it. */
  covered: [Now, Before][];
  /** Each with an earlier mark of the same case, if one is left. */
  uncovered: [Now, Before | undefined][];
  /** The earlier marks of cases that have none now. */
  gone: Before[];
}

/** Sets marks against earlier ones. Two cases may share a name, and then each needs an earlier mark of its own. */
export function pairMarks<Now extends Mark, Before extends Mark>(now: Now[], before: Before[]): Pairing<Now, Before> {
  const narrowestFirst = before.toSorted((one, other) => weightOf(one) - weightOf(other));
  const left = groupBy(narrowestFirst, ({ key }) => key);
  const covers = new Map<Now, Before>();
  // The widest difference chooses first, and takes the narrowest mark that will do.
  for (const mark of now.toSorted((one, other) => weightOf(other) - weightOf(one))) {
    const namesakes = left.get(mark.key) ?? [];
    const index = namesakes.findIndex((earlier) => isWithin(mark, earlier));
    for (const earlier of index < 0 ? [] : namesakes.splice(index, 1)) covers.set(mark, earlier);
  }
  const uncovered = now
    .filter((mark) => !covers.has(mark))
    .map((mark): [Now, Before | undefined] => [mark, left.get(mark.key)?.pop()]);
  return { covered: [...covers], uncovered, gone: [...left.values()].flat() };
}

/** What became of a case, as in `now "200 for 404", was "403 for 404"`. Empty for one that passed before, and fails now. */
export function describeChange(now: Mark, before: Mark | undefined): string {
  if (now.outcome === 'not run') return 'is no longer run';
  if (before?.outcome === 'not run') return 'was not run before';
  if (before?.outcome !== 'differs') return '';
  if (now.outcome !== 'differs') return 'this report does not say how it fails';
  const [is, was] = [now, before].map(({ aspects }) => aspects.join(SHAPE_SEPARATOR));
  return `now "${is ?? ''}"${now.step === before.step ? '' : ' at another step'}, was "${was ?? ''}"`;
}

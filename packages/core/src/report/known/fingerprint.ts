import { groupBy } from '../../system/group-by.js';
import { SHAPE_SEPARATOR } from '../../system/shapes.js';
import { aspectsOf, casesMet, marksOf, pairMarks, type CaseMark, type Mark } from '../case-marks.js';
import type { CheckReport } from '../schema.js';

// Each line of a fingerprint stands alone, so that git can merge two edits:
//   3e23e816 ca978112@2e7d2c03 = 403 for 404; lacks message
//   18ac3e73 not run
// The first format had only keys, or "all 240 cases". Both are still read, and no longer written from a run.

/** Which cases of a check may fail: any, every one of a check of this size, or the marked ones. */
export type Fingerprint = 'any' | { all: number } | { marks: Mark[] };

const KEYS_PER_LINE = 12;
const NOT_RUN = ' not run';
const DIFFERS = ' = ';

function parseLine(line: string): Mark[] | undefined {
  const split = line.indexOf(DIFFERS);
  const notRun = split < 0 && line.endsWith(NOT_RUN);
  const words = (split >= 0 ? line.slice(0, split) : notRun ? line.slice(0, -NOT_RUN.length) : line)
    .toLowerCase()
    .split(' ');
  const form = split >= 0 ? /^[0-9a-f]{8}(@[0-9a-f]{8})?$/ : /^[0-9a-f]{8}$/;
  if (!words.every((word) => form.test(word))) return undefined;
  if (split < 0) return words.map((key) => ({ outcome: notRun ? 'not run' : 'failed somehow', key }));
  const aspects = aspectsOf(line.slice(split + DIFFERS.length));
  return words.map((word) => ({ outcome: 'differs', key: word.slice(0, 8), step: word.slice(-8), aspects }));
}

/** Undefined for text that is no fingerprint. */
export function parseFingerprint(text: string): Fingerprint | undefined {
  const lines = text.split('\n').flatMap((line) => line.replace(/\s+/g, ' ').trim() || []);
  const whole = lines.join(' ').toLowerCase();
  if (whole === 'any') return 'any';
  const all = /^all (\d+) cases$/.exec(whole);
  if (all) return { all: Number(all[1]) };
  const marks = lines.map(parseLine);
  return marks.length > 0 && marks.every((line) => line !== undefined) ? { marks: marks.flat() } : undefined;
}

export function fingerprintOf(check: CheckReport): Fingerprint {
  return { marks: marksOf(check) };
}

/** True for a fingerprint of the first format, which says which cases fail but not how. */
export function isWeak(fingerprint: Fingerprint): boolean {
  if (fingerprint === 'any') return false;
  return 'all' in fingerprint || fingerprint.marks.some(({ outcome }) => outcome === 'failed somehow');
}

function endingOf(mark: Mark): string {
  if (mark.outcome === 'differs') return DIFFERS + mark.aspects.join(SHAPE_SEPARATOR);
  return mark.outcome === 'not run' ? NOT_RUN : '';
}

function inLines(marks: Mark[]): string[] {
  const words = marks.map((mark) =>
    mark.outcome === 'differs' && mark.step !== mark.key ? `${mark.key}@${mark.step}` : mark.key,
  );
  const lines: string[][] = [[]];
  for (const word of words.sort()) {
    // The keys themselves say where lines break, so that fixing one case changes one line and not all that follow.
    const line = lines.at(-1) ?? [];
    const breaks = words.length > KEYS_PER_LINE / 2 && line.length > 0 && /[01]$/.test(word);
    if (breaks || line.length === KEYS_PER_LINE) lines.push([word]);
    else line.push(word);
  }
  return lines.map((line) => line.join(' '));
}

export function formatFingerprint(fingerprint: Fingerprint): string {
  if (fingerprint === 'any') return fingerprint;
  if ('all' in fingerprint) return `all ${fingerprint.all} cases`;
  const groups = [...groupBy(fingerprint.marks, endingOf)].sort(([left], [right]) => (left < right ? -1 : 1));
  return groups.flatMap(([ending, marks]) => inLines(marks).map((line) => line + ending)).join('\n');
}

/** Equal for two runs of a check that ended alike. */
export function outcomeOf(check: CheckReport): string {
  return `${check.status} ${formatFingerprint(fingerprintOf(check))}`;
}

/** The cases that a fingerprint does not excuse, each with what it knew of that case. */
export function uncovered(fingerprint: Fingerprint, check: CheckReport): [CaseMark, Mark | undefined][] {
  if (fingerprint === 'any') return [];
  if ('marks' in fingerprint) return pairMarks(marksOf(check), fingerprint.marks).uncovered;
  // A check that has grown has cases that nobody excused, and we cannot tell which.
  return casesMet(check) <= fingerprint.all ? [] : marksOf(check).map((mark) => [mark, undefined]);
}

import { shapeOfOutput } from '../../drivers/command/shape.js';
import { groupBy } from '../../system/group-by.js';
import { clueOf, complaintIn } from '../../system/shapes.js';
import { failedLabels } from '../case-keys.js';
import type { CaseDifference, CheckReport, Failure } from '../schema.js';
import { complainsOf } from './mentions.js';

/** One failing case, with the check that it belongs to. */
export interface FailingCase extends CaseDifference {
  check: CheckReport;
  /** Its clue is that of a like case, and its own values do not show the complaint. */
  lentClue?: boolean;
  /** The first few of each check have longer values, a message and a log. */
  detail?: Failure;
}

/** The shape of a failure that came with none. */
export const UNSHAPED = 'differs';
const SENTENCE_WORDS = 4;

/** Reads a shape off the two values, for a check that is a function and for a report that has no shapes. */
function guessed({ expected, actual }: Pick<Failure, 'expected' | 'actual'>): Pick<CaseDifference, 'shape' | 'clue'> {
  const [wanted, found] = [expected, actual].map((text) => /^\[(exit \d+)\]$|^HTTP (\d{3})\b/m.exec(text));
  const [wantedStatus, foundStatus] = [wanted?.[1]?.slice(5) ?? wanted?.[2], found?.[1] ?? found?.[2]];
  const complaint = complaintIn(actual);
  if (wantedStatus !== undefined && foundStatus !== undefined && wanted?.[0] !== found?.[0])
    return { shape: `${foundStatus} for ${wantedStatus}`, clue: complaint === actual ? undefined : clueOf(complaint) };
  const shape = shapeOfOutput(`${expected}\n`, `${actual}\n`);
  if (!/^(other output|(fewer|more) lines)$/.test(shape)) return { shape };
  const clue = clueOf(complaint);
  const isSentence = (clue?.match(/\b[a-z]{2,}\b/gi)?.length ?? 0) >= SENTENCE_WORDS;
  return { shape: UNSHAPED, clue: isSentence && clue !== clueOf(expected) ? clue : undefined };
}

/** Only the first few cases of such a check have values. The others are taken to be like the first. */
function differencesFrom(check: CheckReport): CaseDifference[] {
  const details = new Map(check.failures.map((failure) => [failure.case ?? failure.repro, failure]));
  const usual = check.failures[0] ? guessed(check.failures[0]) : { shape: UNSHAPED };
  return failedLabels(check).map((label) => {
    const detail = details.get(label);
    const { expected = '', actual = '', repro } = detail ?? {};
    return { case: label, step: label, uses: [], expected, actual, repro, ...(detail ? guessed(detail) : usual) };
  });
}

/**
 * A batch hides the text of errors. A case borrows the clue of one with its shape: one that complains of something
 * that it uses too, or else those that start as it does, if they agree.
 */
function lendClues(cases: FailingCase[]): void {
  for (const alike of groupBy(cases, ({ shape }) => shape).values()) {
    const lenders = alike.filter(({ clue }) => clue !== undefined);
    const byName = new Map(
      lenders.flatMap((one) => one.uses.filter((name) => complainsOf(one, name)).map((name) => [name, one.clue])),
    );
    const byStart = groupBy(lenders, ({ uses }) => uses[0] ?? '');
    for (const one of alike.filter(({ clue }) => clue === undefined)) {
      const [clue, other] = new Set(byStart.get(one.uses[0] ?? '')?.map((lender) => lender.clue));
      one.clue = one.uses.map((name) => byName.get(name)).find(Boolean) ?? (other === undefined ? clue : undefined);
      one.lentClue = one.clue !== undefined;
    }
  }
}

/** The largest group of cases that are alike in one way. */
export function commonest(cases: FailingCase[], kindOf: (one: FailingCase) => string): FailingCase[] {
  return [...groupBy(cases, kindOf).values()].reduce((best, kind) => (kind.length > best.length ? kind : best));
}

/** Whether the failing step is the feature, or has it as an option. `SET NX` is part of the step `SET`. */
export function isOfStep({ uses: [first] }: FailingCase, feature: string): boolean {
  return first !== undefined && (feature === first || feature.startsWith(`${first} `));
}

/** Whether only an earlier step of the case uses the feature, and had the right reply. */
export function isPreparedBy({ uses, ownUses }: FailingCase, feature: string): boolean {
  return ownUses !== undefined && uses.indexOf(feature) >= ownUses;
}

export function failingCasesOf(check: CheckReport): FailingCase[] {
  const details = new Map(check.failures.map((failure) => [failure.case ?? failure.repro, failure]));
  const cases = (check.differences ?? differencesFrom(check)).map((difference): FailingCase => {
    const detail = details.get(difference.case);
    details.delete(difference.case);
    const lacksShape = check.differences && difference.shape === UNSHAPED;
    return { ...difference, ...(lacksShape && guessed(detail ?? difference)), check, detail };
  });
  lendClues(cases);
  return cases;
}

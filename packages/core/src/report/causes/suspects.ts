import type { CheckReport } from '../schema.js';
import { commonest, isOfStep, isPreparedBy, type FailingCase } from './failing-cases.js';
import { complainsOf, familyOf, mentions } from './mentions.js';

// Spectrum-based fault localisation: a feature that many failing cases use, and few passing ones, is the suspect.

/** Every case has this feature, so that a program which fails at everything is not blamed on a builtin. */
export const ANYTHING = '';
/** A feature of more than this share of all cases is in the background: it is blamed only when most of them fail. */
const BACKGROUND = 0.4;
const MOSTLY = 0.8;
/** In a run of fewer checks, a feature may be common because they were chosen for it. */
const MANY_CHECKS = 50;
/** An option that works in more checks than these is a way to write cases, as `-c` is for jq, unless a case names it. */
const SOME_CHECKS = { count: 10, share: 0.03 };
const LAST_RESORT = 1e-9;
/** How much more a case points at a feature that its step starts with, that its check's id has, or that it complains of. */
const WEIGHTS = { leading: 1.2, claimed: 2, complained: 4, background: 0.5 };

export interface Suspect {
  feature: string;
  cases: FailingCase[];
}

/** How many cases of a run use each feature. */
export interface Spectrum {
  passing: Map<string, number>;
  all: Map<string, number>;
  /** In how many checks a passing case uses it. */
  breadth: Map<string, number>;
  checks: number;
}

/** The check's id is blamed when a case names nothing that it uses, or only what is in the background. */
function featuresOf({ uses, check }: FailingCase): string[] {
  return [...uses, check.id, ANYTHING];
}

export function spectrumOf(checks: CheckReport[], failing: FailingCase[]): Spectrum {
  const add = (counts: Map<string, number>, feature: string, count: number): unknown =>
    counts.set(feature, (counts.get(feature) ?? 0) + count);
  const passing = new Map<string, number>();
  const breadth = new Map<string, number>();
  for (const { cases, passingUses = {} } of checks) {
    add(passing, ANYTHING, cases);
    for (const [feature, count] of Object.entries(passingUses)) add(passing, feature, count);
    for (const feature of Object.keys(passingUses)) add(breadth, feature, 1);
  }
  add(passing, ANYTHING, -Math.min(failing.length, passing.get(ANYTHING) ?? 0));
  const all = new Map(passing);
  for (const one of failing) for (const feature of featuresOf(one)) add(all, feature, 1);
  return { passing, all, breadth, checks: checks.length };
}

function isClaimedBy({ check }: FailingCase, feature: string): boolean {
  return mentions(check.id.split('/').slice(2).join(' '), feature);
}

/** How strongly one case points at one of its features. */
function weightOf(one: FailingCase, feature: string): number {
  const leads = feature === one.uses[0];
  const { leading, claimed, complained } = WEIGHTS;
  return (
    (leads ? leading : 1) * (isClaimedBy(one, feature) ? claimed : 1) * (complainsOf(one, feature) ? complained : 1)
  );
}

/** The cases that are still unexplained and use one feature, each with its weight. */
type Evidence = Map<FailingCase, number>;

function isMereOption(one: FailingCase, feature: string, { passing, all, breadth, checks }: Spectrum): boolean {
  const isUsual = (breadth.get(feature) ?? 0) > Math.max(SOME_CHECKS.count, SOME_CHECKS.share * checks);
  if (!/^--?[a-z]/i.test(feature) || !isUsual) return false;
  const mostlyFails = (passing.get(feature) ?? 0) <= (1 - MOSTLY) * (all.get(feature) ?? 0);
  return !mostlyFails && !isClaimedBy(one, feature) && !complainsOf(one, feature);
}

function scoreOf(feature: string, evidence: Evidence, open: Map<CheckReport, number>, spectrum: Spectrum): number {
  const byCheck = new Map<CheckReport, { count: number; weight: number }>();
  let leading = 0;
  for (const [one, weight] of evidence) {
    const sum = byCheck.get(one.check) ?? { count: 0, weight: 0 };
    byCheck.set(one.check, { count: sum.count + 1, weight: sum.weight + weight });
    leading += Number((one.uses[0] ?? one.check.id) === feature);
  }
  if (leading === 0 && [...byCheck.keys()].some(({ id }) => id === feature)) return LAST_RESORT;
  const breadth = spectrum.breadth.get(feature) ?? 0;
  const precision = evidence.size / (evidence.size + (spectrum.passing.get(feature) ?? 0));
  const isCommon = (spectrum.all.get(feature) ?? 0) > BACKGROUND * (spectrum.all.get(ANYTHING) ?? 0);
  const inBackground = isCommon && (leading < MOSTLY * evidence.size || breadth > MANY_CHECKS);
  if (precision < MOSTLY && inBackground) return 0;
  // A check is about one thing, so each has one vote, for the features that explain all that fails in it.
  let votes = 0;
  for (const [check, { count, weight }] of byCheck)
    votes += (weight / count) * (count / (open.get(check) ?? count)) ** 2 * count ** 0.25;
  // What works in many checks is more likely a means of this one than its subject.
  const rarity = (1 + breadth) ** -0.25;
  return votes * rarity * Math.sqrt(precision) * (inBackground && feature !== ANYTHING ? WEIGHTS.background : 1);
}

/** What only prepares cases may do so for several faults. It takes the cases of one shape at a time. */
function explainedBy(feature: string, cases: FailingCase[]): FailingCase[] {
  const usual = commonest(cases, ({ shape }) => shape)[0]?.shape;
  return cases.filter((one) => one.shape === usual || !isPreparedBy(one, feature));
}

/** Takes the likeliest feature, removes its cases, and repeats until none is left. */
export function suspectsOf(cases: FailingCase[], spectrum: Spectrum): Suspect[] {
  const evidence = new Map<string, Evidence>();
  const open = new Map<CheckReport, number>();
  const featuresIn = new Map<CheckReport, Set<string>>();
  for (const one of cases) {
    open.set(one.check, (open.get(one.check) ?? 0) + 1);
    for (const feature of featuresOf(one).filter((name) => !isMereOption(one, name, spectrum))) {
      evidence.set(feature, (evidence.get(feature) ?? new Map<FailingCase, number>()).set(one, weightOf(one, feature)));
      featuresIn.set(one.check, (featuresIn.get(one.check) ?? new Set<string>()).add(feature));
    }
  }
  const scores = new Map<string, number>();
  const suspects = new Map<string, FailingCase[]>();
  while (evidence.size > 0) {
    let best = { feature: ANYTHING, score: -1 };
    for (const [feature, own] of evidence) {
      const score = scores.get(feature) ?? scoreOf(feature, own, open, spectrum);
      scores.set(feature, score);
      if (score > best.score) best = { feature, score };
    }
    const { feature } = best;
    const explained = explainedBy(feature, [...(evidence.get(feature)?.keys() ?? [])]);
    suspects.set(feature, [...(suspects.get(feature) ?? []), ...explained]);
    for (const one of explained) {
      open.set(one.check, (open.get(one.check) ?? 0) - 1);
      for (const feature of featuresOf(one)) {
        evidence.get(feature)?.delete(one);
        if (evidence.get(feature)?.size === 0) evidence.delete(feature);
      }
    }
    for (const check of new Set(explained.map((one) => one.check)))
      for (const feature of featuresIn.get(check) ?? []) scores.delete(feature);
  }
  return [...suspects].map(([feature, own]) => ({ feature, cases: own }));
}

/** Another feature of all these cases, in no more passing ones than the suspect: the run cannot tell which is at fault. */
export function rivalOf({ feature, cases }: Suspect, { passing }: Spectrum): string | undefined {
  if (cases.length < 2 || cases.some((one) => !one.uses.includes(feature) || complainsOf(one, feature)))
    return undefined;
  const passes = (name: string): number => passing.get(name) ?? 0;
  const isRelated = (name: string): boolean =>
    familyOf(name) === familyOf(feature) || cases.every((one) => isOfStep(one, name) && isOfStep(one, feature));
  const isRival = (name: string): boolean =>
    !isRelated(name) && passes(name) <= passes(feature) && cases.every(({ uses }) => uses.includes(name));
  return cases[0]?.uses.filter(isRival).sort((left, right) => passes(left) - passes(right))[0];
}

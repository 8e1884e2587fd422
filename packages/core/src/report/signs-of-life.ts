import { aspectsOf, hasShapes, SET_UP } from './case-marks.js';
import type { CaseDifference, CheckReport, TargetReport } from './schema.js';

const DOES_NOT_START = 'does not start';
/** A program that tells its version may be silent in a few chosen checks, but not in this many. */
const MANY_CHECKS = 20;
/** A few checks, such as one of --version, need no working program. */
const FEW_CHECKS = 2;
const FEW_IN_MANY = 0.1;
/** A line in which a report describes an outcome, and quotes nothing that the program printed. */
const NO_QUOTE = /^(\[file .*\] \[absent\]|\[[a-z]+ [^\]"]*\]|)$/;

export function failsToStart(check: CheckReport): boolean {
  if (!hasShapes(check))
    return check.failures.some(({ actual }) => / before it was ready| not ready within /.test(actual));
  return (check.differences ?? []).some(({ shape }) => aspectsOf(shape).includes(DOES_NOT_START));
}

function isLifeless({ case: label, actual }: CaseDifference): boolean {
  return label === SET_UP || actual.split('\n').every((line) => NO_QUOTE.test(line));
}

/** A program that cannot start may still pass the odd check that asks for a refusal. */
export function passesSome(checks: CheckReport[]): boolean {
  const ran = checks.filter(({ status }) => status !== 'skip');
  return ran.filter(({ status }) => status === 'pass').length > FEW_IN_MANY * ran.length;
}

/** True when the candidate, or its server, mostly did not come up. */
export function neverStarted({ cannotStart, checks }: Pick<TargetReport, 'cannotStart' | 'checks'>): boolean {
  const ran = checks.filter(({ status }) => status !== 'skip');
  const [stillborn, passed] = [ran.filter(failsToStart).length, ran.filter(({ status }) => status === 'pass').length];
  const hardlyPasses = passed <= Math.max(FEW_CHECKS, FEW_IN_MANY * ran.length);
  return cannotStart !== undefined || (stillborn > 0 && 2 * stillborn >= ran.length && hardlyPasses);
}

/** Why the failures of this run say nothing about how the candidate differs, if they do not. */
export function whyDead(target: TargetReport): string | undefined {
  if (neverStarted(target)) return `the candidate for ${target.id} does not start`;
  const failing = target.checks.filter(({ differences }) => differences);
  if (failing.length === 0 || passesSome(target.checks)) return undefined;
  const tellsVersion = target.programs.some(({ role, version }) => role === 'candidate' && version !== '');
  const cases = failing.flatMap(({ differences = [] }) => differences);
  const isSilent = cases.filter((one) => !isLifeless(one)).length <= FEW_IN_MANY * cases.length;
  const dead = isSilent && (!tellsVersion || failing.length >= MANY_CHECKS);
  return dead ? `the candidate for ${target.id} passes no check and gives no answer` : undefined;
}

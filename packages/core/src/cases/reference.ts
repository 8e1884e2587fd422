import type { CheckContext } from '../model/check.js';
import type { Driver, Kinds, Script } from '../model/driver.js';
import type { Scope } from '../model/scope.js';
import { observe, withoutExpectations } from './observe.js';
import { openStage } from './play.js';

export const NO_RESULTS = 'it gave no result where upstream has one, so it seems unable to start or to read its input';

const PROBES_PER_CHECK = 3;

export function followsReference<K extends Kinds>(driver: Driver<K>, { cases }: Script<K>, scope: Scope): boolean {
  const { reference } = scope;
  if (reference === undefined) return false;
  const steps = cases.flatMap(({ exchanges }) => exchanges.map(({ step }) => step));
  return steps.every((step) => driver.followsReference?.(step, reference, scope) ?? true);
}

function hasResult<K extends Kinds>({ isSilent }: Driver<K>, { cases }: Script<K>): boolean {
  return cases.some(({ exchanges }) => exchanges.some(({ setUp, expected }) => !setUp && !isSilent?.(expected)));
}

/** True when the reference quietly has no result in a whole check. An older release that lacks a feature complains. */
export function isMute<K extends Kinds>(driver: Driver<K>, recorded: Script<K>[], observed: Script<K>[]): boolean {
  const answers = observed.filter((_, index) => hasResult(driver, recorded[index] as Script<K>));
  const complains = ({ cases }: Script<K>): boolean =>
    cases.some(({ exchanges }) => exchanges.some(({ expected }) => driver.isRefusal(expected)));
  const isQuiet = (script: Script<K>): boolean =>
    script.cases.length > 0 && !hasResult(driver, script) && !complains(script);
  return answers.length >= PROBES_PER_CHECK && answers.every(isQuiet);
}

/** True when the reference ends, and has no result, in cases where upstream has one. Any stub would agree with it. */
export async function silencesReference<K extends Kinds>(
  driver: Driver<K>,
  context: CheckContext,
): Promise<boolean | undefined> {
  if (!driver.isSilent) return undefined;
  const probes = context
    .recorded(driver.notation.schema)
    .filter((script) => hasResult(driver, script) && followsReference(driver, script, context))
    .slice(0, PROBES_PER_CHECK);
  if (probes.length === 0) return undefined;
  const reference = await openStage(driver, context.branch('reference'));
  for (const probe of probes) {
    // A crash or a hang is counted case by case.
    const { script, trouble } = await observe(reference, withoutExpectations(probe), { extend: false });
    if (trouble || hasResult(driver, script)) return false;
  }
  return true;
}

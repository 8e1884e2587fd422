import type { CheckContext } from '../model/check.js';
import type { Driver, Kinds, Script } from '../model/driver.js';
import type { Scope } from '../model/scope.js';
import { observe, withoutExpectations } from './observe.js';
import { openStage } from './play.js';

export const NO_RESULTS = 'it gave no result in any case that was tried, so it seems unable to start';

const PROBES_PER_CHECK = 3;

export function followsReference<K extends Kinds>(driver: Driver<K>, { cases }: Script<K>, scope: Scope): boolean {
  const { reference } = scope;
  const steps = cases.flatMap(({ exchanges }) => exchanges.map(({ step }) => step));
  return reference !== undefined && steps.every((step) => driver.followsReference?.(step, reference, scope) ?? true);
}

/** True when the reference ends, and has no result, in cases where upstream has one. Any stub would agree with it. */
export async function silencesReference<K extends Kinds>(
  driver: Driver<K>,
  context: CheckContext,
): Promise<boolean | undefined> {
  const { isSilent } = driver;
  if (!isSilent) return undefined;
  const hasResult = ({ cases }: Script<K>): boolean =>
    cases.some(({ exchanges }) => exchanges.some(({ setUp, expected }) => !setUp && !isSilent(expected)));
  const probes = context
    .recorded(driver.notation.schema)
    .filter((script) => hasResult(script) && followsReference(driver, script, context))
    .slice(0, PROBES_PER_CHECK);
  if (probes.length === 0) return undefined;
  const reference = await openStage(driver, context.branch('reference'));
  for (const probe of probes) {
    // A crash or a hang is counted case by case.
    const { script, trouble } = await observe(reference, withoutExpectations(probe), { extend: false });
    if (trouble || hasResult(script)) return false;
  }
  return true;
}

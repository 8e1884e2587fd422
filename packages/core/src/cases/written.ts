import type { CheckOptions } from '../model/check-options.js';
import type { Check } from '../model/check.js';
import type { Driver, Kinds, Script } from '../model/driver.js';
import { UsageError } from '../system/errors.js';
import { openStage } from './play.js';
import { replayAll } from './replay-all.js';
import { coveredBy } from './replay.js';

export function coverageOf<K extends Kinds>(
  driver: Driver<K>,
  scripts: Script<K>[],
  surface: ReadonlySet<string>,
): string[] {
  return scripts.flatMap(({ cases }) => cases.flatMap(({ exchanges }) => coveredBy(driver, exchanges, surface)));
}

/** Only the options of a check, from an object that may hold a driver's too. */
export function checkOptionsOf<K extends Kinds>(driver: Driver<K>, options: CheckOptions): CheckOptions {
  const { tags, skipIf, covers, needs = driver.needs } = options;
  return { tags, skipIf, covers, needs };
}

/** A check whose scripts say what each reply must be. */
export function written<K extends Kinds>(
  id: string,
  driver: Driver<K>,
  scripts: Script<K>[],
  options: CheckOptions = {},
): Check {
  const cases = scripts.flatMap((script) => script.cases);
  if (cases.some(({ exchanges }) => exchanges.some(({ expected }) => expected === undefined)))
    throw new UsageError(`A step of ${id} expects nothing, so it could not fail. Say what it must give, or record it.`);
  return {
    ...checkOptionsOf(driver, options),
    id,
    cases: cases.length,
    coverage: ({ surface }) => coverageOf(driver, scripts, surface),
    run: async (context) => replayAll(await openStage(driver, context), context, scripts),
  };
}

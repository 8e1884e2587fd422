import type { Tally } from '../model/check.js';
import type { Driver, Exchange, Kinds, Script } from '../model/driver.js';
import { nameOfCase, play, usesOf, type CaseEnding, type Stage } from './play.js';

/** The items of the surface that these steps cover. */
export function coveredBy<K extends Kinds>(
  driver: Driver<K>,
  exchanges: Exchange<K>[],
  surface: ReadonlySet<string>,
): string[] {
  const covered: string[] = [];
  for (const { step, expected, setUp } of exchanges) {
    if (setUp || surface.size === 0 || driver.isRefusal(expected)) continue;
    for (const name of driver.uses(step, surface)) if (surface.has(name)) covered.push(name);
  }
  return covered;
}

export function countEnding<K extends Kinds>(stage: Stage<K>, tally: Tally, ending: CaseEnding<K>): void {
  const { driver, scope } = stage;
  const { played } = ending;
  if (ending.kind === 'not run') return tally.skipCase(nameOfCase(driver, played));
  tally.cover(coveredBy(driver, played.exchanges, scope.surface));
  if (ending.kind === 'same') tally.pass(1, usesOf(stage, played.exchanges));
  else tally.fail(nameOfCase(driver, played), ending.difference);
}

/** Plays scripts on the candidate one by one, and counts how each case ends. */
export async function replay<K extends Kinds>(stage: Stage<K>, tally: Tally, scripts: Script<K>[]): Promise<void> {
  for (const script of scripts)
    for await (const ending of play(stage, script, () => tally.exhausted)) countEnding(stage, tally, ending);
}

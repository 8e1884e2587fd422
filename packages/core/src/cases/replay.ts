import type { Tally } from '../model/check.js';
import type { Driver, Exchange, Kinds, Script } from '../model/driver.js';
import { complaintIn } from '../system/shapes.js';
import { onlyStepOf } from './batches.js';
import { nameOfCase, play, usesOf, type CaseEnding, type Stage } from './play.js';
import { RefusedOptions } from './refused-options.js';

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

function isRefused<K extends Kinds>(driver: Driver<K>, ending: CaseEnding<K>): boolean {
  const { step, expected } = ending.played.exchanges.at(-1) ?? {};
  if (ending.kind === 'same') return driver.isRefusal(expected);
  if (ending.kind === 'not run' || ending.reply === undefined) return true;
  return driver.troubleIn?.(ending.reply) !== undefined || driver.isRefusal(driver.expectationOf(ending.reply, step));
}

/** The same for scripts of one step. An option that the candidate lacks costs a few of them, and not all. */
export async function replaySteps<K extends Kinds>(stage: Stage<K>, tally: Tally, scripts: Script<K>[]): Promise<void> {
  const { driver } = stage;
  const options = new RefusedOptions();
  for (const script of scripts) {
    const { one, exchange } = onlyStepOf(script);
    const step = driver.describe(exchange.step);
    const isAccepted = !driver.isRefusal(exchange.expected);
    const isLeftOut = isAccepted && options.foretells(step) && tally.mayLeaveOut(nameOfCase(driver, one));
    for await (const ending of play(stage, script, () => isLeftOut || tally.exhausted)) {
      if (!isRefused(driver, ending)) options.ran(step);
      else if (ending.kind === 'different' && isAccepted) options.refused(step, complaintIn(ending.difference.actual));
      countEnding(stage, tally, ending);
    }
  }
}

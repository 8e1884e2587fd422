import type { Difference } from '../model/difference.js';
import type { Case, Driver, Exchange, Kinds, Script } from '../model/driver.js';
import { CheckFailure } from '../system/errors.js';
import { inBatches, onlyStepOf } from './batches.js';
import { play, type Stage } from './play.js';

/** What upstream or a reference made of a script. */
export interface Observation<K extends Kinds> {
  /** The cases that it answered, each with its expectations. */
  script: Script<K>;
  unanswered: Case<K>[];
  /** What went wrong first, when that was more than a missing value. */
  trouble?: Difference;
}

async function readBack<K extends Kinds>(stage: Stage<K>, played: Case<K>): Promise<Case<K>> {
  const { driver, player } = stage;
  const exchanges = [...played.exchanges];
  for (const step of (await player.readBack?.()) ?? [])
    exchanges.push({ step, expected: driver.expectationOf(await player.play(step), step) });
  return { ...played, exchanges };
}

/** Lets the program's replies set a script's expectations. With `extend`, the driver may add steps that read back. */
export async function observe<K extends Kinds>(
  stage: Stage<K>,
  script: Script<K>,
  { extend }: { extend: boolean },
): Promise<Observation<K>> {
  const cases: Case<K>[] = [];
  const unanswered: Case<K>[] = [];
  let trouble: Difference | undefined;
  // After a lost reply, nobody knows what state the later cases would meet.
  for await (const ending of play(stage, script, () => trouble !== undefined)) {
    try {
      if (ending.kind === 'different') trouble = ending.difference;
      if (ending.kind === 'same') cases.push(extend ? await readBack(stage, ending.played) : ending.played);
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      trouble = error.difference;
    }
    const original = script.cases[cases.length + unanswered.length];
    if (original && (trouble || ending.kind !== 'same')) unanswered.push(original);
  }
  return { script: { ...script, cases }, unanswered, trouble };
}

/** The script without what upstream once replied, for another program to answer. */
export function withoutExpectations<K extends Kinds>(script: Script<K>): Script<K> {
  const blank = (exchange: Exchange<K>): Exchange<K> => (exchange.setUp ? exchange : { step: exchange.step });
  return { ...script, cases: script.cases.map((one) => ({ ...one, exchanges: one.exchanges.map(blank) })) };
}

function observedIn<K extends Kinds>(driver: Driver<K>, script: Script<K>, reply: K['reply']): Observation<K> {
  const { one, exchange } = onlyStepOf(script);
  const expected = driver.expectationOf(reply, exchange.step);
  return { script: { ...script, cases: [{ ...one, exchanges: [{ ...exchange, expected }] }] }, unanswered: [] };
}

/** An old release may hang on a whole family of cases, as jq 1.6 does on an empty needle. */
const MOST_TROUBLES_IN_A_ROW = 40;

/** As `observe` for each script, in batches where the driver has them. */
export async function observeAll<K extends Kinds>(
  stage: Stage<K>,
  scripts: Script<K>[],
  options: { extend: boolean },
): Promise<Observation<K>[]> {
  let troublesInARow = 0;
  return inBatches(stage, scripts, {
    together: (script, reply) => observedIn(stage.driver, script, reply),
    async alone(script) {
      if (troublesInARow >= MOST_TROUBLES_IN_A_ROW)
        return { script: { ...script, cases: [] }, unanswered: script.cases };
      const observation = await observe(stage, script, options);
      troublesInARow = observation.trouble ? troublesInARow + 1 : 0;
      return observation;
    },
  });
}

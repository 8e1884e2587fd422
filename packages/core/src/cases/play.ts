import type { Difference, Mismatch } from '../model/difference.js';
import type { Case, Driver, Exchange, Kinds, Player, Script } from '../model/driver.js';
import type { Scope } from '../model/scope.js';
import { CheckFailure, Stopped } from '../system/errors.js';

/** How one case ended. One that agreed comes with the expectations that it lacked, taken from its replies. */
export type CaseEnding<K extends Kinds> =
  | { kind: 'same'; played: Case<K> }
  | { kind: 'different'; played: Case<K>; difference: Difference; reply?: K['reply'] }
  | { kind: 'not run'; played: Case<K> };

/** A driver with one program open. */
export interface Stage<K extends Kinds> {
  driver: Driver<K>;
  player: Player<K>;
  scope: Scope;
}

export async function openStage<K extends Kinds>(driver: Driver<K>, scope: Scope): Promise<Stage<K>> {
  return { driver, scope, player: await driver.open(scope) };
}

export function nameOfCase<K extends Kinds>(driver: Driver<K>, { name, exchanges }: Case<K>): string {
  return name ?? driver.describe(exchanges.at(-1)?.step);
}

/** What the steps of a case that passed use, the last step's first. */
export function usesOf<K extends Kinds>({ driver, scope }: Stage<K>, exchanges: Exchange<K>[]): readonly string[] {
  if (exchanges.length === 1) return driver.uses(exchanges[0]?.step, scope.surface);
  const steps = exchanges.map(({ step }) => step);
  const uses = steps.map((step, at) => driver.uses(step, scope.surface, { earlier: steps.slice(0, at) }));
  return [...new Set(uses.reverse().flat())];
}

/** The same for each step of a case that failed. Only the last has a turn, as the replies of the others were right. */
function usesByStep<K extends Kinds>(
  { driver, scope }: Stage<K>,
  exchanges: Exchange<K>[],
  mismatch: Mismatch,
): (readonly string[])[] {
  const earlier = exchanges.slice(0, -1).map(({ step }) => step);
  const own = driver.uses(exchanges.at(-1)?.step, scope.surface, { earlier, mismatch });
  return [own, ...earlier.map((step) => driver.uses(step, scope.surface)).reverse()];
}

const CHANGES_KEPT = 3;

function changesBeforeRead<K extends Kinds>({ driver, scope }: Stage<K>, history: K['step'][]): string[] {
  const { onlyReads } = driver;
  if (!onlyReads?.(history.at(-1))) return [];
  const changes = history.filter((step) => !onlyReads(step)).reverse();
  return [...new Set(changes.flatMap((step) => driver.uses(step, scope.surface).slice(0, 1)))].slice(0, CHANGES_KEPT);
}

/** A mismatch in the last of `exchanges`, as data. `history` holds every step that led to it. */
export function differenceOf<K extends Kinds>(
  stage: Stage<K>,
  mismatch: Mismatch,
  { exchanges, history, script }: { exchanges: Exchange<K>[]; history: K['step'][]; script: Script<K> },
): Difference {
  const uses = usesByStep(stage, exchanges, mismatch);
  return {
    ...mismatch,
    step: stage.driver.describe(history.at(-1)),
    uses: [...new Set(uses.flat())],
    ownUses: uses.find((own) => own.length > 0)?.length,
    after: changesBeforeRead(stage, history),
    repro: stage.player.repro(history, script),
  };
}

type Answer<K extends Kinds> = { expected: K['expected'] } | { mismatch: Mismatch; reply?: K['reply'] };

/** Judges a reply, or where nothing is expected yet, makes it the expectation. */
export function answerOf<K extends Kinds>(driver: Driver<K>, exchange: Exchange<K>, reply: K['reply']): Answer<K> {
  const { step, expected } = exchange;
  if (expected !== undefined) {
    const mismatch = driver.compare(expected, reply);
    return mismatch ? { mismatch, reply } : { expected };
  }
  const trouble = driver.troubleIn?.(reply);
  if (trouble !== undefined) return { mismatch: { shape: 'no answer', expected: 'an answer', actual: trouble }, reply };
  const set = driver.expectationOf(reply, step);
  if (!exchange.setUp || !driver.isRefusal(set)) return { expected: set };
  const actual = `it refuses a step of the set-up: ${driver.show(set)}`;
  return { mismatch: { shape: 'no answer', expected: 'an answer', actual }, reply };
}

async function playStep<K extends Kinds>(
  { driver, player, scope }: Stage<K>,
  exchange: Exchange<K>,
): Promise<Answer<K>> {
  const { step, expected } = exchange;
  try {
    return answerOf(driver, exchange, await player.play(step, expected));
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    // A reply that we cut off ourselves is no difference.
    if (scope.signal.aborted) throw new Stopped();
    const { shape = 'no reply', message, actual } = error.difference;
    const wanted = expected === undefined ? error.difference.expected : driver.show(expected);
    return { mismatch: { shape, message, expected: wanted, actual } };
  }
}

async function playCase<K extends Kinds>(
  stage: Stage<K>,
  one: Case<K>,
  { history, script }: { history: K['step'][]; script: Script<K> },
): Promise<CaseEnding<K>> {
  const exchanges: Exchange<K>[] = [];
  for (const exchange of one.exchanges) {
    if (stage.player.canPlay?.(exchange.step) === false) return { kind: 'not run', played: one };
    history.push(exchange.step);
    const answer = await playStep(stage, exchange);
    exchanges.push('expected' in answer ? { ...exchange, expected: answer.expected } : exchange);
    if ('expected' in answer) continue;
    const difference = differenceOf(stage, answer.mismatch, { exchanges, history, script });
    return { kind: 'different', played: { ...one, exchanges }, difference, reply: answer.reply };
  }
  return { kind: 'same', played: { ...one, exchanges } };
}

/**
 * Plays a script on fresh state, and yields each case as it ends. Recording, replay, a live reference and fuzzing are
 * all made of this. Once `giveUp` is true, the remaining cases are not run.
 */
export async function* play<K extends Kinds>(
  stage: Stage<K>,
  script: Script<K>,
  giveUp: () => boolean = () => false,
): AsyncGenerator<CaseEnding<K>> {
  const agreed = new Set<string | undefined>();
  const history: K['step'][] = [];
  if (!giveUp()) await stage.player.begin(script);
  for (const one of script.cases) {
    const blocked = giveUp() || one.requires?.some((name) => !agreed.has(name));
    const ending: CaseEnding<K> = blocked
      ? { kind: 'not run', played: one }
      : await playCase(stage, one, { history, script });
    if (ending.kind === 'same') agreed.add(one.name);
    yield ending;
  }
}

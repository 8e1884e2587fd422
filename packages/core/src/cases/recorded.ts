import type { CheckOptions } from '../model/check-options.js';
import type { Check, CheckContext, Tally } from '../model/check.js';
import type { Driver, Kinds, Script } from '../model/driver.js';
import type { Scope } from '../model/scope.js';
import { plural, shorten, shortenPair } from '../system/text/printable.js';
import { observe, observeAll, withoutExpectations } from './observe.js';
import { nameOfCase, openStage, type Stage } from './play.js';
import { followsReference, isMute, NO_RESULTS, silencesReference } from './reference.js';
import { replayAll } from './replay-all.js';
import { checkOptionsOf, coverageOf } from './written.js';

export interface RecordingOptions<K extends Kinds> extends CheckOptions {
  /** Chooses, from all that upstream answered, the scripts to keep. */
  select?: (scripts: Script<K>[]) => Script<K>[];
  /** Makes the first of the two plays of `record`, as with options that make upstream the same on every machine. */
  recordWith?: Driver<K>;
}

const UNSTABLE_NAMED = 5;

/** The scripts with the reference's replies in place of the recorded ones. What it does not answer is counted so. */
async function follow<K extends Kinds>(reference: Stage<K>, tally: Tally, scripts: Script<K>[]): Promise<Script<K>[]> {
  const isSilent = reference.scope.reference?.isSilent;
  const observations = isSilent ? [] : await observeAll(reference, scripts.map(withoutExpectations), { extend: false });
  const observed = observations.map(({ script }) => script);
  if (isSilent || isMute(reference.driver, scripts, observed)) {
    for (const one of scripts.flatMap(({ cases }) => cases))
      tally.unanswered(nameOfCase(reference.driver, one), NO_RESULTS);
    return [];
  }
  for (const { unanswered, trouble } of observations)
    for (const one of unanswered) tally.unanswered(nameOfCase(reference.driver, one), trouble?.actual);
  return observed.filter(({ cases }) => cases.length > 0);
}

async function run<K extends Kinds>(driver: Driver<K>, context: CheckContext): Promise<void> {
  const stored = context.recorded(driver.notation.schema);
  const follows = (script: Script<K>): boolean => followsReference(driver, script, context);
  const asked = stored.filter(follows);
  if (asked.length === 0) return replayAll(await openStage(driver, context), context, stored);
  const reference = await openStage(driver, context.branch('reference'));
  const scripts = [...(await follow(reference, context, asked)), ...stored.filter((script) => !follows(script))];
  await replayAll(await openStage(driver, context), context, scripts, reference);
}

/** Plays what was just observed a second time, and gives the cases that upstream does not repeat. */
async function unstableCases<K extends Kinds>(stage: Stage<K>, scripts: Script<K>[]): Promise<string[]> {
  const unstable: string[] = [];
  const ignore = (): void => undefined;
  const show = (text = ''): string => shorten(text, 400);
  const tally: Tally = {
    exhausted: false,
    isKnown: () => false,
    mayLeaveOut: () => false,
    pass: ignore,
    cover: ignore,
    skipCase: ignore,
    unanswered: ignore,
    fail(name, { expected = '', actual = '', shape = '' } = { expected: '', actual: '' }) {
      const [first, second] = shortenPair(expected, actual, 300);
      unstable.push(`  ${show(name)}: ${show(shape)}\n    first:  ${first}\n    second: ${second}`);
    },
  };
  await replayAll(stage, tally, scripts);
  return unstable;
}

/** Each script is first played alone, so passing on upstream later shows that batching hides nothing. */
async function record<K extends Kinds>(
  driver: Driver<K>,
  scope: Scope,
  sources: K['source'][],
  { select = (all) => all, recordWith = driver }: RecordingOptions<K>,
): Promise<unknown[]> {
  const first = scope.branch();
  const stage = await openStage(recordWith, first);
  const observed: Script<K>[] = [];
  for (const source of new Map(sources.map((one) => [JSON.stringify(one), one])).values()) {
    const { script, unanswered, trouble } = await observe(stage, recordWith.scriptOf(source), { extend: true });
    const [lost] = unanswered;
    if (!lost) observed.push(script);
    else {
      const cause = trouble
        ? `${trouble.step ?? ''}: ${trouble.actual}`
        : 'it needs a value that no earlier reply gave';
      throw new Error(`upstream did not answer ${nameOfCase(driver, lost)} (${cause})\n${trouble?.repro ?? ''}`.trim());
    }
  }
  await first.close();
  // Through JSON, so that the second play sees just what a run will.
  const rows = select(observed).map((script): unknown => JSON.parse(JSON.stringify(driver.notation.write(script))));
  const stored = rows.map((row) => driver.notation.schema.parse(row));
  const unstable = await unstableCases(await openStage(driver, scope), stored);
  if (unstable.length === 0) return rows;
  throw new Error(
    `upstream answered ${plural(unstable.length, 'case')} differently the second time. ` +
      `${driver.whenUnstable ?? 'Leave out what varies, or have the driver replace it.'}\n${unstable.slice(0, UNSTABLE_NAMED).join('\n')}`,
  );
}

/**
 * A check whose expected replies are recorded from upstream, or come from a live reference. `generate` runs only in
 * `record`, and must give the same cases every time.
 */
export function recorded<K extends Kinds>(
  id: string,
  driver: Driver<K>,
  generate: (upstream: CheckContext) => K['source'][] | Promise<K['source'][]>,
  options: RecordingOptions<K> = {},
): Check {
  return {
    ...checkOptionsOf(driver, options),
    id,
    spread: driver.notation.spread,
    coverage: (stored) => coverageOf(driver, stored.recorded(driver.notation.schema), stored.surface),
    run: (context) => run(driver, context),
    silencesReference: (context) => silencesReference(driver, context),
    record: async (context) => record(driver, context, await generate(context), options),
  };
}

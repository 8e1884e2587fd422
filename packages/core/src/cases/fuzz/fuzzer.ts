import type { Difference } from '../../model/difference.js';
import type { Driver, Kinds, Script } from '../../model/driver.js';
import type { CaseSource, Fuzzer, FuzzerDefinition, Sides, Verdict } from '../../model/fuzz.js';
import type { Scope } from '../../model/scope.js';
import { findHang, inBatches, MODEST_BATCH, onlyStepOf, type PlayedBatch } from '../batches.js';
import { observe, observeAll, type Observation } from '../observe.js';
import { openStage, play, type Stage } from '../play.js';

export interface FuzzSource<K extends Kinds> extends CaseSource<K['source']> {
  /** The case as source text for a topic file. `expected` is the reference's last reply. Default: its JSON. */
  paste?: (drawn: K['source'], expected: K['expected']) => string;
  /** Compare one case at a time, as on a server that has only one state. */
  serial?: boolean;
}

async function firstDifference<K extends Kinds>(stage: Stage<K>, script: Script<K>): Promise<Difference | undefined> {
  for await (const ending of play(stage, script)) if (ending.kind === 'different') return ending.difference;
  return undefined;
}

/** Lends `work` both programs, and then ends what they started. */
async function withStages<K extends Kinds, Value>(
  driver: Driver<K>,
  scope: Scope,
  work: (reference: Stage<K>, candidate: Stage<K>) => Promise<Value>,
): Promise<Value> {
  const [theirs, ours] = [scope.branch('reference'), scope.branch()];
  try {
    return await work(await openStage(driver, theirs), await openStage(driver, ours));
  } finally {
    await ours.close();
    await theirs.close();
  }
}

/** A fuzzer over any driver. It compares just what a recorded check does, and batches if the driver can. */
export function fuzzer<K extends Kinds>(driver: Driver<K>, source: FuzzSource<K>): Fuzzer {
  const { paste = (drawn) => `${JSON.stringify(drawn)},`, ...drawing } = source;
  const isAnswered = ({ trouble, script }: Observation<K>): boolean => !trouble && script.cases.length > 0;

  async function verdictAlone(candidate: Stage<K>, script: Script<K>): Promise<Verdict> {
    const difference = await firstDifference(candidate, script);
    if (!difference) return 'same';
    const last = script.cases.at(-1)?.exchanges.at(-1);
    return { ...difference, repro: difference.repro ?? '', paste: paste(script.source, last?.expected) };
  }

  const verdictOfBroken = ({ scripts, batch }: PlayedBatch<K>): Verdict => ({
    shape: batch.overran ? 'hangs' : 'crashes',
    expected: `${scripts.length} results`,
    actual: driver.troubleIn?.(batch.whole) ?? 'no end',
    repro: batch.repro(),
  });

  const compare = (drawn: K['source'], { context }: Sides): Promise<Verdict> =>
    withStages(driver, context, async (reference, candidate) => {
      const observation = await observe(reference, driver.scriptOf(drawn), { extend: true });
      return isAnswered(observation) ? verdictAlone(candidate, observation.script) : 'unanswered';
    });

  const compareTogether = (drawn: K['source'][], { context }: Sides): Promise<Verdict[]> =>
    withStages(driver, context, async (reference, candidate) => {
      const observations = await observeAll(reference, drawn.map(driver.scriptOf), { extend: true });
      // A case that the reference cannot finish may well not end for the candidate either.
      const answered = observations.filter(isAnswered).map(({ script }) => script);
      const broken: PlayedBatch<K>[] = [];
      const started = performance.now();
      const verdicts = await inBatches(candidate, answered, {
        broke: (played) => broken.push(played),
        alone: async (script) => (context.exhausted ? 'unanswered' : verdictAlone(candidate, script)),
        together(script, reply, batch): Verdict {
          const mismatch = driver.compare(onlyStepOf(script).exchange.expected, reply);
          return mismatch ? { ...mismatch, repro: batch.repro() } : 'same';
        },
      });
      // A crash or hang that no one case explains is laid on the first of its batch. The smallest batch comes last.
      for (const played of broken.reverse()) {
        const places = played.scripts.map((script) => answered.indexOf(script));
        if (places.some((place) => verdicts[place] !== 'same')) continue;
        const { overran } = played.batch;
        const fault = overran ? await findHang(candidate, played.scripts, performance.now() - started) : played;
        if (fault) verdicts[places[0] ?? 0] = verdictOfBroken(fault);
      }
      return observations.map((observation) => (isAnswered(observation) && verdicts.shift()) || 'unanswered');
    });

  const stepsOf = (drawn: K['source']): K['step'][] =>
    driver
      .scriptOf(drawn)
      .cases.flatMap(({ exchanges }) => exchanges.flatMap(({ step, setUp }) => (setUp ? [] : [step])));

  const definition: FuzzerDefinition<K['source']> = {
    // What comes before the last step of a shortest case only sets the scene.
    features: (drawn) =>
      stepsOf(drawn)
        .slice(-1)
        .flatMap((step) => driver.uses(step, new Set())),
    featuresLastStep: source.features === undefined,
    smaller: driver.smaller,
    ...drawing,
    needs: driver.needs,
    compare,
    batch: driver.batching && { size: Math.min(driver.batching.size, MODEST_BATCH), compare: compareTogether },
  };
  return definition;
}

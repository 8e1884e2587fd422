import type { CheckContext } from '../model/check.js';
import type { Kinds, Script } from '../model/driver.js';
import { crashIn, inGroups, MODEST_BATCH, playTogether, type PlayedBatch } from './batches.js';
import type { Stage } from './play.js';

/** One check's replies from a batch that held the scripts of several. They end early if the batch broke among them. */
export interface SharedBatch<K extends Kinds> {
  replies: K['reply'][];
  /** The batch that the replies are from, if there are any. */
  played?: PlayedBatch<K>;
}

/** Narrows a crash to scripts whose halves are free of it. Undefined if it is one script's, whose check will meet it. */
async function crashOfSeveral<K extends Kinds>(
  stage: Stage<K>,
  crashed: PlayedBatch<K>,
): Promise<PlayedBatch<K> | undefined> {
  if (crashed.scripts.length === 1) return undefined;
  for (const scripts of inGroups(crashed.scripts, Math.ceil(crashed.scripts.length / 2))) {
    const batch = await playTogether(stage, scripts);
    if (crashIn(stage, batch) !== undefined) return crashOfSeveral(stage, { scripts, batch });
  }
  return crashed;
}

/**
 * Undefined unless the batch got as far as these scripts. A check that lacks a reply goes on with batches of its own.
 * Those may be free of a crash that the shared one had, so the check that played it is told through `crashed`.
 */
export async function playWithOtherChecks<K extends Kinds>(
  stage: Stage<K>,
  pool: CheckContext['pool'],
  { own, size, crashed }: { own: Script<K>[]; size: number; crashed: (played: PlayedBatch<K>) => Promise<void> },
): Promise<SharedBatch<K> | undefined> {
  const kind = stage.driver.batching?.family;
  if (!kind || size <= MODEST_BATCH || own.length === 0 || own.length > size / 2) return undefined;
  const results = await pool({
    kind,
    size,
    items: own,
    async play(scripts) {
      const batch = await playTogether(stage, scripts);
      const played = { scripts, batch };
      const crash = crashIn(stage, batch) !== undefined && (await crashOfSeveral(stage, played));
      if (crash) await crashed(crash);
      return batch.replies.map((reply) => ({ reply, played }));
    },
  });
  return results && { replies: results.map(({ reply }) => reply), played: results[0]?.played };
}

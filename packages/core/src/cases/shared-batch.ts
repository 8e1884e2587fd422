import type { CheckContext } from '../model/check.js';
import type { BatchReply, Kinds, Script } from '../model/driver.js';
import { MODEST_BATCH, playTogether } from './batches.js';
import type { Stage } from './play.js';

/** One check's part in a batch that held the scripts of several. */
export interface SharedBatch<K extends Kinds> {
  replies: K['reply'][];
  /** Those of all the checks. */
  scripts: Script<K>[];
  batch: BatchReply<K>;
}

/** Undefined unless the batch gave a reply for each of these scripts. A check that gets none makes batches of its own. */
export async function playWithOtherChecks<K extends Kinds>(
  stage: Stage<K>,
  pool: CheckContext['pool'],
  own: Script<K>[],
  size: number,
): Promise<SharedBatch<K> | undefined> {
  const kind = stage.driver.batching?.family;
  if (!kind || size <= MODEST_BATCH || own.length === 0 || own.length > size / 2) return undefined;
  const results = await pool({
    kind,
    size,
    items: own,
    async play(scripts) {
      const batch = await playTogether(stage, scripts);
      return batch.replies.map((reply) => ({ reply, scripts, batch }));
    },
  });
  const [first] = results ?? [];
  return results && first && { replies: results.map(({ reply }) => reply), scripts: first.scripts, batch: first.batch };
}

import type { Tally } from '../model/check.js';
import type { Kinds, Script } from '../model/driver.js';
import { BatchReplay } from './batch-replay.js';
import { batchSizeOf } from './batches.js';
import type { Stage } from './play.js';
import { replay, replaySteps } from './replay.js';

function isOneStep<K extends Kinds>({ cases }: Script<K>): boolean {
  return cases.length === 1 && cases[0]?.exchanges.length === 1;
}

/** In batches where the driver and the candidate allow that, and else one by one. */
export async function replayAll<K extends Kinds>(
  stage: Stage<K>,
  tally: Tally,
  scripts: Script<K>[],
  reference?: Stage<K>,
): Promise<void> {
  const { batching } = stage.driver;
  if (!scripts.every(isOneStep)) return replay(stage, tally, scripts);
  const size = await batchSizeOf(stage);
  if (batching && size > 1) await new BatchReplay(stage, batching, tally, reference).run(scripts, size);
  else await replaySteps(stage, tally, scripts);
}

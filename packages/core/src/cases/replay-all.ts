import type { Tally } from '../model/check.js';
import type { Kinds, Script } from '../model/driver.js';
import { BatchReplay } from './batch-replay.js';
import { batchSizeOf } from './batches.js';
import type { Stage } from './play.js';
import { replay } from './replay.js';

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
  const size = batching && scripts.every(isOneStep) ? await batchSizeOf(stage) : 1;
  if (batching && size > 1) await new BatchReplay(stage, batching, tally, reference).run(scripts, size);
  else await replay(stage, tally, scripts);
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Pin } from '../../model/pin.js';
import type { Environment, PinnedProgram, Program } from '../../model/program.js';
import { UsageError } from '../../system/errors.js';
import { installedAt, installPin } from '../../system/install/install.js';
import { whyUnbuildable } from '../../system/install/toolchain.js';
import { surroundings, type Surroundings } from '../../system/surroundings.js';

interface Demand extends Surroundings {
  targetId: string;
  candidate: Program | undefined;
  /** Whether a check of this run needs it. */
  wanted: boolean;
  signal?: AbortSignal;
  onNotice?: (message: string) => void;
}

export async function notInstalledYet(pin: Pin, env: Environment): Promise<string> {
  return (
    (await whyUnbuildable(pin, env)) ?? `the pinned ${pin.name} ${pin.version} is not installed yet; a run installs it`
  );
}

/** The folder of a helper that installs itself, or why its checks are skipped. Nothing a candidate does has a say. */
export async function helperOnDemand(
  { pin, path }: PinnedProgram,
  demand: Demand,
): Promise<{ folder: string } | { reason: string }> {
  const { targetId, candidate, wanted, onNotice, signal } = demand;
  const { env } = surroundings(demand);
  if (candidate?.url !== undefined)
    return { reason: `--connect cannot guard what ${pin.name} would send. Use --candidate to run it` };
  try {
    const folder = candidate && wanted ? await installPin(pin, env, onNotice, signal) : installedAt(pin, env);
    if (folder === undefined) return { reason: await notInstalledYet(pin, env) };
    // A link to an interpreter of this machine may have outlived it.
    if (existsSync(join(folder, path))) return { folder };
    return { reason: `${join(folder, path)} is gone. Delete ${folder}, and the next run installs it again` };
  } catch (error) {
    if (!(error instanceof UsageError) || signal?.aborted) throw error;
    const cause = error.message.split('\n', 1)[0]?.replace(/\.$/, '') ?? '';
    return { reason: `${cause}. Mend that, and run "recipkg-tests install ${targetId}", which tells more` };
  }
}

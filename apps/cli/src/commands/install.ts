import { join } from 'node:path';
import { UsageError } from '@recipkg-tests/core';
import { installPin, messageOf, variablesOf } from '@recipkg-tests/core/runner';
import type { AddCommand } from '../options.js';
import { loadTargets } from '../targets.js';
import { notice, screenOn } from '../terminal/screen.js';

async function install(names: string[]): Promise<void> {
  const targets = await loadTargets(names);
  const unpinned = targets.find(({ programs }) => !Object.values(programs).some(({ pinned }) => pinned));
  if (unpinned) {
    const [variable = '--candidate'] = Object.keys(variablesOf(unpinned));
    throw new UsageError(
      `${unpinned.id} has no pinned build. Bring your own executable, and select it with ${variable}.`,
    );
  }
  for (const { pinned } of targets.flatMap(({ programs }) => Object.values(programs))) {
    // A run goes on without these, and so does this. Their paths are of no use to a script that reads ours.
    if (pinned?.onDemand)
      await installPin(pinned.pin, process.env, notice).catch((error: unknown) => notice(messageOf(error)));
    else if (pinned)
      screenOn(process.stdout).print(join(await installPin(pinned.pin, process.env, notice), pinned.path));
  }
}

export const addInstall: AddCommand = (program) => {
  program
    .command('install')
    .description('install pinned upstream builds, and print where they are')
    .argument('<target...>')
    .addHelpText('after', '\nExample:\n  RECIPKG_TEST_CACHE=/opt/pins recipkg-tests install jq')
    .action(install);
};

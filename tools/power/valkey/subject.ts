import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Check } from '@recipkg-tests/core';
import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import valkey from '@recipkg-tests/valkey';
import type { Subject } from '../subject.js';
import { commandsOf, type Fault } from './fault.js';
import { faults, moreFaults, writeWrapper } from './index.js';

const { path: realServer, skip } = await pinnedProgram(valkey);
if (skip) throw new Error(skip);

const folder = scratchFolder();
const tsup = fileURLToPath(new URL('../../../node_modules/.bin/tsup', import.meta.url));
export const wrapper = (name: string, faultIds: string[]): Promise<string> =>
  writeWrapper({ path: join(folder, name), realServer, faultIds, tsup });

/** The lines of each check's recording. */
const recordings = new Map(
  readdirSync(valkey.recordings ?? '')
    .flatMap((file) => readFileSync(new URL(file, valkey.recordings), 'utf8').split('\n## ').slice(1))
    .map((section) => section.split('\n'))
    .map(([id, ...rows]) => [id, rows]),
);

/** The share of a check's recorded cases that send one of the fault's commands. */
function shareOf(fault: Fault, id: string): number | undefined {
  const sends = new RegExp(`[" ](${commandsOf(fault).join('|')})[" ]`, 'i');
  const rows = recordings.get(id);
  return rows && rows.filter((row) => sends.test(row)).length / rows.length;
}

/** That share, and the words that the ids of the fault and the check have in common. */
function likelihood(fault: Fault, { id }: Check): number {
  const share = shareOf(fault, id) ?? 0;
  const words = id.split(/[-/]/);
  return share + fault.id.split('-').filter((word) => word.length > 3 && words.includes(word)).length / 4;
}

export default {
  // Clusters and real clients use TCP, where no fault acts.
  target: { ...valkey, checks: valkey.checks.filter(({ id }) => !/^(cluster|clients)\//.test(id)) },
  control: () => wrapper('control', []),
  faults: () =>
    [...faults, ...moreFaults].map((fault) => ({
      id: fault.id,
      set: faults.includes(fault) ? 'first' : 'second',
      mistake: fault.mistake,
      wrapper: () => wrapper(fault.id, [fault.id]),
      reaches: ({ id }) => shareOf(fault, id) !== 0,
      likelihood: (check) => likelihood(fault, check),
    })),
} satisfies Subject;

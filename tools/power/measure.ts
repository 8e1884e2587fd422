// Measures a suite's power: how many subtly wrong wrappers of the real program it catches.
// Usage: npm run power [-- [TARGET] [--reports FOLDER] [FAULT_ID_OR_SET…]]. The default target is jq.
import { existsSync } from 'node:fs';
import { failedIds, positionals, runUnder, runUntilCaught } from './runs.js';
import type { Subject } from './subject.js';

const words = [...positionals];
const moduleOf = (name: string): URL => new URL(`./${name}/subject.ts`, import.meta.url);
const name = words[0] !== undefined && existsSync(moduleOf(words[0])) ? words.shift() : undefined;
const { default: subject } = (await import(moduleOf(name ?? 'jq').href)) as { default: Subject };

const chosen = (await subject.faults()).filter(
  ({ id, set = id }) => words.length === 0 || words.includes(id) || words.includes(set),
);
const stranger = words.find((word) => word !== 'control' && !chosen.some(({ id, set }) => id === word || set === word));
if (stranger !== undefined) {
  console.error(`${stranger} is neither a folder of tools/power nor one of ${subject.target.id}'s faults.`);
  process.exit(2);
}

const disturbed: string[] = [];
if (words.length === 0 || words.includes('control')) {
  const wrapper = (): string | Promise<string> => subject.control(chosen.map(({ id }) => id));
  disturbed.push(...failedIds(await runUnder(subject, { id: 'control', wrapper })));
  console.log(
    disturbed.length === 0 ? 'control passes' : `left out, as they fail with no fault: ${disturbed.join(' ')}`,
  );
}

let caught = 0;
for (const fault of chosen) {
  const [failure] = failedIds(await runUntilCaught(subject, fault, disturbed));
  caught += Number(failure !== undefined);
  console.log(failure ? `caught  ${fault.id}: ${failure}` : `MISSED  ${fault.id}: ${fault.mistake}`);
}
console.log(`Caught ${caught} of ${chosen.length} faults.`);
process.exitCode = caught === chosen.length ? 0 : 1;

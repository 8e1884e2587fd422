// Checks that each fault's witness differs from the real program on its wrapper, and not on the control.
// Usage: node tools/run.mjs tools/power/command/verify.ts [--show]
import { parseArgs } from 'node:util';
import { set as ffmpeg } from '../ffmpeg/subject.js';
import { set as ripgrep } from '../ripgrep/subject.js';
import { runWitness } from './witness.js';
import { writeWrappers } from './wrapper.js';

const { values: flags } = parseArgs({ options: { show: { type: 'boolean' } } });

for (const [name, set] of Object.entries({ ripgrep, ffmpeg })) {
  const control = writeWrappers(set);
  let proven = 0;
  for (const fault of set.faults) {
    const real = runWitness(set, fault);
    const faulty = runWitness(set, fault, writeWrappers(set, fault));
    if (flags.show) console.log(`${fault.id}\n  real   ${JSON.stringify(real)}\n  faulty ${JSON.stringify(faulty)}`);
    if (faulty === real) console.log(`${fault.id}: the witness does not show the fault.`);
    else if (runWitness(set, fault, control) !== real) console.log(`${fault.id}: the control differs too.`);
    else proven += 1;
  }
  console.log(`${name}: ${proven} of ${set.faults.length} witnesses differ with their fault, and not on the control.`);
  if (proven < set.faults.length) process.exitCode = 1;
}

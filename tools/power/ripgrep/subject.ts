import ripgrep from '@recipkg-tests/ripgrep';
import type { FaultSet } from '../command/fault.js';
import { realProgram, subjectOf } from '../command/subject.js';
import { fileFaults } from './faults-files.js';
import { outputFaults } from './faults-output.js';
import { patternFaults } from './faults-patterns.js';
import { scanFor } from './scan.js';

const rg = await realProgram(ripgrep);

export const set: FaultSet = {
  programs: { rg },
  scan: scanFor(rg),
  faults: [...patternFaults, ...outputFaults, ...fileFaults],
};

export default subjectOf(ripgrep, set);

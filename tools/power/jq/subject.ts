import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import jq from '@recipkg-tests/jq';
import type { PlantedFault, Subject } from '../subject.js';
import { faults, type Fault } from './faults.js';
import { control, writeWrapper } from './wrapper.js';

const { path: realJq, skip } = await pinnedProgram(jq);
if (skip) throw new Error(skip);

function runWitness(program: string, { args, stdin = '', files = {} }: Fault['witness']): string {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const env = { PATH: process.env.PATH, HOME: cwd };
  const { status, stdout } = spawnSync(program, args, { cwd, input: stdin, env });
  return `${String(status)} ${stdout.toString('latin1')}`;
}

function provenWrapper(fault: Fault): string {
  const wrapper = writeWrapper(fault, realJq, scratchFolder());
  const differs = runWitness(wrapper, fault.witness) !== runWitness(realJq, fault.witness);
  if (differs === (fault === control)) throw new Error(`The wrapper ${fault.id} does not do what its witness says.`);
  return wrapper;
}

function planted(fault: Fault): PlantedFault {
  const words = fault.id.split('-').slice(0, 2);
  return {
    ...fault,
    wrapper: () => provenWrapper(fault),
    likelihood: ({ id }) =>
      words.reduce((sum, word, index) => sum + (id.split(/[-/]/).includes(word) ? 2 - index : 0), 0),
  };
}

export default {
  target: jq,
  control: () => provenWrapper(control),
  faults: () => faults.map(planted),
} satisfies Subject;

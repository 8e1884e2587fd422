// Usage: tsx verify/main.ts REAL_SERVER
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { faults, moreFaults, writeWrapper } from '../index.js';
import { withServer } from './running.js';
import { transparency, witnessOf } from './scenarios.js';

const allFaults = [...faults, ...moreFaults];

async function verify(realServer: string, directory: string): Promise<string[]> {
  const wrap = (name: string, faultIds: string[]): Promise<string> =>
    writeWrapper({ path: join(directory, name), realServer, faultIds });
  const control = await wrap('control', []);
  const problems: string[] = [];
  for (const [name, scenario] of Object.entries(transparency)) {
    const real = await withServer(realServer, scenario);
    if (real !== (await withServer(control, scenario))) problems.push(`The control is not transparent to: ${name}`);
  }
  for (const fault of allFaults) {
    const witness = witnessOf(fault);
    const real = await withServer(realServer, witness);
    const faulty = await wrap(fault.id, [fault.id]);
    if (real !== (await withServer(control, witness))) problems.push(`The control alters the witness of ${fault.id}`);
    if (real === (await withServer(faulty, witness))) problems.push(`The witness does not show ${fault.id}`);
  }
  return problems;
}

const [realServer] = process.argv.slice(2);
if (realServer === undefined) {
  console.error('Give the path of the real valkey-server.');
  process.exit(2);
}
const directory = await mkdtemp(join(tmpdir(), 'wrappers-'));
try {
  const problems = await verify(resolve(realServer), directory);
  for (const problem of problems) console.error(problem);
  console.log(`${allFaults.length} faults, ${Object.keys(transparency).length} scenarios, ${problems.length} problems`);
  process.exitCode = problems.length === 0 ? 0 : 1;
} finally {
  await rm(directory, { recursive: true, force: true });
}

import { readdirSync } from 'node:fs';
import { listProcesses } from '../src/system/process/census.js';
import { defineTarget, runTargets } from '../src/index.js';
import { scratchFolder, writeScript } from '../src/testing.js';

// Each test file is a process of its own, so it may have a TMPDIR of its own to inspect.
export const temp = scratchFolder();
process.env.TMPDIR = temp;

export const leftovers = () => readdirSync(temp);
export const isRunning = (pid) => listProcesses().some((info) => info.pid === Number(pid));

export function toy(checks, rest = {}) {
  return defineTarget({ id: 'toy', programs: { toy: { variable: 'RECIPKG_TEST_TOY' } }, checks, ...rest });
}

/** A sh program that answers --version properly and otherwise runs `body`. */
export function program(body) {
  return writeScript(`[ "$1" = --version ] && { echo toy 1.0; exit; }\n${body}`);
}

export async function runToy(checks, candidate, options = {}, rest = {}) {
  const report = await runTargets([toy(checks, rest)], { candidate, upstream: false, ...options });
  return { report, target: report.targets[0], checks: report.targets[0].checks, first: report.targets[0].checks[0] };
}

import { spawnSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { scratchFolder } from '@recipkg-tests/core/testing';
import type { Fault, FaultSet } from './fault.js';

/** The exit status and standard output of a fault's witness: on the wrappers in `folder`, or on the real programs. */
export function runWitness({ programs }: FaultSet, { id, witness }: Fault, folder?: string): string {
  const cwd = scratchFolder();
  const folders = folder === undefined ? Object.values(programs).map((path) => dirname(path)) : [folder];
  const { status, stdout, error } = spawnSync('/bin/sh', ['-ec', witness], {
    cwd,
    env: { PATH: [...folders, process.env.PATH].join(delimiter), HOME: cwd },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 60_000,
  });
  if (error) throw new Error(`The witness of ${id} did not finish: ${error.message}`);
  return `exit ${String(status)}\n${stdout.toString('latin1')}`;
}

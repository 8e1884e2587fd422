import { spawn, type StdioOptions } from 'node:child_process';
import type { Invocation } from '../../model/launch.js';
import { codeOf } from '../errors.js';
import { adoptGroup, groupIsAlive, killGroup } from './groups.js';
import { Output } from './output.js';
import type { Pipes } from './pipes.js';

export interface Exit {
  status: number | null;
  signal?: string | null;
  /** Why it could not be started. */
  refusal?: string;
}

/** A program that has been started in a process group apart from ours. */
export interface Started {
  outputs: Output[];
  /** Whether it left a process in its group. Asked after it has exited. */
  hasStragglers: () => boolean;
  /** Ends the launch. After anything but a clean one, the group is killed. */
  finish: (clean: boolean) => Promise<void>;
}

export type Starter = (
  invocation: Invocation,
  stdin: Buffer | undefined,
  pipes: Pipes | undefined,
  onExit: (exit: Exit) => void,
) => Started;

export const startDirectly: Starter = ({ path, args, ...options }, stdin, pipes, onExit) => {
  const stdio: StdioOptions = pipes?.stdio ?? [stdin ? 'pipe' : 'ignore', 'pipe', 'pipe'];
  const child = spawn(path, args, { ...options, stdio, detached: true });
  pipes?.handOver();
  // A program may close its input early.
  child.stdin?.on('error', () => undefined).end(stdin);
  child.on('error', (error) => onExit({ status: null, refusal: codeOf(error) ?? error.message }));
  child.on('exit', (status, signal) => onExit({ status, signal }));
  const group = child.pid;
  const disown = group === undefined ? undefined : adoptGroup(group);
  return {
    outputs: pipes?.outputs ?? [child.stdout, child.stderr].flatMap((stream) => (stream ? new Output(stream) : [])),
    hasStragglers: () => group !== undefined && groupIsAlive(group),
    async finish(clean) {
      if (!clean && group !== undefined) await killGroup(group);
      disown?.();
    },
  };
};

import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { codeOf, messageOf, Stopped } from '../errors.js';
import { LIMITS } from '../limits.js';
import { adoptGroup, groupIsAlive, killGroup, waitUntil } from './groups.js';
import { openPipes, type Pipes } from './pipes.js';

export interface Invocation {
  path: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  uid?: number;
  gid?: number;
}

export interface Problem {
  kind: 'start' | 'timeout' | 'overflow' | 'signal' | 'straggler' | 'directory';
  /** Completes "The program …". */
  text: string;
}

export interface LaunchResult {
  /** Null when the program did not exit by itself. */
  status: number | null;
  stdout: Buffer;
  stderr: Buffer;
  /** Set when it did anything but start, exit in time, and leave nothing running. */
  problem?: Problem;
}

/** How long the last process of a pipeline may take to end after it has closed its output. */
const STRAGGLER_GRACE_MS = 2000;

function start({ path, args, ...options }: Invocation, stdin: Buffer | undefined, pipes?: Pipes): ChildProcess {
  try {
    const stdio: StdioOptions = pipes?.stdio ?? [stdin ? 'pipe' : 'ignore', 'pipe', 'pipe'];
    const child = spawn(path, args, { ...options, stdio, detached: true });
    // A program may close its input early.
    child.stdin?.on('error', () => undefined).end(stdin);
    return child;
  } finally {
    for (const fd of pipes?.stdio ?? []) if (fd !== 'ignore') closeSync(fd);
  }
}

/** Collects output until the child has exited and its streams have closed, or until it oversteps a limit. */
function observe(
  child: ChildProcess,
  streams: (Readable | null)[],
  timeoutMs: number,
  signal: AbortSignal,
): Promise<LaunchResult> {
  return new Promise((resolve) => {
    const chunks: [Buffer[], Buffer[]] = [[], []];
    let pending = 3;
    const finish = (problem?: Problem): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', interrupt);
      if (pending < 0) return;
      pending = -1;
      resolve({ status: child.exitCode, stdout: Buffer.concat(chunks[0]), stderr: Buffer.concat(chunks[1]), problem });
    };
    const interrupt = (): void => finish({ kind: 'signal', text: 'was interrupted' });
    const oneLess = (): void => {
      if (--pending > 0) return;
      finish(child.signalCode ? { kind: 'signal', text: `was ended by ${child.signalCode}` } : undefined);
    };
    const timer = setTimeout(() => {
      const text =
        child.exitCode === null
          ? `did not finish within ${timeoutMs / 1000} s`
          : `exited, but left a child that held its output open for ${timeoutMs / 1000} s`;
      finish({ kind: 'timeout', text });
    }, timeoutMs);
    signal.addEventListener('abort', interrupt);
    if (signal.aborted) interrupt();
    child.on('error', (error) =>
      finish({ kind: 'start', text: `could not be started (${codeOf(error) ?? error.message})` }),
    );
    child.on('exit', oneLess);
    streams.forEach((stream, index) => {
      let size = 0;
      stream?.on('close', oneLess).on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= LIMITS.outputBytes) chunks[index]?.push(chunk);
        else {
          const text = `printed more than ${LIMITS.outputBytes / 2 ** 20} MiB on ${index === 0 ? 'stdout' : 'stderr'}`;
          finish({ kind: 'overflow', text });
          stream.pause();
        }
      });
    });
  });
}

/** Runs a program in a process group of its own. When this settles, the group is gone. */
export async function launch(
  invocation: Invocation,
  { stdin, timeoutMs, signal }: { stdin?: Buffer; timeoutMs: number; signal: AbortSignal },
): Promise<LaunchResult> {
  if (signal.aborted) throw new Stopped();
  const pipes = await openPipes(stdin);
  let streams: (Readable | null)[] = pipes ? [pipes.stdout, pipes.stderr] : [];
  let result: LaunchResult;
  try {
    const child = start(invocation, stdin, pipes);
    if (!pipes) streams = [child.stdout, child.stderr];
    const group = child.pid;
    const disown = group === undefined ? undefined : adoptGroup(group);
    result = await observe(child, streams, timeoutMs, signal);
    if (group !== undefined) {
      if (!result.problem && !(await waitUntil(() => !groupIsAlive(group), STRAGGLER_GRACE_MS))) {
        result.problem = { kind: 'straggler', text: 'exited, but left a process running in the background' };
      }
      if (result.problem) await killGroup(group);
    }
    disown?.();
  } catch (error) {
    const problem: Problem = { kind: 'start', text: `could not be started (${messageOf(error)})` };
    result = { status: null, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0), problem };
  }
  for (const stream of streams) stream?.destroy();
  pipes?.release(!result.problem);
  if (signal.aborted as boolean) throw new Stopped();
  return result;
}

import type { Invocation, LaunchResult, Problem } from '../../model/launch.js';
import { messageOf, Stopped } from '../errors.js';
import { LIMITS } from '../limits.js';
import { waitUntil } from './groups.js';
import { openPipes, type Pipes } from './pipes.js';
import { isAmbiguous, shellCanStart, startThroughShell } from './shell-starter.js';
import { startDirectly, type Exit, type Started, type Starter } from './starter.js';

export interface LaunchLimits {
  stdin?: Buffer;
  timeoutMs: number;
  /** Asked now and then while the program runs, for a bound that may have shrunk since its start. */
  boundNow?: () => number;
  signal: AbortSignal;
}

/** How long the last process of a pipeline may take to end after it has closed its output. */
const STRAGGLER_GRACE_MS = 2000;
/** Until then, output waits in its pipe. */
const QUICK_MS = 15;
const BOUND_REVIEW_MS = 500;

function problemOf(exit: Exit): Problem | undefined {
  if (exit.refusal !== undefined) return { kind: 'start', text: `could not be started (${exit.refusal})` };
  return exit.signal ? { kind: 'signal', text: `was ended by ${exit.signal}` } : undefined;
}

/** Starts a program, and waits until it has exited and its streams have closed, or until it oversteps a limit. */
function observe(
  start: (onExit: (exit: Exit) => void) => Started,
  { timeoutMs, boundNow = (): number => timeoutMs, signal }: LaunchLimits,
): Promise<{ started: Started; status: number | null; problem?: Problem }> {
  return new Promise((resolve) => {
    let exit: Exit | undefined;
    let done = false;
    const finish = (problem?: Problem): void => {
      done = true;
      clearTimeout(timer);
      signal.removeEventListener('abort', interrupt);
      resolve({ started, status: exit?.status ?? null, problem });
    };
    const interrupt = (): void => finish({ kind: 'signal', text: 'was interrupted' });
    const review = (): void => {
      if (done) return;
      const flooded = started.outputs.findIndex(({ state }) => state === 'overflowed');
      if (flooded >= 0) {
        const stream = flooded === 0 ? 'stdout' : 'stderr';
        finish({ kind: 'overflow', text: `printed more than ${LIMITS.outputBytes / 2 ** 20} MiB on ${stream}` });
      } else if (exit && (exit.refusal !== undefined || started.outputs.every(({ state }) => state === 'ended'))) {
        finish(problemOf(exit));
      } else for (const output of started.outputs) output.watch(review);
    };
    // Counted in the timers' own steps, so that a stall of this process is not laid on the program.
    const waitOut = (waitedMs: number): void => {
      const boundMs = boundNow();
      const stepMs = Math.min(boundMs - waitedMs, BOUND_REVIEW_MS);
      timer = setTimeout(
        () => (stepMs < BOUND_REVIEW_MS ? expire(boundMs) : waitOut(waitedMs + stepMs)),
        Math.max(stepMs, 1),
      );
    };
    const expire = (boundMs: number): void => {
      const time = `${boundMs / 1000} s`;
      const text = exit
        ? `exited, but left a child that held its output open for ${time}`
        : `did not finish within ${time}`;
      finish({ kind: 'timeout', text });
    };
    const started = start((ending) => {
      exit ??= ending;
      for (const output of started.outputs) output.drain();
      review();
    });
    let timer = setTimeout(() => {
      waitOut(QUICK_MS);
      review();
    }, QUICK_MS);
    signal.addEventListener('abort', interrupt);
    if (signal.aborted) interrupt();
  });
}

async function supervise(
  starter: Starter,
  invocation: Invocation,
  pipes: Pipes | undefined,
  limits: LaunchLimits,
): Promise<LaunchResult> {
  const observed = await observe((onExit) => starter(invocation, limits.stdin, pipes, onExit), limits);
  const { started, status } = observed;
  let { problem } = observed;
  if (!problem && !(await waitUntil(() => !started.hasStragglers(), STRAGGLER_GRACE_MS))) {
    problem = { kind: 'straggler', text: 'exited, but left a process running in the background' };
  }
  await started.finish(!problem);
  for (const output of started.outputs) output.close();
  const [stdout = Buffer.alloc(0), stderr = Buffer.alloc(0)] = started.outputs.map(({ bytes }) => bytes);
  return { status, stdout, stderr, problem };
}

async function launchWith(starter: Starter, invocation: Invocation, limits: LaunchLimits): Promise<LaunchResult> {
  if (limits.signal.aborted) throw new Stopped();
  const pipes = await openPipes(limits.stdin);
  const result = await supervise(starter, invocation, pipes, limits).catch((error: unknown): LaunchResult => {
    for (const output of pipes?.outputs ?? []) output.close();
    const problem: Problem = { kind: 'start', text: `could not be started (${messageOf(error)})` };
    return { status: null, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0), problem };
  });
  pipes?.release(!result.problem);
  if (limits.signal.aborted as boolean) throw new Stopped();
  return result;
}

/** Runs a program in a process group apart from ours. When this settles, nothing of it is left in that group. */
export function launch(invocation: Invocation, limits: LaunchLimits): Promise<LaunchResult> {
  return launchWith(startDirectly, invocation, limits);
}

const MAX_DOUBTS = 3;
const doubts = new Map<string, number>();

/**
 * As `launch`, at a fraction of the cost, for a launch that may be repeated. A shell cannot tell exit 139 from a crash,
 * so such a launch is made again directly, and a program that keeps ending so is no longer started through a shell.
 */
export async function launchLightly(invocation: Invocation, limits: LaunchLimits): Promise<LaunchResult> {
  const doubted = doubts.get(invocation.path) ?? 0;
  if (doubted >= MAX_DOUBTS || !shellCanStart(invocation)) return launch(invocation, limits);
  const first = await launchWith(startThroughShell, invocation, limits);
  if (first.problem || !isAmbiguous(first.status)) return first;
  doubts.set(invocation.path, doubted + 1);
  const second = await launch(invocation, limits);
  if (second.problem || second.status === first.status) return second;
  // The second launch only names the cause. It must never turn a crash into a pass.
  const text = `ended with status ${String(first.status)}, which may be a signal, and differently when launched again`;
  return { ...first, problem: { kind: 'signal', text } };
}

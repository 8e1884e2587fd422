import { constants } from 'node:os';
import type { Invocation } from '../../model/launch.js';
import type { Ending } from '../../model/service.js';
import { LIMITS } from '../limits.js';
import { adoptGroup, killGroup, sendSignal, waitUntil } from '../process/groups.js';

export function describeEnding({ status, signal }: Ending): string {
  if (signal !== null) return `was ended by ${signal}`;
  return status === null ? 'could not be started' : `exited with status ${status}`;
}

const FAULT_SIGNALS = ['SIGSEGV', 'SIGABRT', 'SIGBUS', 'SIGILL', 'SIGFPE'] as const;
/** The last words of Go, Rust, Python, Java and Node when nothing caught an error. */
const PANIC =
  /^(panic: |fatal error: |thread .* panicked at |Traceback \(most recent|Exception in thread "main"|Node\.js v\d)/m;
const LAST_WORDS = 4000;

/** True when a server that was told to stop had a crash of its own. A wrapper script reports a signal as 128 more. */
export function isFault({ status, signal }: Ending, log: string): boolean {
  if (FAULT_SIGNALS.some((name) => signal === name || status === 128 + constants.signals[name])) return true;
  return status !== null && status > 0 && status < 128 && PANIC.test(log.slice(-LAST_WORDS));
}

/** One long-lived session of processes, with the tail of its output. */
export class ServerProcess {
  ending: Ending | undefined;
  pid: number | undefined;
  /** True when something outside its session still held its output after it had ended. */
  outputWasHeld = false;
  /** The latest output, each piece with the time when it came. */
  readonly #log: { at: number; data: Buffer }[] = [];
  #logBytes = 0;
  #drained = false;
  #release: (() => void) | undefined;

  get log(): string {
    return this.logSince(0);
  }

  /** `time` is a value of `performance.now()`. */
  logSince(time: number): string {
    const pieces = this.#log.filter(({ at }) => at >= time).map(({ data }) => data);
    return Buffer.concat(pieces).subarray(-LIMITS.logBytes).toString();
  }

  #append(data: Buffer): void {
    this.#log.push({ at: performance.now(), data });
    this.#logBytes += data.length;
    while (this.#logBytes - (this.#log[0]?.data.length ?? 0) > LIMITS.logBytes)
      this.#logBytes -= this.#log.shift()?.data.length ?? 0;
  }

  async start({ path, args, ...options }: Invocation): Promise<void> {
    const { execa } = await import('execa');
    const child = execa(path, args, {
      ...options,
      extendEnv: false,
      stdin: 'ignore',
      buffer: false,
      reject: false,
      detached: true,
    });
    this.pid = child.pid;
    if (child.pid === undefined) {
      this.#append(Buffer.from((await child).shortMessage ?? ''));
      this.ending = { status: null, signal: null };
      this.#drained = true;
      return;
    }
    const disown = adoptGroup(child.pid);
    this.#release = () => {
      disown();
      child.stdout.destroy();
      child.stderr.destroy();
    };
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => this.#append(chunk));
    }
    child.on('exit', (status, signal) => (this.ending = { status, signal }));
    void child.then(() => (this.#drained = true));
  }

  /** Signals the leader and gives it `graceMs`, then kills the session. Gives true once all of it is confirmed gone. */
  async end(signal: NodeJS.Signals, graceMs: number, hurry?: AbortSignal): Promise<boolean> {
    if (this.pid === undefined || !this.#release) return true;
    if (signal !== 'SIGKILL' && !this.ending) {
      sendSignal(this.pid, signal);
      await waitUntil(() => this.ending !== undefined || hurry?.aborted === true, graceMs);
    }
    const gone = await killGroup(this.pid);
    // Its last words are often the cause. A child that left the session may hold the pipes for ever.
    await waitUntil(() => this.#drained, 1000);
    this.outputWasHeld = !this.#drained;
    if (gone) {
      this.#release();
      this.#release = undefined;
    }
    return gone;
  }
}

import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { selectFaults, type Fault } from './fault.js';
import { accepts, waitUntil } from './ports.js';
import type { WrapperOptions } from './wrapper.js';

export interface Running<Stage> {
  /** Gives a witness a new user, and whatever else it needs. */
  withStage(show: (stage: Stage) => Promise<unknown>): Promise<unknown>;
  stop(): Promise<void>;
}

export interface Subject<Stage> {
  faults: readonly Fault<Stage>[];
  writeWrapper(options: WrapperOptions): Promise<string>;
  /** Every start is given the same scratch folder. */
  start(executable: string, scratch: string): Promise<Running<Stage>>;
}

/** Gives the function that stops the server, which must then exit with 0. */
export async function startProcess(
  command: string[],
  port: number,
  options: SpawnOptions,
): Promise<() => Promise<void>> {
  const [executable = '', ...args] = command;
  const child = spawn(executable, args, { ...options, stdio: 'ignore' });
  const exited = once(child, 'exit');
  await waitUntil(executable, () => {
    if (child.exitCode !== null) throw new Error(`${executable} exited with ${child.exitCode} while starting.`);
    return accepts(port);
  });
  return async () => {
    child.kill('SIGTERM');
    await exited;
    if (child.exitCode !== 0) throw new Error(`${executable} ended with ${child.exitCode ?? child.signalCode}.`);
  };
}

async function observe<Stage>(running: Running<Stage>, faults: readonly Fault<Stage>[]): Promise<string[]> {
  const seen: string[] = [];
  for (const { witness } of faults) {
    seen.push(await running.withStage(witness.show).then(JSON.stringify, (error: unknown) => `threw ${String(error)}`));
  }
  await running.stop();
  return seen;
}

/**
 * Runs each witness on the real server, the control, the shadow and its own fault alone. Only the last may differ, and
 * it must. Prints a line for each fault, and gives whether all held.
 */
export async function verify<Stage>(subject: Subject<Stage>, real: string, ids: readonly string[]): Promise<boolean> {
  const faults = ids.length > 0 ? selectFaults(subject.faults, ids) : subject.faults;
  const scratch = mkdtempSync(join(tmpdir(), 'power-'));
  chmodSync(scratch, 0o755);
  const folder = join(scratch, 'wrapper');
  const shadowLog = join(scratch, 'shadow.log');
  const through = async (options: Partial<WrapperOptions>, shown = faults): Promise<string[]> =>
    observe(await subject.start(await subject.writeWrapper({ real, folder, ...options }), scratch), shown);
  try {
    const direct = await observe(await subject.start(real, scratch), faults);
    const control = await through({});
    const shadow = await through({ shadowLog });
    const logged = readFileSync(shadowLog, 'utf8');
    let sound = true;
    for (const [index, fault] of faults.entries()) {
      const [faulty] = await through({ faults: [fault.id] }, [fault]);
      const expected = direct[index];
      const problems = [
        [expected, faulty].some((seen) => seen?.startsWith('threw ')) && 'the witness threw',
        control[index] !== expected && `the control gave ${control[index]}`,
        shadow[index] !== expected && `the shadow gave ${shadow[index]}`,
        !logged.includes(`${fault.id}\t`) && 'the shadow did not log it',
        faulty === expected && 'it changes nothing',
      ].filter(Boolean);
      sound &&= problems.length === 0;
      console.log(`${problems.length === 0 ? 'ok' : 'not ok'} ${fault.id}: ${expected} -> ${faulty}`, ...problems);
    }
    return sound;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

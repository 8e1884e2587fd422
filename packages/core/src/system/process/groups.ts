import { setTimeout as pause } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { listProcesses } from './census.js';

const liveGroups = new Set<number>();
let watching = false;

/** Gives false when there is no such process. A negative id names a process group. */
export function sendSignal(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch {
    return false;
  }
}

/** Sees to it that the group does not outlive this process, until the returned function is called. */
export function adoptGroup(group: number): () => void {
  if (!watching) {
    watching = true;
    onExit(() => {
      for (const live of liveGroups) sendSignal(-live, 'SIGKILL');
    });
  }
  liveGroups.add(group);
  return () => liveGroups.delete(group);
}

export function groupIsAlive(group: number): boolean {
  // The signal is cheap, but it also finds zombies that nothing reaps.
  return sendSignal(-group, 0) && listProcesses().some((info) => info.group === group);
}

/** Polls until `condition` holds. Gives false at the deadline. */
export async function waitUntil(condition: () => boolean, timeoutMs: number): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  for (let interval = 2; !condition(); interval = Math.min(interval * 2, 100)) {
    if (performance.now() > deadline) return false;
    await pause(interval);
  }
  return true;
}

export const KILL_TIMEOUT_MS = 10_000;

/** Gives true once every process of the group is confirmed gone. */
export async function killGroup(group: number): Promise<boolean> {
  sendSignal(-group, 'SIGKILL');
  return waitUntil(() => !groupIsAlive(group), KILL_TIMEOUT_MS);
}

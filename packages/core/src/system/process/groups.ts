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

/** Each group that we start leads a session, which holds what moves to another group, as `timeout` does. */
function killSessions(leaders: ReadonlySet<number>): boolean {
  for (const leader of leaders) sendSignal(-leader, 'SIGKILL');
  const members = leaders.size > 0 ? listProcesses().filter(({ session }) => leaders.has(session)) : [];
  for (const { group } of members) sendSignal(-group, 'SIGKILL');
  return members.length > 0;
}

/** Sees to it that the group and its session do not outlive this process, until the returned function is called. */
export function adoptGroup(group: number): () => void {
  if (!watching) {
    watching = true;
    onExit(() => void killSessions(liveGroups));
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

/** Gives true once every process of the group and its session is confirmed gone. */
export function killGroup(group: number): Promise<boolean> {
  return waitUntil(() => !killSessions(new Set([group])), KILL_TIMEOUT_MS);
}

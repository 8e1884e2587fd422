import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';

export async function until(condition) {
  for (const deadline = Date.now() + 120_000; !condition(); await pause(50)) {
    if (Date.now() > deadline) throw new Error(`Still not so: ${condition}`);
  }
}

/** The ids of the `sleep` processes that were given this odd duration. */
export function processesNamed(mark) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,args='], { encoding: 'utf8' });
  return table
    .split('\n')
    .filter((line) => line.endsWith(`sleep ${mark}`))
    .map((line) => Number.parseInt(line));
}

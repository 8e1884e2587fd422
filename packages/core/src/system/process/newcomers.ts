import { existsSync, openSync, readSync } from 'node:fs';
import { describeProcess, listProcesses, type ProcessInfo } from './census.js';

// Looking at every process after each launch would cost more than the launch. Linux hands out ids in order, so
// whatever a launch started has an id after the one that was newest before it.

/** Past this many new ids, it is quicker to look at every process. */
const MOST_IDS_TO_PROBE = 200;

let loadAverageFile: number | undefined;
const loadAverage = Buffer.alloc(128);

/** The id of the newest process on the system: the last word of /proc/loadavg. */
export function newestPid(): number {
  loadAverageFile ??= openSync('/proc/loadavg', 'r');
  const text = loadAverage.toString('latin1', 0, readSync(loadAverageFile, loadAverage, 0, loadAverage.length, 0));
  return Number(text.slice(text.lastIndexOf(' ')));
}

/** At least every living process that started after `newestPid()` gave `since`. */
export function processesSince(since: number): ProcessInfo[] {
  const count = newestPid() - since;
  const idsWrappedRound = count <= 0;
  if (idsWrappedRound || count > MOST_IDS_TO_PROBE) return listProcesses();
  return Array.from({ length: count }, (_, index) => since + 1 + index)
    .filter((pid) => existsSync(`/proc/${pid}`))
    .flatMap((pid) => describeProcess(pid) ?? []);
}

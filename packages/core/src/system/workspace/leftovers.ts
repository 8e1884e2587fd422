import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ZodType } from 'zod';
import { listProcesses, processesHomedIn, processesWorkingIn, type ProcessInfo } from '../process/census.js';
import { KILL_TIMEOUT_MS, sendSignal, waitUntil } from '../process/groups.js';
import {
  ENDED_FILE,
  isStillRunning,
  ourselves,
  OWNER_FILE,
  ownerSchema,
  processMarkSchema,
  ROOT_PREFIX,
  SERVICES_FILE,
} from './owner.js';
import { removeTree } from './remove.js';
import { SPARE_FOLDERS } from './temporary-folder.js';

export interface Leftover {
  root: string;
  processes: ProcessInfo[];
}

const MAX_MARKER_BYTES = 2 ** 24;

function readMarks<Mark>(path: string, schema: ZodType<Mark>): Mark[] {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_MARKER_BYTES) return [];
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line) => {
      try {
        return [schema.parse(JSON.parse(line))];
      } catch {
        // A killed runner may have written half a line.
        return [];
      }
    });
}

/** True only for this user's folder, with our marker, whose runner is known to be gone. */
function isAbandoned(root: string): boolean {
  const stats = lstatSync(root, { throwIfNoEntry: false });
  if (!stats?.isDirectory() || stats.uid !== process.getuid?.()) return false;
  const [owner] = readMarks(join(root, OWNER_FILE), ownerSchema);
  const here = ourselves();
  if (dirname(root) !== realpathSync(here.tmpdir) && owner?.tmpdir !== here.tmpdir) return false;
  return (
    owner !== undefined && (owner.boot !== here.boot || (owner.container === here.container && !isStillRunning(owner)))
  );
}

/** In the ticks of /proc. The id of a server that has gone is not reused this soon. */
const SOON_AFTER = 3000;

/** The sessions that the run's servers began, and that live on with or without them. */
function sessionsOf(root: string, all: ProcessInfo[]): Set<number> {
  const servers = readMarks(join(root, SERVICES_FILE), processMarkSchema).filter((server) => {
    const leader = all.find(({ pid }) => pid === server.pid);
    if (leader) return leader.startedAt === server.startedAt;
    const ages = all
      .filter(({ session }) => session === server.pid)
      .map(({ startedAt }) => Number(startedAt) - Number(server.startedAt));
    return ages.some((age) => age >= 0 && age < SOON_AFTER);
  });
  return new Set(servers.map(({ pid }) => pid));
}

function processesOf(root: string): ProcessInfo[] {
  const all = listProcesses();
  const [owner] = readMarks(join(root, OWNER_FILE), ownerSchema);
  const homed = processesHomedIn(root, all);
  if (owner?.boot !== ourselves().boot) return homed;
  const working = existsSync(join(root, ENDED_FILE)) ? [] : processesWorkingIn(root, owner, all);
  const sessions = sessionsOf(root, all);
  return all.filter((info) => homed.includes(info) || working.includes(info) || sessions.has(info.session));
}

/** What ended runs with this TMPDIR have left: after a SIGKILL, or on purpose with `--keep`. */
export function findLeftovers(): Leftover[] {
  const folders = new Set(
    [tmpdir(), ...SPARE_FOLDERS].filter((folder) => existsSync(folder)).map((folder) => realpathSync(folder)),
  );
  return [...folders]
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.startsWith(ROOT_PREFIX))
        .map((name) => join(folder, name)),
    )
    .filter(isAbandoned)
    .map((root) => ({ root, processes: processesOf(root) }));
}

/** Ends its processes, and removes the root only once they are confirmed gone. */
export async function removeLeftover({ root, processes }: Leftover): Promise<void> {
  const gone = await waitUntil(() => {
    const living = [...processes.filter(isStillRunning), ...processesOf(root)];
    for (const { pid } of living) sendSignal(pid, 'SIGKILL');
    return living.length === 0;
  }, KILL_TIMEOUT_MS);
  if (!gone) throw new Error('a process in it would not end');
  removeTree(root);
}

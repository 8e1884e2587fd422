import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ZodType } from 'zod';
import { listProcesses, processesHomedIn, type ProcessInfo } from '../process/census.js';
import { KILL_TIMEOUT_MS, sendSignal, waitUntil } from '../process/groups.js';
import {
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

function processesOf(root: string): ProcessInfo[] {
  const sameBoot = readMarks(join(root, OWNER_FILE), ownerSchema)[0]?.boot === ourselves().boot;
  const servers = sameBoot ? readMarks(join(root, SERVICES_FILE), processMarkSchema).filter(isStillRunning) : [];
  const homed = processesHomedIn(root);
  return listProcesses().filter(
    ({ pid, group }) => homed.some((info) => info.pid === pid) || servers.some((server) => server.pid === group),
  );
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

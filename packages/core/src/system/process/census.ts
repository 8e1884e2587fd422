import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

export interface ProcessInfo {
  pid: number;
  group: number;
  /** Without /proc, its group. */
  session: number;
  parent: number;
  hasTerminal: boolean;
  /** Opaque. With the id it names one process, even after ids are reused. */
  startedAt: string;
  name: string;
}

const hasProc = existsSync('/proc/self/stat');

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    // It has ended, or it is someone else's.
    return '';
  }
}

function fromProc(pid: number): ProcessInfo | undefined {
  const [, name, rest] = /^\d+ \((.*)\) (.*)/s.exec(readProc(pid, 'stat')) ?? [];
  const fields = rest?.split(' ');
  // A zombie has ended, unless it is only the main thread that has.
  if (name === undefined || !fields || (fields[0] === 'Z' && Number(fields[17]) <= 1)) return undefined;
  const [parent = 0, group = 0, session = 0, terminal = 0] = fields.slice(1, 5).map(Number);
  return { pid, parent, group, session, hasTerminal: terminal !== 0, startedAt: fields[19] ?? '', name };
}

function fromPs(): ProcessInfo[] {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,pgid=,stat=,lstart=,comm='], { env: { LC_ALL: 'C' } });
  return [...table.toString().matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.{24}) +(.*)$/gm)].map(
    ([, pid, group, startedAt = '', name = '']) => ({
      pid: Number(pid),
      parent: 0,
      group: Number(group),
      session: Number(group),
      hasTerminal: false,
      startedAt,
      name,
    }),
  );
}

/** Every process that is still running. */
export function listProcesses(): ProcessInfo[] {
  if (!hasProc) return fromPs();
  return readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? (fromProc(Number(name)) ?? []) : []));
}

export function describeProcess(pid: number): ProcessInfo | undefined {
  return hasProc ? fromProc(pid) : fromPs().find((info) => info.pid === pid);
}

function directoryOf(pid: number): string {
  try {
    return readlinkSync(`/proc/${pid}/cwd`);
  } catch {
    return '';
  }
}

/** The sessions of this process and of those that it descends from. */
function ownSessions(): Set<number> {
  const sessions = new Set<number>();
  for (let info = fromProc(process.pid); info; info = fromProc(info.parent)) sessions.add(info.session);
  return sessions;
}

/** The processes that were given a HOME or TMPDIR inside `folder`, even if they left their session. Needs /proc. */
export function processesHomedIn(folder: string, processes = listProcesses()): ProcessInfo[] {
  if (!hasProc) return [];
  const marks = ['HOME', 'TMPDIR'].map((name) => Buffer.from(`\0${name}=${folder}/`).toString('latin1'));
  return processes.filter(({ pid }) => {
    const environment = `\0${readProc(pid, 'environ')}`;
    return pid !== process.pid && marks.some((mark) => environment.includes(mark));
  });
}

/**
 * The processes that work inside `folder`: a server that rewrites its title loses its HOME. A user's shell may be in
 * there too, so this spares what has a terminal, shares a session with us, or is in one older than the run. Needs /proc.
 */
export function processesWorkingIn(
  folder: string,
  runner: Pick<ProcessInfo, 'startedAt'>,
  processes = listProcesses(),
): ProcessInfo[] {
  if (!hasProc) return [];
  const isYounger = ({ startedAt }: ProcessInfo): boolean => Number(startedAt) >= Number(runner.startedAt);
  return processes.filter(
    (info) =>
      !info.hasTerminal &&
      isYounger(info) &&
      directoryOf(info.pid).startsWith(`${folder}/`) &&
      isYounger(fromProc(info.session) ?? info) &&
      !ownSessions().has(info.session),
  );
}

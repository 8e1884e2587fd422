import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface ProcessInfo {
  pid: number;
  group: number;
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
  return { pid, group: Number(fields[2]), startedAt: fields[19] ?? '', name };
}

function fromPs(): ProcessInfo[] {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,pgid=,stat=,lstart=,comm='], { env: { LC_ALL: 'C' } });
  return [...table.toString().matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.{24}) +(.*)$/gm)].map(
    ([, pid, group, startedAt = '', name = '']) => ({ pid: Number(pid), group: Number(group), startedAt, name }),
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

/** The processes that were given a HOME or TMPDIR inside `folder`, even if they left their group. Needs /proc. */
export function processesHomedIn(folder: string): ProcessInfo[] {
  if (!hasProc) return [];
  const marks = ['HOME', 'TMPDIR'].map((name) => Buffer.from(`\0${name}=${folder}/`).toString('latin1'));
  return listProcesses().filter(({ pid }) => {
    const environment = `\0${readProc(pid, 'environ')}`;
    return pid !== process.pid && marks.some((mark) => environment.includes(mark));
  });
}

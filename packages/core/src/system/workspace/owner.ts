import { readFileSync, readlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { z } from 'zod';
import { describeProcess } from '../process/census.js';

export const ROOT_PREFIX = 'recipkg-tests-';
/** Names the runner that owns a root. It is how `clean` tells ours from others, and dead runs from live ones. */
export const OWNER_FILE = 'owner.json';
/** One line per server, as those may overwrite the environment by which other processes are recognised. */
export const SERVICES_FILE = 'services.jsonl';
/** Marks a root that its run kept on purpose. What works in it afterwards is the user's. */
export const ENDED_FILE = 'ended';

export const processMarkSchema = z.object({ pid: z.int().positive(), startedAt: z.string() });

export const ownerSchema = processMarkSchema.extend({
  format: z.literal('recipkg-tests/root@1'),
  /** Process ids mean something only within one boot and one container. */
  boot: z.string(),
  container: z.string(),
  /** The run's TMPDIR. The root lies elsewhere when that would not do. */
  tmpdir: z.string(),
});

export type Owner = z.infer<typeof ownerSchema>;

function orEmpty(read: () => string): string {
  try {
    return read().trim();
  } catch {
    return '';
  }
}

export function ourselves(): Owner {
  return {
    format: 'recipkg-tests/root@1',
    pid: process.pid,
    startedAt: describeProcess(process.pid)?.startedAt ?? '',
    boot: orEmpty(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')),
    container: orEmpty(() => readlinkSync('/proc/self/ns/pid')),
    tmpdir: tmpdir(),
  };
}

export function isStillRunning({ pid, startedAt }: z.infer<typeof processMarkSchema>): boolean {
  return describeProcess(pid)?.startedAt === startedAt;
}

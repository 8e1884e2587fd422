import { existsSync, realpathSync } from 'node:fs';
import { messageOf, UsageError } from '../../system/errors.js';
import { LIMITS } from '../../system/limits.js';
import { absolute } from '../../system/process/command.js';
import { surroundings, type Surroundings } from '../../system/surroundings.js';
import { readUserFile } from '../../system/text/read-text.js';
import type { Report } from '../schema.js';
import type { KnownList, Roster } from './list.js';
import type { KnownUpdate } from './update.js';

// The YAML library is slow to load, so only a run with such a file imports what needs it.

export interface KnownOptions extends Surroundings {
  /** The path of a known-differences file, one that is already read, or false for none. Default: `RECIPKG_TEST_KNOWN`. */
  known?: string | KnownList | false;
}

export function knownPath(options: KnownOptions & { known?: string }): string | undefined {
  const { env, cwd } = surroundings(options);
  const path = options.known ?? env.RECIPKG_TEST_KNOWN;
  if (path === '') {
    const origin = options.known === undefined ? 'RECIPKG_TEST_KNOWN' : '--known';
    throw new UsageError(`${origin} is empty. Give the path of a known-differences file, or leave it out.`);
  }
  return path === undefined ? undefined : absolute(path, cwd);
}

function readText(path: string): string {
  const remedy = 'To start a known-differences file, give a new path and --update-known.';
  const { text, badLine } = readUserFile(path, 'a known-differences file', LIMITS.knownBytes, remedy);
  if (badLine !== undefined) throw new UsageError(`${path}, line ${badLine}: This is not UTF-8. Save it as UTF-8.`);
  return text;
}

function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export async function loadKnown(options: KnownOptions): Promise<KnownList | undefined> {
  const { known } = options;
  if (typeof known === 'object' || known === false) return known || undefined;
  const path = knownPath({ ...options, known });
  if (path === undefined) return undefined;
  const text = withUnixLines(readText(path));
  const { KnownParser } = await import('./parse.js');
  return new KnownParser(path, text).list();
}

/** The file's new text after this run. It is read afresh, so that edits made during the run are kept. */
export async function updateKnown(path: string, targets: Roster[], report: Report): Promise<KnownUpdate> {
  const text = existsSync(path) ? readText(path) : undefined;
  const { rewrite } = await import('./update.js');
  const update = rewrite(path, withUnixLines(text ?? ''), targets, report);
  if (update.text === undefined || !text?.includes('\r\n')) return update;
  return { ...update, text: update.text.replaceAll('\n', '\r\n') };
}

/** A run that was killed while it wrote holds the others up for this long. */
const STALE_LOCK_MS = 30_000;
const LOCK_WAIT_MS = 120_000;

/** Does `work` while no other run updates the file, so that shards keep each other's entries. */
export async function withKnownLocked<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  const { lock } = await import('proper-lockfile');
  const unlock = await lock(existsSync(path) ? realpathSync(path) : path, {
    realpath: false,
    stale: STALE_LOCK_MS,
    retries: { retries: LOCK_WAIT_MS / 100, factor: 1, minTimeout: 100 },
  }).catch((error: unknown) => {
    throw new UsageError(`${path} is left as it was, as it could not be locked: ${messageOf(error)}. Try again.`);
  });
  return work().finally(unlock);
}

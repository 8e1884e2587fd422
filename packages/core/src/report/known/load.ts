import { existsSync } from 'node:fs';
import type { Target } from '../../model/target.js';
import { UsageError } from '../../system/errors.js';
import { LIMITS } from '../../system/limits.js';
import { absolute } from '../../system/process/command.js';
import { surroundings, type Surroundings } from '../../system/surroundings.js';
import { readUserFile } from '../../system/text/read-text.js';
import type { Report } from '../schema.js';
import type { KnownList } from './list.js';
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
export async function updateKnown(path: string, targets: Target[], report: Report): Promise<KnownUpdate> {
  const text = existsSync(path) ? readText(path) : undefined;
  const { rewrite } = await import('./update.js');
  const update = rewrite(path, withUnixLines(text ?? ''), targets, report);
  if (update.text === undefined || !text?.includes('\r\n')) return update;
  return { ...update, text: update.text.replaceAll('\n', '\r\n') };
}

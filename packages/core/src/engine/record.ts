import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { forgetRecordings, formatRecording, recordingFile, splitRecording, topicOfCheck } from '../cases/recordings.js';
import type { Target } from '../model/target.js';
import { UsageError } from '../system/errors.js';
import { surroundings } from '../system/surroundings.js';
import { Session, type SessionOptions } from './session.js';

export interface RecordOptions extends Pick<SessionOptions, 'env' | 'jobs' | 'timeoutSeconds' | 'signal' | 'onNotice'> {
  /** Compare only; write nothing. */
  check?: boolean;
  /** Only these topics. */
  topics?: string[];
}

export interface RecordResult {
  cases: number;
  /** The checks whose rows differ from the stored ones, or the files that differ in another way. */
  changed: string[];
}

function changesBetween(target: Target, file: URL, fresh: string): string[] {
  const stored = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (stored === fresh) return [];
  const [before, after] = [splitRecording(stored), splitRecording(fresh)];
  const ids = [...new Set([...before.keys(), ...after.keys()])].filter((id) => before.get(id) !== after.get(id));
  return ids.length > 0 ? ids.map((id) => `${target.id}/${id}`) : [fileURLToPath(file)];
}

/** Recordings come from the pin alone, whatever the user's variables select. */
function pinnedOnly(target: Target, options: RecordOptions): SessionOptions {
  const selectors = Object.values(target.programs).flatMap((spec) =>
    spec.helper ? [] : [spec.variable, spec.referenceVariable],
  );
  const env = Object.fromEntries(
    Object.entries(surroundings(options).env).filter(([name]) => !selectors.includes(name)),
  );
  const hasPin = Object.values(target.programs).some(({ pinned, helper }) => pinned && !helper);
  return { ...options, env: hasPin ? env : options.env, upstream: true, requirePins: true };
}

/** Runs upstream on every generated case, and rewrites the recordings once all have run. */
export async function recordTarget(target: Target, options: RecordOptions = {}): Promise<RecordResult> {
  const checks = target.checks.filter(
    (check) => check.record && (options.topics?.includes(topicOfCheck(check)) ?? true),
  );
  if (checks.length === 0)
    throw new UsageError(`${target.id} has no recorded checks${options.topics ? ' in those topics' : ''}.`);
  const session = await Session.open(target, checks, pinnedOnly(target, options));
  const rows = await Promise.all(checks.map((check) => session.record(check))).finally(() => session.close());
  const topics = new Map<string, Map<string, unknown[]>>();
  const folder = new URL('.', recordingFile(target, 'any'));
  // A topic that is gone leaves a file to remove.
  for (const name of options.topics || !existsSync(folder) ? [] : readdirSync(folder)) {
    if (name.endsWith('.txt') && readFileSync(new URL(name, folder), 'utf8').startsWith('# upstream ')) {
      topics.set(name.slice(0, -4), new Map());
    }
  }
  checks.forEach((check, index) => {
    const topic = topics.get(topicOfCheck(check)) ?? new Map<string, unknown[]>();
    topics.set(topicOfCheck(check), topic.set(check.id, rows[index] ?? []));
  });
  const result: RecordResult = { cases: 0, changed: [] };
  for (const [topic, rowsByCheck] of topics) {
    const file = recordingFile(target, topic);
    const fresh = formatRecording(`${target.id} ${target.upstreamVersion ?? 'unversioned'}`, rowsByCheck);
    const changes = changesBetween(target, file, fresh);
    result.cases += fresh.split('\n').length - rowsByCheck.size - 2;
    result.changed.push(...changes);
    if (options.check || changes.length === 0) continue;
    mkdirSync(folder, { recursive: true });
    const draft = new URL(`${file.href}.new`);
    writeFileSync(draft, fresh);
    renameSync(draft, file);
    if (rowsByCheck.size === 0) rmSync(file);
  }
  forgetRecordings();
  return result;
}

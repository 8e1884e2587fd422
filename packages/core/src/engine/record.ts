import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  casesIn,
  forgetRecordings,
  formatRecording,
  formatRows,
  recordingFile,
  recordingsFolder,
  splitRecording,
  topicOfCheck,
} from '../cases/recordings.js';
import { formatSurface, surfaceFile } from '../cases/surface.js';
import type { Check } from '../model/check.js';
import type { Target } from '../model/target.js';
import { UsageError } from '../system/errors.js';
import { groupBy } from '../system/group-by.js';
import { surroundings } from '../system/surroundings.js';
import { referenceVariableOf } from './selection/variables.js';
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
  const candidates = Object.values(target.programs).filter(({ helper }) => !helper);
  const hasPin = candidates.some(({ pinned }) => pinned);
  const selectors = [referenceVariableOf(target), ...(hasPin ? candidates.map(({ variable }) => variable) : [])];
  const env = Object.fromEntries(
    Object.entries(surroundings(options).env).filter(([name]) => !selectors.includes(name)),
  );
  return { ...options, env, upstream: true, requirePins: true };
}

function store(file: URL, text: string): void {
  mkdirSync(new URL('.', file), { recursive: true });
  const draft = new URL(`${file.href}.new`);
  writeFileSync(draft, text);
  renameSync(draft, file);
}

/** The topics that have a file now. One that is gone leaves a file to remove. */
function storedTopics(target: Target): string[] {
  const folder = recordingsFolder(target);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.txt') && readFileSync(new URL(name, folder), 'utf8').startsWith('# upstream '))
    .map((name) => name.slice(0, -4));
}

async function askUpstream(
  target: Target,
  checks: Check[],
  options: RecordOptions,
): Promise<{ texts: Map<Check, string>; surface?: string[] }> {
  const { surface } = target;
  const listing: Check[] = surface
    ? [{ id: 'surface', run: () => Promise.resolve(), record: async (context) => surface.list(context) }]
    : [];
  const session = await Session.open(target, [...listing, ...checks], pinnedOnly(target, options));
  try {
    const [items] = await Promise.all(listing.map((check) => session.record(check)));
    const texts = await Promise.all(
      checks.map(async (check) => [check, formatRows(check, await session.record(check))] as const),
    );
    return { texts: new Map(texts), surface: items?.map(String) };
  } finally {
    await session.close();
  }
}

/** Runs upstream on every generated case, twice, and rewrites the recordings once all have run. */
export async function recordTarget(target: Target, options: RecordOptions = {}): Promise<RecordResult> {
  const checks = target.checks.filter(
    (check) => check.record && (options.topics?.includes(topicOfCheck(check)) ?? true),
  );
  if (checks.length === 0 && (options.topics || !target.surface))
    throw new UsageError(`${target.id} has no recorded checks${options.topics ? ' in those topics' : ''}.`);
  const version = `${target.id} ${target.upstreamVersion ?? 'unversioned'}`;
  const { texts, surface } = await askUpstream(target, checks, options);
  const byTopic = groupBy(checks, topicOfCheck);
  const files = [...new Set([...(options.topics ? [] : storedTopics(target)), ...byTopic.keys()])].map((topic) => {
    const sections = new Map(byTopic.get(topic)?.map((check) => [check.id, texts.get(check) ?? '']));
    return { file: recordingFile(target, topic), fresh: formatRecording(version, sections), gone: sections.size === 0 };
  });
  if (surface) files.push({ file: surfaceFile(target), fresh: formatSurface(version, surface), gone: false });
  const changed = files.flatMap(({ file, fresh, gone }) => {
    const changes = changesBetween(target, file, fresh);
    if (options.check || changes.length === 0) return changes;
    if (gone) rmSync(file);
    else store(file, fresh);
    return changes;
  });
  forgetRecordings();
  return { cases: [...texts].reduce((sum, [check, text]) => sum + casesIn(check, text), 0), changed };
}

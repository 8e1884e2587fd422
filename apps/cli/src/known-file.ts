import { existsSync } from 'node:fs';
import { UsageError, type Report } from '@recipkg-tests/core';
import {
  didYouMean,
  knownPath,
  loadKnown,
  printable,
  targetOf,
  updateKnown,
  whyDead,
  withKnownLocked,
  type Roster,
} from '@recipkg-tests/core/runner';
import type { Command } from 'commander';
import { prepareDestination, writeDestination } from './output/destination.js';
import { TARGET_NAMES } from './targets.js';
import { printUpdate } from './terminal/known.js';
import { notice, type Screen } from './terminal/screen.js';

export interface KnownFlags {
  known?: string;
  updateKnown?: boolean;
}

export interface KnownFile {
  path?: string;
  /** False when `--update-known` is about to create it. */
  list: Awaited<ReturnType<typeof loadKnown>> | false;
}

export function withKnownFlags(command: Command): Command {
  return command
    .option('--known <file>', 'excuse the known differences that this YAML file lists')
    .option('--update-known', 'create or rewrite that file from these results');
}

/** Refuses a file that is broken, or that could not be updated, before the run. */
export async function openKnown(flags: KnownFlags, targets: Roster[]): Promise<KnownFile> {
  const path = knownPath(flags);
  if (flags.updateKnown) {
    if (path === undefined) throw new UsageError('--update-known needs the file to write: add --known FILE.');
    prepareDestination('--known', path);
    if (!existsSync(path)) return { path, list: false };
  }
  const list = await loadKnown(flags);
  // One file may serve several targets, so an entry for a stranger is no error. It is often a slip, though.
  const names = [...targets.map(({ id }) => id), ...TARGET_NAMES];
  const stray = list?.entries.find((entry) => !names.includes(targetOf(entry)));
  if (stray) {
    const hint = didYouMean(targetOf(stray), names);
    notice(
      printable(`Warning: ${path ?? ''}, line ${stray.line}: "${targetOf(stray)}" is no target of this run.${hint}`),
    );
  }
  return { path, list };
}

/** Rewrites the file, and gives the report as the new file judges it. */
export async function rewriteKnown(screen: Screen, path: string, targets: Roster[], report: Report): Promise<Report> {
  const [dead] = report.targets.flatMap((target) => whyDead(target) ?? []);
  if (dead !== undefined) {
    const remedy = 'If that is so only in these checks, run them together with more that pass.';
    notice(printable(`${path} is left as it was, because ${dead}. ${remedy}`));
    return report;
  }
  const update = await withKnownLocked(path, async () => {
    const result = await updateKnown(path, targets, report);
    if (result.text !== undefined) writeDestination('--known', path, result.text);
    return result;
  });
  printUpdate(screen, path, update);
  return update.report;
}

import { existsSync } from 'node:fs';
import { UsageError, type Report, type Target } from '@recipkg-tests/core';
import { didYouMean, knownPath, loadKnown, printable, targetOf, updateKnown } from '@recipkg-tests/core/runner';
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

/** Refuses a file that is broken, or that could not be updated, before the run. */
export async function openKnown(flags: KnownFlags, targets: Target[]): Promise<KnownFile> {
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
export async function rewriteKnown(screen: Screen, path: string, targets: Target[], report: Report): Promise<Report> {
  if (report.targets.some(({ cannotStart }) => cannotStart !== undefined)) {
    notice(printable(`${path} is left as it was, because the candidate does not start.`));
    return report;
  }
  const update = await updateKnown(path, targets, report);
  if (update.text !== undefined) writeDestination('--known', path, update.text);
  printUpdate(screen, path, update);
  return update.report;
}

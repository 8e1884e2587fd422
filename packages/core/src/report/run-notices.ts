import { plural, printable, shorten } from '../system/text/printable.js';
import { shellJoin } from '../system/text/shell.js';
import type { Report } from './schema.js';
import { isPartial } from './summary.js';

export function weakNotice(count: number): string {
  return (
    `The known-differences file has ${plural(count, 'fingerprint')} of an earlier release. These are weaker: they ` +
    'excuse a case however it fails. Run with --update-known to upgrade them.'
  );
}

function flagsOf({
  filter = [],
  exclude = [],
  tags = [],
  excludeTags = [],
  only,
  onlyFrom = [],
}: Partial<NonNullable<Report['filters']>>): string {
  const flags = Object.entries({
    '--filter': filter,
    '--exclude': exclude,
    '--tag': tags,
    '--exclude-tag': excludeTags,
  });
  const words = flags.flatMap(([flag, values]) => values.flatMap((value) => [flag, value]));
  const list = only === undefined || onlyFrom.length > 0 ? '' : `a list of ${plural(only, 'check')}`;
  return [shorten(shellJoin([...onlyFrom, ...words]), 300), list].filter(Boolean).join(' and ');
}

export function partialNotice({
  targets,
  filters,
  shard,
}: Pick<Report, 'targets' | 'filters' | 'shard'>): string | undefined {
  const leftOut = filters?.leftOut ?? 0;
  // A shard says what it is, and its count would only mislead.
  const shares = (shard ? [] : targets.filter(isPartial)).map(
    ({ id, label, checks, totalChecks = 0 }) =>
      `${checks.length.toLocaleString('en-US')} of the ${plural(totalChecks, `${id} check`)}${label === undefined ? '' : ` for ${label}`}`,
  );
  if (shares.length === 0 && leftOut === 0) return undefined;
  const how = flagsOf(filters ?? {});
  const what = shares.length > 0 ? `only ${shares.join(', ')}` : `it leaves out ${plural(leftOut, 'check')}`;
  return printable(`Partial run: ${what}${how && `, chosen by ${how}`}.`);
}

/** What limits the worth of a run's result, beside its being cut short or a shard. */
export function limitNotices(report: Report): string[] {
  const { weakFingerprints, folded, noSkips, summary } = report;
  return [
    partialNotice(report),
    folded &&
      `Folded from ${plural(folded.runs, 'run')}: the last one did not repeat ${plural(folded.older, 'check')}.`,
    noSkips && summary.skip > 0 && `Skips were not allowed, and this run skipped ${plural(summary.skip, 'check')}.`,
    weakFingerprints && weakNotice(weakFingerprints),
  ].filter((notice) => typeof notice === 'string');
}

import { shellJoin, type FuzzReport } from '@recipkg-tests/core';
import { plural, printable, shorten } from '@recipkg-tests/core/runner';
import { failureLines } from './failure.js';
import type { Screen } from './screen.js';

const MAX_SHOWN = 25;
const REDRAW_MS = 80;
const PLAIN_LINE_MS = 5000;

/** On a terminal, one line that is redrawn. Elsewhere, a plain line every few seconds. */
export class FuzzProgress {
  readonly #live = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #shownAt = performance.now();

  constructor(private readonly target: string) {}

  show({ compared, differing, causes }: FuzzReport['summary'] & { causes: number }): void {
    if (performance.now() - this.#shownAt < (this.#live ? REDRAW_MS : PLAIN_LINE_MS)) return;
    this.#shownAt = performance.now();
    const shrunk = causes > 0 ? `, ${plural(causes, 'cause')} so far` : '';
    const line = `${this.target}: ${plural(compared, 'case')}, ${differing} differing${shrunk}`;
    process.stderr.write(this.#live ? `\r${line}\x1b[K` : `${line}\n`);
  }

  clear(): void {
    if (this.#live) process.stderr.write('\r\x1b[K');
  }
}

interface Invocation {
  /** The target as the user named it, which may be a module's path. */
  name: string;
  /** The warnings that were printed before the run. */
  told: string[];
  passEnv?: string[];
  timeout?: number;
}

function replayCommand({ target }: FuzzReport, { name, passEnv = [], timeout }: Invocation): string {
  const programs = target.programs
    .filter(({ role, source }) => role !== 'helper' && source !== 'pin')
    .flatMap(({ role, path, args = [] }) => [`--${role}`, args.length > 0 ? shellJoin([path, ...args]) : path]);
  const settings = [
    ...passEnv.flatMap((variable) => ['--pass-env', variable]),
    ...(timeout === undefined ? [] : ['--timeout', String(timeout)]),
  ];
  return shellJoin(['recipkg-tests', 'fuzz', name, ...programs, ...settings]);
}

export function printFindings({ print, colours }: Screen, report: FuzzReport, invocation: Invocation): void {
  const { findings, summary, target, seed, durationMs } = report;
  const labelled = (label: string, text: string): string => `    ${colours.dim(label.padEnd(13))}${printable(text)}`;
  for (const finding of findings.slice(0, MAX_SHOWN)) {
    const facts = plural(finding.count, 'case') + (finding.shrunk ? '' : ', not fully shrunk');
    print(
      `${colours.red('✗')} ${colours.bold(shorten(printable(finding.cause), 100) || 'plain use')}   ${colours.dim(facts)}`,
      ...failureLines({ ...finding, case: undefined }, colours, true),
      labelled('replay', `--seed ${finding.seed} --runs 1`),
      ...(finding.paste === undefined ? [] : [labelled('as a case', finding.paste)]),
      '',
    );
  }
  if (findings.length > MAX_SHOWN) {
    print(`… and ${plural(findings.length - MAX_SHOWN, 'more cause')}: --json FILE holds them all.`, '');
  }
  for (const warning of target.warnings ?? [])
    if (!invocation.told.includes(warning)) print(colours.yellow(`Warning: ${printable(warning)}`));
  if (summary.unanswered > 0)
    print(colours.yellow(`Left out ${plural(summary.unanswered, 'case')} that ran into a crash or a timeout.`));
  if (target.stopped !== undefined) print(colours.red(`Stopped early: ${target.stopped}.`));
  const examined = findings.reduce((sum, { count }) => sum + count, 0);
  const result =
    summary.differing === 0
      ? (summary.compared > 0 ? colours.green : colours.yellow)('no difference')
      : colours.red(`${summary.differing.toLocaleString('en-US')} differing`);
  const causes = examined > 0 ? `; ${examined} examined, with ${plural(findings.length, 'cause')}` : '';
  const time = (durationMs / 1000).toFixed(1);
  print(`Compared ${plural(summary.compared, 'case')} from seed ${seed} in ${time} s: ${result}${causes}.`);
  if (findings.length > 0) print(`To replay one, add its flags to: ${printable(replayCommand(report, invocation))}`);
}

import { CheckFailure, type Difference, type Scope } from '@recipkg-tests/core';
import { observe, reproOfJob, type Job, type Observation, type Tools } from './job.js';

export interface Expectation {
  /** Stdout and the outputs, as `observe` shows them. Left out, anything will do. */
  shows?: string | RegExp;
  /** The last step must exit with another status than 0. Which one varies with the cause, and is not compared. */
  fails?: boolean;
  /** Default: nothing, or any text when it fails. */
  stderr?: RegExp;
  /** How far each sample or pixel may be off. */
  tolerance?: number;
}

/** Its name is its command, unless it has one. */
export type Case = Job & Expectation & { name?: string };

function lineAgrees(expected: string, actual: string, tolerance: number): boolean {
  if (expected === actual) return true;
  if (![expected, actual].every((line) => /^ ( -?[\d.]+)+$/.test(line))) return false;
  const [wanted = [], found = []] = [expected, actual].map((line) => line.trim().split(' ').map(Number));
  return (
    wanted.length === found.length && wanted.every((value, at) => Math.abs(value - (found[at] ?? NaN)) <= tolerance)
  );
}

function showsAgree({ shows, tolerance }: Expectation, actual: string): boolean {
  if (shows === undefined) return true;
  if (shows instanceof RegExp) return shows.test(actual);
  if (tolerance === undefined) return shows === actual;
  const [wanted, found] = [shows.split('\n'), actual.split('\n')];
  return wanted.length === found.length && wanted.every((line, at) => lineAgrees(line, found[at] ?? '', tolerance));
}

export function judge(expectation: Expectation, seen: Observation): Difference | undefined {
  const { shows, fails = false, stderr = fails ? /\S/ : /^$/, tolerance } = expectation;
  const endsRight = fails ? seen.trouble?.refused === true : seen.trouble === undefined;
  const saysRight = stderr.test(seen.stderr);
  if (endsRight && saysRight && showsAgree(expectation, seen.shown)) return undefined;
  const wantedStderr = stderr.source === '^$' ? '[nothing on stderr]' : `[stderr matching ${String(stderr)}]`;
  const join = (...parts: (string | false)[]): string => parts.filter(Boolean).join('\n');
  return {
    message: tolerance === undefined ? undefined : `indented values may be off by ${tolerance}`,
    expected: join(
      !endsRight && (fails ? '[a non-zero exit]' : '[exit 0]'),
      shows instanceof RegExp
        ? `[text matching ${String(shows)}]`
        : shows !== undefined && (shows.replace(/\n$/, '') || '[no output]'),
      !saysRight && wantedStderr,
    ),
    actual: join(
      !endsRight && `[${seen.trouble?.text ?? 'exit 0'}]`,
      shows !== undefined && (seen.shown.replace(/\n$/, '') || '[no output]'),
      seen.stderr === '' ? !saysRight && '[nothing on stderr]' : `[stderr] ${seen.stderr.trimEnd().slice(-1500)}`,
    ),
  };
}

/** Runs a case, and gives how the result differs, if it does. */
export async function differenceIn(scope: Scope, tools: Tools, testCase: Case): Promise<Difference | undefined> {
  try {
    const seen = await observe(scope, tools, testCase);
    const difference = judge(testCase, seen);
    return difference && { ...difference, repro: reproOfJob(tools, testCase, seen.outputs) };
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    return { ...error.difference, repro: reproOfJob(tools, testCase, []) };
  }
}

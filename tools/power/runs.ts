// The runs that both measures make. With --reports FOLDER, each is kept there and not repeated.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { reportSchema, runTargets, type CheckReport, type RunOptions, type z } from '@recipkg-tests/core';
import type { PlantedFault, Subject } from './subject.js';

export const { values: flags, positionals } = parseArgs({
  options: {
    reports: { type: 'string' },
    whole: { type: 'boolean' },
    jobs: { type: 'string' },
    shift: { type: 'string' },
  },
  allowPositionals: true,
});

export function readKept<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
  const path = flags.reports && join(flags.reports, `${name}.json`);
  return path && existsSync(path) ? schema.parse(JSON.parse(readFileSync(path, 'utf8'))) : undefined;
}

export function keep(name: string, value: unknown): void {
  if (!flags.reports) return;
  mkdirSync(flags.reports, { recursive: true });
  writeFileSync(join(flags.reports, `${name}.json`), JSON.stringify(value));
}

/** Unless the subject says otherwise, wording checks are left out, so that a fault is caught only for what it does. */
export async function runUnder(
  { target, select, options }: Omit<Subject, 'faults'>,
  { id, wrapper }: Pick<PlantedFault, 'id' | 'wrapper'>,
  more: RunOptions = {},
): Promise<CheckReport[]> {
  const name = `${target.id}-${id}${options?.excludeTags ? '-worded' : ''}`;
  let report = readKept(name, reportSchema);
  if (!report) {
    const candidate = await wrapper();
    report = await runTargets([target], {
      upstream: true,
      excludeTags: ['wording'],
      timeoutSeconds: 60,
      known: false,
      jobs: flags.jobs === undefined ? undefined : Number(flags.jobs),
      ...options,
      ...(select ? { env: { ...process.env, ...select(candidate) } } : { candidate }),
      ...more,
    });
    keep(name, report);
  }
  return report.targets[0]?.checks ?? [];
}

/** Runs the checks that can reach a fault, the likeliest first, until one fails. `leftOut` holds whole ids. */
export async function runUntilCaught(subject: Subject, fault: PlantedFault, leftOut: string[]): Promise<CheckReport[]> {
  const { target } = subject;
  const { id, wrapper, reaches = (): boolean => true, likelihood = (): number => 0 } = fault;
  const checks = target.checks
    .filter((check) => reaches(check) && !leftOut.includes(`${target.id}/${check.id}`))
    .map((check) => ({ check, score: likelihood(check) }))
    .sort((left, right) => right.score - left.score)
    .map(({ check }) => check);
  if (checks.length === 0) return [];
  return runUnder({ ...subject, target: { ...target, checks } }, { id: `${id}-until-caught`, wrapper }, { bail: true });
}

export function failedIds(checks: CheckReport[]): string[] {
  return checks.filter(({ status }) => status === 'fail').map(({ id }) => id);
}

import { basename } from 'node:path';
import type { CheckReport, Report, TargetReport } from '@recipkg-tests/core';
import {
  cannotStartNotice,
  explainStale,
  failedLabels,
  groupBy,
  limitNotices,
  plural,
  selfCheckNotice,
  STATUSES,
  summarize,
  topicOf,
  type Status,
} from '@recipkg-tests/core/runner';

export const STATUS_WORDS: Record<Status, string> = {
  pass: 'passed',
  fail: 'failed',
  error: 'in error',
  skip: 'skipped',
  known: 'known',
  flaky: 'flaky',
};

export const INCOMPLETE = 'Incomplete: the run stopped early. Checks that it did not reach count as skipped.';
export const CAVEAT = 'Passing is a finite sample: it shows neither full compatibility nor independent reconstruction.';

/** One check, with each candidate's result. A candidate that did not run it has none. */
export interface Row {
  id: string;
  cells: (CheckReport | undefined)[];
}

/** One target, with its candidates as columns. */
export interface Comparison {
  id: string;
  candidates: TargetReport[];
  topics: Map<string, Row[]>;
}

export function comparisonsOf({ targets }: Report): Comparison[] {
  return [...groupBy(targets, ({ id }) => id)].map(([id, candidates]) => {
    const columns = candidates.map(({ checks }) => new Map(checks.map((check) => [check.id, check])));
    const ids = new Set(columns.flatMap((column) => [...column.keys()]));
    const rows = [...ids].map((one) => ({ id: one, cells: columns.map((column) => column.get(one)) }));
    return { id, candidates, topics: groupBy(rows, topicOf) };
  });
}

export function columnOf(rows: Row[], index: number): CheckReport[] {
  return rows.flatMap(({ cells }) => cells[index] ?? []);
}

const NAME_CHARACTERS = 40;

/** Its label, or what it calls itself, or else the command that starts it. */
export function candidateName({ id, label, programs }: TargetReport): string {
  const candidate = programs.find(({ role }) => role === 'candidate');
  if (label !== undefined || !candidate) return label ?? id;
  const command = [candidate.path, ...(candidate.args ?? []).slice(0, 2)].map((word) => basename(word)).join(' ');
  // A version line may go on with its build: "gojq 0.12.17 (rev: HEAD/go1.26.8)".
  const version = /^.*?\d+\.[\w.-]+/.exec(candidate.version)?.[0] ?? '';
  const name = /[a-z]{2}/i.test(version) ? version : `${command} ${version}`.trim();
  return name.length > NAME_CHARACTERS ? `${name.slice(0, NAME_CHARACTERS - 1)}…` : name;
}

export function nameOf({ id, label }: TargetReport): string {
  return label === undefined ? id : `${id} (${label})`;
}

/** As in "12 passed, 1 failed". */
export function countsOf(checks: CheckReport[]): string {
  const summary = summarize(checks);
  const counts = STATUSES.filter((status) => summary[status] > 0).map((one) => `${summary[one]} ${STATUS_WORDS[one]}`);
  return counts.join(', ') || 'not run';
}

/** As in "2 of 6 cases". Empty for a check with one case, or with none that fail. */
export function failingShare(check: CheckReport): string {
  const failed = failedLabels(check).length;
  return failed > 0 && check.cases > 1 ? `${failed} of ${plural(check.cases, 'case')}` : '';
}

/** What a reader must know before trusting a target's figures. */
export function noticesOf(target: TargetReport): string[] {
  const { checks, stopped, warnings = [], stale = [] } = target;
  const unconfirmed = checks.filter(({ tags, status }) => tags.includes('unconfirmed') && status !== 'skip').length;
  return [
    selfCheckNotice(target),
    cannotStartNotice(target),
    stopped !== undefined && `Stopped early: ${stopped}.`,
    checks.every(({ status }) => status === 'skip') && 'Nothing was checked.',
    unconfirmed > 0 && `Unconfirmed: ${plural(unconfirmed, 'check')} never passed on a real upstream build.`,
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...stale.slice(0, 20).map(explainStale),
    stale.length > 20 && `${stale.length - 20} more known differences are stale.`,
  ].filter((notice) => typeof notice === 'string');
}

export function runNoticesOf(report: Report): string[] {
  const { complete, shard } = report;
  return [
    ...(complete ? [] : [INCOMPLETE]),
    ...(shard ? [`This is only shard ${shard.index} of ${shard.count}.`] : []),
    ...limitNotices(report),
  ];
}

import type { CheckReport, Report, TargetReport } from '@recipkg-tests/core';
import {
  explainCheck,
  explainStale,
  groupBy,
  provenanceLines,
  scoresNotice,
  STALE_REMEDY,
  topicOf,
} from '@recipkg-tests/core/runner';
import { markup, type Markup } from './markup.js';
import { failingShare, INCOMPLETE, nameOf, noticesOf, runNoticesOf } from './view.js';

interface TestCase {
  name: string;
  durationMs?: number;
  result?: { tag: 'failure' | 'error' | 'skipped'; type: string; message: string; text: string };
}

interface Suite {
  name: string;
  cases: TestCase[];
  properties: [string, string][];
}

/** JUnit has no word for a known difference, and it must not count as a pass. */
const TAGS = { fail: 'failure', flaky: 'failure', error: 'error', skip: 'skipped', known: 'skipped' } as const;

function caseOf(check: CheckReport, { stale = [] }: TargetReport): TestCase {
  const { id: name, status, durationMs, reason, known, failures } = check;
  if (status === 'pass') {
    const entry = stale.find((one) => one.check === name);
    return { name, durationMs, result: entry && staleResult(explainStale(entry)) };
  }
  const differs = ['Differs from upstream', failingShare(check) || failures[0]?.message].filter(Boolean).join(': ');
  const message = status === 'known' ? `Known: ${known?.reason ?? ''}` : (reason ?? differs);
  const text = status === 'skip' ? '' : explainCheck(check);
  return { name, durationMs, result: { tag: TAGS[status], type: status, message, text } };
}

function staleResult(message: string): TestCase['result'] {
  return { tag: 'failure', type: 'stale', message, text: STALE_REMEDY };
}

function suitesOf(target: TargetReport, platform: string | undefined, runNotices: string[]): Suite[] {
  const notices = [...runNotices, ...noticesOf({ ...target, stale: [] }), scoresNotice(target) ?? []].flat();
  const properties = [
    ...provenanceLines(target, target.platform ?? platform),
    ...notices.map((notice): [string, string] => ['notice', notice]),
  ];
  const suites = [...groupBy(target.checks, topicOf)].map(([topic, checks]) => ({
    name: `${nameOf(target)}.${topic}`,
    cases: checks.map((check) => caseOf(check, target)),
    properties,
  }));
  const cases = (target.stale ?? [])
    .filter(({ check }) => check === undefined)
    .map((entry) => ({ name: entry.entry, result: staleResult(explainStale(entry)) }));
  return cases.length > 0 ? [...suites, { name: `${nameOf(target)}.known-differences`, cases, properties }] : suites;
}

/** The schema of Jenkins' xUnit plugin forbids `skipped` on the root. */
function totals(cases: TestCase[], { isRoot = false } = {}): Markup {
  const count = (tag: string): number => cases.filter(({ result }) => result?.tag === tag).length;
  const time = cases.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0) / 1000;
  const skipped = !isRoot && markup` skipped="${count('skipped')}"`;
  return markup`tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}"${skipped} time="${time}"`;
}

function caseXml(suite: string, { name, durationMs = 0, result }: TestCase): Markup {
  const start = markup`    <testcase classname="${suite}" name="${name}" time="${durationMs / 1000}"`;
  if (!result) return markup`${start}/>\n`;
  const { tag, type, message, text } = result;
  const typed = tag !== 'skipped' && markup` type="${type}"`;
  return markup`${start}>\n      <${tag}${typed} message="${message.split('\n', 1)}">${text}</${tag}>\n    </testcase>\n`;
}

function suiteXml({ name, cases, properties }: Suite): Markup {
  const lines = properties.map(([label, value]) => markup`      <property name="${label.trim()}" value="${value}"/>\n`);
  const head = lines.length > 0 && markup`    <properties>\n${lines}    </properties>\n`;
  return markup`  <testsuite name="${name}" ${totals(cases)}>\n${head}${cases.map((one) => caseXml(name, one))}  </testsuite>\n`;
}

/** What makes a run fail though no check of it does. A CI server that reads only this file must see it too. */
function runErrors(report: Report): TestCase[] {
  const error = (name: string, type: string, message: string): TestCase[] => [
    { name, result: { tag: 'error', type, message, text: '' } },
  ];
  if (!report.complete) return error('the run is complete', 'incomplete', INCOMPLETE);
  if (!report.noSkips || report.summary.skip === 0) return [];
  return error('no check is skipped', 'skips', `Skips were not allowed, and there were ${report.summary.skip}.`);
}

/** One suite per topic, and one test case per check. */
export function junitReport(report: Report): string {
  const notices = runNoticesOf(report);
  const suites = report.targets.flatMap((target) => suitesOf(target, report.platform, notices));
  const cases = runErrors(report);
  if (cases.length > 0) suites.push({ name: 'recipkg-tests', cases, properties: [] });
  const all = suites.flatMap((suite) => suite.cases);
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="recipkg-tests" ${totals(all, { isRoot: true })}>
${suites.map(suiteXml)}</testsuites>\n`.source;
}

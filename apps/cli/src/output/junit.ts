import type { CheckReport, Report, TargetReport } from '@recipkg-tests/core';
import {
  explainCheck,
  explainStale,
  groupBy,
  provenanceLines,
  STALE_REMEDY,
  topicOf,
} from '@recipkg-tests/core/runner';
import { markup, type Markup } from './markup.js';
import { failingShare, INCOMPLETE, nameOf, noticesOf } from './view.js';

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

function suitesOf(target: TargetReport, platform?: string): Suite[] {
  const properties = [
    ...provenanceLines(target, target.platform ?? platform),
    ...noticesOf({ ...target, stale: [] }).map((notice): [string, string] => ['notice', notice]),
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

function totals(cases: TestCase[]): Markup {
  const count = (tag: string): number => cases.filter(({ result }) => result?.tag === tag).length;
  const time = cases.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0) / 1000;
  return markup`tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="${time}"`;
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

/** One suite per topic, and one test case per check. */
export function junitReport({ targets, complete, platform }: Report): string {
  const suites = targets.flatMap((target) => suitesOf(target, platform));
  if (!complete) {
    const result = { tag: 'error', type: 'incomplete', message: INCOMPLETE, text: '' } as const;
    suites.push({ name: 'recipkg-tests', cases: [{ name: 'the run is complete', result }], properties: [] });
  }
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="recipkg-tests" ${totals(suites.flatMap(({ cases }) => cases))}>
${suites.map(suiteXml)}</testsuites>\n`.source;
}

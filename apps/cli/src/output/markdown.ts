import type { CheckReport, Report, TargetReport } from '@recipkg-tests/core';
import {
  groupBy,
  isBad,
  notesOf,
  plural,
  printable,
  provenanceLines,
  shorten,
  shortenPair,
  STATUSES,
  summarize,
  topicOf,
} from '@recipkg-tests/core/runner';
import { diffLines } from './diff-lines.js';
import { CAVEAT, columnOf, comparisonsOf, countsOf, failingShare, nameOf, noticesOf, runNoticesOf } from './view.js';
import type { Comparison } from './view.js';

// A job summary on GitHub may hold 1 MiB, so details are rationed.
const DETAILED_CHECKS = 30;
const DETAIL_CHARACTERS = 1200;
const REPRO_CHARACTERS = 4000;
const SIGNS = { upstream: '-', candidate: '+', both: ' ', gap: ' ' };

/** On one line, with nothing that Markdown or a forge would act on. */
function text(value: string): string {
  return printable(value)
    .replace(/\s*\n\s*/g, ' ')
    .replace(/[\\`*_[\]<>|&~#$@]|:(?=\/\/)|^[-+=]|(?<=^\d+)[.)]|(?<=www)\./g, '\\$&');
}

function fenced(language: string, value: string): string {
  const longest = (value.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${printable(value)}\n${fence}`;
}

function table(head: string[], rows: string[][], align = '--:'): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const rule = head.map((_, index) => (index === 0 ? '---' : align));
  return [head.map(text), rule, ...rows.map((cells) => cells.map(text))].map(line).join('\n');
}

function topicTable({ checks }: TargetReport): string {
  const total = summarize(checks);
  const columns = STATUSES.filter((status) => total[status] > 0 || ['pass', 'fail', 'skip'].includes(status));
  const rows = [...groupBy(checks, topicOf), ['All topics', checks] as const].map(([topic, group]) => {
    const summary = summarize(group);
    return [topic, ...[...columns, 'cases' as const].map((column) => String(summary[column]))];
  });
  return table(['Topic', ...columns, 'cases'], rows);
}

function detail(check: CheckReport): string[] {
  const blocks = [`#### ${text(check.id)}`, ...notesOf(check).map((note) => fenced('text', shorten(note, 1000)))];
  const [failure] = check.failures;
  if (!failure) return blocks;
  const { repro, message, expected, actual } = failure;
  const lines = diffLines(...shortenPair(expected, actual, DETAIL_CHARACTERS)).map((one) => SIGNS[one.side] + one.text);
  return [
    ...blocks,
    repro.length <= REPRO_CHARACTERS ? repro && fenced('sh', repro) : 'Its command is too long to show here.',
    text(shorten(message ?? '', 500)),
    fenced('diff', ['--- upstream', '+++ candidate', ...lines].join('\n')),
  ];
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`### ${title}`, lines.map((line) => `- ${text(shorten(line, 400))}`).join('\n')] : [];
}

function withShare(check: CheckReport): string {
  const facts = [check.status !== 'fail' && check.status !== 'known' && check.status, failingShare(check)];
  return facts.some(Boolean) ? `${check.id} (${facts.filter(Boolean).join(', ')})` : check.id;
}

function provenance(target: TargetReport, platform?: string): string {
  const lines = provenanceLines(target, target.platform ?? platform);
  return fenced('text', lines.map(([label, value]) => label.padEnd(11) + value).join('\n'));
}

function single(target: TargetReport, platform: string | undefined, detailed: Set<CheckReport>): string[] {
  const { checks } = target;
  const having = (status: string): CheckReport[] => checks.filter((check) => check.status === status);
  const skips = [...groupBy(having('skip'), ({ reason = '' }) => reason)];
  const shown = checks.filter((check) => detailed.has(check));
  const bad = checks.filter(isBad);
  return [
    `**${countsOf(checks)}** (${plural(summarize(checks).cases, 'case')})`,
    ...noticesOf(target).map((notice) => `> ${text(notice)}`),
    provenance(target, platform),
    topicTable(target),
    ...section('Failing checks', bad.map(withShare)),
    ...section(
      'Known differences',
      having('known').map((check) => `${withShare(check)}: ${check.known?.reason ?? ''}`),
    ),
    ...section(
      'Skipped',
      skips.map(
        ([reason, group]) => `${group.length > 1 ? plural(group.length, 'check') : (group[0]?.id ?? '')}: ${reason}`,
      ),
    ),
    shown.length === 0 ? '' : `### Details${shown.length < bad.length ? ` of the first ${shown.length}` : ''}`,
    ...shown.flatMap(detail),
  ];
}

function sideBySide({ candidates, topics }: Comparison): string[] {
  const labels = candidates.map(({ id, label = id }) => label);
  const all = [...topics.values()].flat();
  const counts = [...topics, ['All topics', all] as const].map(([topic, rows]) => [
    topic,
    ...labels.map((_, index) => countsOf(columnOf(rows, index))),
  ]);
  const differing = all
    .filter(({ cells }) => cells.some((cell) => cell?.status !== 'pass'))
    .map(({ id, cells }) => [id, ...cells.map((cell) => cell?.status ?? 'not run')]);
  return [
    table(['Topic', ...labels], counts, '---'),
    ...candidates.flatMap((target) => [
      `### ${text(nameOf(target))}`,
      ...noticesOf(target).map((notice) => `> ${text(notice)}`),
      provenance(target),
    ]),
    ...(differing.length > 0 ? ['### Checks that not all pass', table(['Check', ...labels], differing, '---')] : []),
  ];
}

/** It holds no times, so a committed copy changes only when results or provenance do. */
export function markdownReport(report: Report): string {
  const detailed = new Set(report.targets.flatMap(({ checks }) => checks.filter(isBad)).slice(0, DETAILED_CHECKS));
  const blocks = comparisonsOf(report).flatMap((comparison) => {
    const [only, ...others] = comparison.candidates;
    const body = only && others.length === 0 ? single(only, report.platform, detailed) : sideBySide(comparison);
    return [`## ${text(comparison.id)}`, ...body];
  });
  const notices = runNoticesOf(report).map((notice) => `> **${text(notice)}**`);
  return `${['# recipkg-tests report', ...notices, ...blocks, CAVEAT].filter(Boolean).join('\n\n')}\n`;
}

import type { CheckReport, Report, TargetReport } from '@recipkg-tests/core';
import {
  groupBy,
  isBad,
  notesOf,
  plural,
  printable,
  provenanceLines,
  recipeUrl,
  scoresNotice,
  shorten,
  STATUSES,
  summarize,
  topicOf,
  type Failure,
} from '@recipkg-tests/core/runner';
import { CAUSES_EXPLAINED, CAUSES_HEADING, failureOf, furtherSuspects, unexcusedCauses, worthOf } from './causes.js';
import { briefDiff } from './diff-lines.js';
import { CAVEAT, columnOf, comparisonsOf, countsOf, failingShare, nameOf, noticesOf, runNoticesOf } from './view.js';
import type { Comparison } from './view.js';

// A job summary on GitHub may hold 1 MiB, so details are rationed.
const DETAILED_CHECKS = 30;
const CAUSES_WITH_EXAMPLE = 10;
const CAUSES_LISTED = 50;
const ROOM = { lines: 14, width: 300 };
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

function failureBlocks(failure: Failure): string[] {
  const { repro, message } = failure;
  const lines = briefDiff(failure, ROOM).map((one) => SIGNS[one.side] + one.text);
  return [
    repro.length <= REPRO_CHARACTERS ? repro && fenced('sh', repro) : 'Its command is too long to show here.',
    text(shorten(message ?? '', 500)),
    fenced('diff', ['--- upstream', '+++ candidate', ...lines].join('\n')),
  ];
}

function detail(check: CheckReport): string[] {
  const blocks = [`#### ${text(check.id)}`, ...notesOf(check).map((note) => fenced('text', shorten(note, 1000)))];
  return [...blocks, ...check.failures.slice(0, 1).flatMap(failureBlocks)];
}

/** The same list as in the terminal. `level` is that of its heading. */
function causeList(target: TargetReport, level: string, examples: number): string[] {
  const causes = unexcusedCauses(target);
  if (causes.length === 0) return [];
  const shown = causes.slice(0, examples).flatMap(({ cause, example }, index) => {
    const suspects = furtherSuspects(cause).join(', ');
    return [
      `${level}# ${index + 1}. ${text(cause.title)}`,
      text(`It ${worthOf(cause)}. Its id is ${cause.id}.${suspects && ` Seen with: ${shorten(suspects, 1000)}.`}`),
      ...failureBlocks(failureOf(example)),
    ];
  });
  const listed = causes
    .slice(examples, CAUSES_LISTED)
    .map(
      ({ cause }, index) => `${examples + index + 1}. ${text(`${cause.title} (${worthOf(cause)}; id ${cause.id})`)}`,
    );
  const rest = causes.length > CAUSES_LISTED ? `And ${plural(causes.length - CAUSES_LISTED, 'more cause')}.` : '';
  return [`${level} ${CAUSES_HEADING}`, CAUSES_EXPLAINED, ...shown, listed.join('\n'), rest];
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
  const block = fenced('text', lines.map(([label, value]) => label.padEnd(11) + value).join('\n'));
  const { recipe } = target;
  const link = recipe && `[The recipe, ${text(`${recipe.repository} ${recipe.version}`)}](<${recipeUrl(recipe)}>)`;
  return [text(scoresNotice(target) ?? ''), link, block].filter(Boolean).join('\n\n');
}

function single(target: TargetReport, platform: string | undefined, detailed: Set<CheckReport>): string[] {
  const { checks } = target;
  const having = (status: string): CheckReport[] => checks.filter((check) => check.status === status);
  const skips = [...groupBy(having('skip'), ({ reason = '' }) => reason)];
  const shown = checks.filter((check) => detailed.has(check));
  const bad = checks.filter(isBad);
  const { cases, casesFailed } = summarize(checks);
  return [
    `**${countsOf(checks)}** (${plural(cases, 'case')}${casesFailed > 0 ? `, ${casesFailed.toLocaleString('en-US')} failed` : ''})`,
    ...noticesOf(target).map((notice) => `> ${text(notice)}`),
    provenance(target, platform),
    ...causeList(target, '###', CAUSES_WITH_EXAMPLE),
    '### Topics',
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
      ...causeList(target, '####', 0),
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

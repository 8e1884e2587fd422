import type { CheckReport } from '@recipkg-tests/core';
import { notesOf, plural, printable, shorten, shortenPair, type Failure } from '@recipkg-tests/core/runner';
import { diffLines, type DiffLine } from '../output/diff-lines.js';
import type { Colours } from './screen.js';

const MAX_LINES_PER_SIDE = 10;
const MAX_WIDTH = 300;
/** A cut command would be wrong to paste, so a longer one is left out of a crowded screen. */
const MAX_REPRO = 3000;

function indent(text: string): string {
  return printable(text).replace(/^/gm, '    ');
}

function diffBlock({ expected, actual }: Failure, colours: Colours): string[] {
  const oneLine = !expected.includes('\n') && !actual.includes('\n');
  const lines = diffLines(...(oneLine ? shortenPair(expected, actual, MAX_WIDTH) : ([expected, actual] as const)));
  const styles = {
    upstream: ['- upstream', colours.green],
    candidate: ['+ candidate', colours.red],
    both: ['', String],
    gap: ['', colours.dim],
  } as const;
  const seen: Record<DiffLine['side'], number> = { upstream: 0, candidate: 0, both: 0, gap: 0 };
  return lines.flatMap(({ side, text }, index) => {
    const [label, paint] = styles[side];
    if (++seen[side] > MAX_LINES_PER_SIDE + 1) return [];
    const shown = seen[side] > MAX_LINES_PER_SIDE ? '…' : shorten(printable(text), MAX_WIDTH + 80);
    return `    ${paint((lines[index - 1]?.side === side ? label.slice(0, 1) : label).padEnd(13) + shown)}`;
  });
}

export function failureLines(failure: Failure, colours: Colours, whole: boolean): string[] {
  const { repro, message, log } = failure;
  const tooLong = `[a command of ${plural(repro.length, 'character')}: --filter this check to see it]`;
  return [
    // Only its first line is indented when a newline may lie inside a quoted word.
    ...(repro ? [whole || repro.length <= MAX_REPRO ? indentCommand(repro) : indent(tooLong)] : []),
    ...(message ? [colours.yellow(indent(message))] : []),
    ...diffBlock(failure, colours),
    ...(log ? [colours.dim(indent(log))] : []),
  ];
}

function indentCommand(repro: string): string {
  const unquoted = (line: string): string => line.replace(/\\.|'[^']*'/g, '');
  const spansLines = repro.split('\n').some((line) => !line.startsWith('#') && unquoted(line).includes("'"));
  return spansLines ? `    ${printable(repro)}` : indent(repro);
}

/** A check that did not pass. With `whole`, every detailed case; otherwise the first. */
export function checkLines(check: CheckReport, colours: Colours, whole: boolean): string[] {
  const { id, status, tags, cases, failedCases = [], failures, known, kept = [] } = check;
  const facts = [
    status !== 'fail' && status,
    failedCases.length > 0 && cases > 1 && `${failedCases.length} of ${plural(cases, 'case')}`,
    tags.length > 0 && `[${tags.join(', ')}]`,
  ];
  const news = failures.filter((failure) => known?.newCases?.includes(failure.case ?? '') ?? true);
  const shown = whole ? news : news.slice(0, 1);
  return [
    `${colours.red('✗')} ${colours.bold(printable(id))}   ${colours.dim(printable(facts.filter(Boolean).join('  ')))}`.trimEnd(),
    ...notesOf(check).map(indent),
    ...shown.flatMap((failure, index) => [...(index > 0 ? [''] : []), ...failureLines(failure, colours, whole)]),
    ...kept.map((path) => indent(`kept: ${path}`)),
    '',
  ];
}

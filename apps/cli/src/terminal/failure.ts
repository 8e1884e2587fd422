import type { CheckReport } from '@recipkg-tests/core';
import { notesOf, plural, printable, type Failure } from '@recipkg-tests/core/runner';
import { briefDiff } from '../output/diff-lines.js';
import { failingShare } from '../output/view.js';
import type { Colours } from './screen.js';

const ROOMY = { lines: 12, width: 300 };
const CROWDED = { lines: 5, width: 160 };
const CROWDED_LOG_LINES = 3;
/** A cut command would be wrong to paste, so a longer one is left out of a crowded screen. */
const MAX_REPRO = 3000;

function indent(text: string): string {
  return printable(text).replace(/^/gm, '    ');
}

function diffBlock(failure: Failure, colours: Colours, whole: boolean): string[] {
  const styles = {
    upstream: ['- upstream', colours.green],
    candidate: ['+ candidate', colours.red],
    both: ['', String],
    gap: ['', colours.dim],
  } as const;
  return briefDiff(failure, whole ? ROOMY : CROWDED).map(({ side, text }, index, lines) => {
    const [label, paint] = styles[side];
    return `    ${paint((lines[index - 1]?.side === side ? label.slice(0, 1) : label).padEnd(13) + printable(text))}`;
  });
}

export function failureLines(failure: Failure, colours: Colours, whole: boolean): string[] {
  const { repro, message, log } = failure;
  const tooLong = `[a command of ${plural(repro.length, 'character')}: --filter this check to see it]`;
  return [
    // Only its first line is indented when a newline may lie inside a quoted word.
    ...(repro ? [whole || repro.length <= MAX_REPRO ? indentCommand(repro) : indent(tooLong)] : []),
    ...(message ? [colours.yellow(indent(message))] : []),
    ...diffBlock(failure, colours, whole),
    ...(log ? [colours.dim(indent(whole ? log : log.split('\n').slice(-CROWDED_LOG_LINES).join('\n')))] : []),
  ];
}

function indentCommand(repro: string): string {
  const unquoted = (line: string): string => line.replace(/\\.|'[^']*'/g, '');
  const spansLines = repro.split('\n').some((line) => !line.startsWith('#') && unquoted(line).includes("'"));
  return spansLines ? `    ${printable(repro)}` : indent(repro);
}

/** The line that names a check that did not pass. */
export function checkHeading(check: CheckReport, colours: Colours): string {
  const { id, status, tags, cites } = check;
  const facts = [
    status !== 'fail' && status,
    failingShare(check),
    tags.length > 0 && `[${tags.join(', ')}]`,
    cites?.join(' '),
  ];
  const dimmed = printable(facts.filter(Boolean).join('  '));
  return `${colours.red('✗')} ${printable(id)}${dimmed && `   ${colours.dim(dimmed)}`}`;
}

/** Without the citations, which are in the heading. */
export function noteLines(check: CheckReport): string[] {
  return notesOf({ ...check, cites: undefined }).map(indent);
}

import type { CommandOptions, Expected, Matcher, Outcome } from '../../model/command.js';
import type { Mismatch } from '../../model/difference.js';
import { clueOf, SHAPE_SEPARATOR } from '../../system/shapes.js';
import { showText } from '../../system/text/bytes.js';
import { shortenMiddle } from '../../system/text/printable.js';
import { describeMatcher, matches, showOutput } from './matchers.js';
import { shapeOfProblem } from '../../system/process/problem-shape.js';
import { shapeOfOutput } from './shape.js';

function statusMatches(wanted: NonNullable<Expected['status']>, status: number | null): boolean {
  if (status === null) return false;
  if (typeof wanted === 'number') return status === wanted;
  return wanted === 'nonzero' ? status !== 0 : wanted.includes(status);
}

function fileMatches(wanted: Matcher | null, content: Outcome['stdout'] | null): boolean {
  return wanted === null || content === null ? wanted === content : matches(wanted, content);
}

/** How an outcome differs from what was expected, if it does. Both sides show stdout, then what else differs. */
export function judge(
  { status = 0, stdout = '', stderr = '', outputs = {} }: Expected,
  outcome: Outcome,
  { tolerate }: Pick<CommandOptions, 'tolerate'> = {},
): Mismatch | undefined {
  const stdoutAgrees =
    matches(stdout, outcome.stdout) ||
    (typeof stdout === 'string' && typeof outcome.stdout === 'string' && tolerate?.(stdout, outcome.stdout) === true);
  const statusAgrees = outcome.problem === undefined && statusMatches(status, outcome.status);
  const stderrAgrees = matches(stderr, outcome.stderr);
  const wrongFiles = Object.entries(outputs).filter(
    ([name, wanted]) => !fileMatches(wanted, outcome.outputs?.[name] ?? null),
  );
  if (stdoutAgrees && statusAgrees && stderrAgrees && wrongFiles.length === 0) return undefined;

  const expected: string[] = [];
  const actual: string[] = [];
  // A long output is cut in reports, so the cause of an abnormal end comes before it.
  if (outcome.problem !== undefined) actual.push(`[${outcome.problem}]`);
  if (stdout !== '' || outcome.stdout !== '') {
    expected.push(stdoutAgrees ? showOutput(outcome.stdout) : describeMatcher(stdout));
    actual.push(showOutput(outcome.stdout));
  }
  if (!statusAgrees && outcome.problem !== undefined) expected.unshift(`[exit ${[status].flat().join(' or ')}]`);
  else if (!statusAgrees) {
    expected.push(`[exit ${[status].flat().join(' or ')}]`);
    actual.push(`[exit ${String(outcome.status)}]`);
  }
  if (!stderrAgrees) expected.push(stderr === '' ? '[nothing on stderr]' : `[stderr] ${describeMatcher(stderr)}`);
  // Even when it is allowed, a candidate's complaint is the best clue to why the rest differs.
  if (outcome.stderr !== '')
    actual.push(`[stderr] ${shortenMiddle(showText(outcome.stderr).replace(/\n$/, ''), 1500)}`);
  else if (!stderrAgrees) actual.push('[nothing on stderr]');
  for (const [name, wanted] of wrongFiles) {
    const content = outcome.outputs?.[name] ?? null;
    expected.push(`[file ${name}] ${wanted === null ? '[absent]' : describeMatcher(wanted)}`);
    actual.push(`[file ${name}] ${content === null ? '[absent]' : showOutput(content)}`);
  }
  const shapes = [
    !statusAgrees && `exit ${String(outcome.status)} for ${[status].flat().join(' or ')}`,
    !stdoutAgrees && shapeOfOutput(stdout, outcome.stdout),
    ...wrongFiles.map(([name]) => `${(outcome.outputs?.[name] ?? null) === null ? 'no' : 'another'} file ${name}`),
    !stderrAgrees && (outcome.stderr === '' ? 'no stderr' : stderr === '' ? 'unexpected stderr' : 'other stderr'),
  ];
  return {
    shape:
      outcome.problem === undefined
        ? shapes.filter(Boolean).join(SHAPE_SEPARATOR)
        : shapeOfProblem(outcome.problemKind),
    clue: statusAgrees && stderrAgrees ? undefined : clueOf(showText(outcome.stderr)),
    expected: expected.join('\n'),
    actual: actual.join('\n'),
  };
}

export function showExpected({ status = 0, stdout = '' }: Expected): string {
  return `${describeMatcher(stdout)}\n[exit ${[status].flat().join(' or ')}]`;
}

/** The expectation that an outcome of upstream sets. Only `wording` keeps the text of stderr. */
export function expectationFrom({ status, stdout, stderr, outputs }: Outcome, wording = false): Expected {
  return {
    ...(status !== 0 && { status: status ?? 'nonzero' }),
    ...(stdout !== '' && { stdout }),
    ...(stderr !== '' && { stderr: wording ? stderr : true }),
    ...(outputs && { outputs }),
  };
}

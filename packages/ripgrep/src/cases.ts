import {
  commandCheck,
  commandDriver,
  recorded as recordedWith,
  splitCommand,
  z,
  type Check,
  type CommandCase,
  type CommandDriverOptions,
  type CommandOptions,
  type Dialect,
  type Files,
  type Fixture,
  type Matcher,
} from '@recipkg-tests/core';
import { RIPGREP } from './driver.js';

type Details = Omit<CommandCase, 'args' | 'stdout'>;

/** Arguments as typed in a shell, then stdout. The status is 0, or 1 when nothing is printed. */
export type Example = [args: string, stdout: Matcher, details?: Details];

/** Ends a row in which something goes wrong. */
export const ERROR: Details = { status: 2, stderr: true };

export function lines(...outputs: string[]): string {
  return outputs.map((output) => `${output}\n`).join('');
}

/** Exactly these lines, given with spaces between them, in any order: ripgrep searches files in parallel. */
export function unordered(words: string): Matcher {
  return { lines: words.split(' ') };
}

/** Files, given with spaces between their names, that each hold the line "hit". */
export function hits(names: string): Files {
  return Object.fromEntries(names.split(' ').map((name) => [name, 'hit\n']));
}

/** Written cases on one tree of files. */
export function examples(id: string, files: Files, rows: Example[], options?: CommandOptions): Check {
  const cases = rows.map(([args, stdout, details]): CommandCase => {
    return { args: splitCommand(args), stdout, status: stdout === '' ? 1 : 0, ...details };
  });
  return commandCheck(id, cases, { ...RIPGREP, files, ...options });
}

/** Some builds colour `--pretty` only when TERM is set. Setting it makes a pasted repro do what its case did. */
export function terminalFor(args: string[]): Record<string, string> | undefined {
  return args.includes('-p') || args.includes('--pretty') ? { TERM: 'xterm' } : undefined;
}

/** A case is its arguments, and works on its check's files. */
export const argumentsDialect: Dialect<string[]> = {
  schema: z.array(z.string()),
  toInput: (args) => ({ args, env: terminalFor(args) }),
};

/** Recorded cases on one tree of files. A string is split as a shell would. */
export function recorded(
  id: string,
  files: Files,
  rows: () => (string | string[])[],
  options?: Omit<CommandDriverOptions<string[]>, 'dialect'>,
): Check {
  const generate = (): string[][] => rows().map((row) => (typeof row === 'string' ? splitCommand(row) : row));
  return recordedWith(
    id,
    commandDriver({ ...RIPGREP, files, ...options, dialect: argumentsDialect }),
    generate,
    options,
  );
}

/** Keeps a machine's own Git configuration, which may name an ignore file, out of a check. */
export const NO_SYSTEM_GIT = { GIT_CONFIG_SYSTEM: '/dev/null' };

/** Makes the check's folder a real Git repository. */
export const IN_REPOSITORY: CommandOptions = {
  env: NO_SYSTEM_GIT,
  prepare: [{ program: 'git', args: ['init', '--quiet', '--template='] }],
};

const pcre2Absence: Fixture<string | undefined> = async (scope) => {
  const { stdout, stderr, problem } = await scope.launch(['--pcre2-version'], { quiet: true });
  const said = problem ? '' : stdout.toString() + stderr.toString();
  return said.includes('PCRE2 is not available') ? 'this build says that PCRE2 is not available' : undefined;
};

export const WITH_PCRE2: CommandOptions = { tags: ['pcre2'], skipIf: (scope) => scope.use(pcre2Absence) };

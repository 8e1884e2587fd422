import type { FilterOptions } from '@recipkg-tests/core/runner';
import { InvalidArgumentError, type Command } from 'commander';

/** Adds a command to the program. Its action reports its exit code through `exit`. */
export type AddCommand = (program: Command, exit: (code: number) => void) => void;

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d{0,8}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(value);
}

export function seconds(value: string): number {
  const number = Number(value);
  if (!(number > 0 && number <= 86_400)) throw new InvalidArgumentError('Give seconds, above 0 and up to 86400.');
  return number;
}

export function shardOf(value: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^\d{1,6}\/\d{1,6}$/.test(value) ? value.split('/').map(Number) : [];
  if (index < 1 || index > count) throw new InvalidArgumentError('Give I/N with I from 1 to N, as in 2/3.');
  return { index, count };
}

export interface SelectionFlags {
  candidate?: string;
  connect?: string;
  reference?: string;
  upstream?: boolean;
  passEnv?: string[];
}

export const CANDIDATE_HELP =
  'the program to check: a path, a name on PATH, or a command with arguments. With {port} and {dir} in it, a server is started as written';

export function withSelectionFlags(command: Command): Command {
  return command
    .option('--candidate <cmd>', CANDIDATE_HELP)
    .option('--connect <url>', 'check an empty Valkey server that is already running, at redis://HOST:PORT')
    .option('--reference <cmd>', 'compare recorded cases with this live program, and not with the recordings')
    .option('--upstream', 'check the pinned upstream build where nothing else is selected, installing it if need be')
    .option('--pass-env <name>', 'hand this variable on to the programs (repeatable)', repeatable);
}

export interface FilterFlags {
  filter?: string[];
  exclude?: string[];
  tag?: string[];
  excludeTag?: string[];
}

/** --failed-in and --cause, as they were typed. */
export function wordsOfChoice({ failedIn, cause = [] }: { failedIn?: string; cause?: string[] }): string[] {
  return [...(failedIn === undefined ? [] : ['--failed-in', failedIn]), ...cause.flatMap((id) => ['--cause', id])];
}

export function filtersOf({ filter, exclude, tag, excludeTag }: FilterFlags): FilterOptions {
  return { filter, exclude, tags: tag, excludeTags: excludeTag };
}

export function withFilterFlags(command: Command): Command {
  return command
    .option(
      '--filter <glob>',
      'only these checks: an id, a prefix such as jq/strings, or a glob (repeatable)',
      repeatable,
    )
    .option('--exclude <glob>', 'leave out these checks (repeatable)', repeatable)
    .option('--tag <tag>', 'only the checks with this tag, such as recipe (repeatable)', repeatable)
    .option('--exclude-tag <tag>', 'leave out checks tagged wording, quirk or unconfirmed (repeatable)', repeatable);
}

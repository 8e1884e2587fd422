import {
  commandCheck,
  commandDialect,
  recordedCheck,
  type Check,
  type CommandCase,
  type CommandInput,
  type CommandOptions,
  type Expected,
  type RecordedOptions,
} from '@recipkg-tests/core';
import { filterDialect, filterInput, type FilterCase } from './filter-dialect.js';

export const SEED = 182;

/** Ends a row whose filter raises an error, after any outputs. */
export const FAILS = { status: 5, stderr: true } as const;
/** Ends a row whose filter does not compile. */
export const REJECTED = { status: 3, stderr: true } as const;

/** An input, a filter, and then each output as `jq -c` prints it. */
export type Example = [input: string, filter: string, ...results: (string | Expected)[]];

export const QUIRK = { tags: ['quirk'] };
export const WORDING = { tags: ['wording'] };

/** For filters and outputs full of backslashes. */
export const raw = String.raw;

export function lines(...outputs: string[]): string {
  return outputs.map((output) => `${output}\n`).join('');
}

/** Written cases of the language. Each is a launch of its own, so it shows exit codes and stderr as they are. */
export function examples(id: string, rows: Example[], options?: CommandOptions): Check {
  const cases = rows.map(([input, filter, ...results]): CommandCase => ({
    ...filterInput([input, filter]),
    stdout: lines(...results.filter((result) => typeof result === 'string')),
    ...results.find((result) => typeof result !== 'string'),
  }));
  return commandCheck(id, cases, options);
}

export type Cases = FilterCase[] | Promise<FilterCase[]>;

async function gather(parts: Cases[]): Promise<FilterCase[]> {
  const cases: FilterCase[] = [];
  for (const part of parts) cases.push(...(await part));
  return cases;
}

/** Recorded cases of the language. They are batched, so a filter may not read input, halt, or write to stderr. */
export function filters(id: string, generate: () => Cases[], options?: RecordedOptions): Check {
  return recordedCheck(id, filterDialect, () => gather(generate()), options);
}

/** Recorded launches, for flags and for all that a batch cannot show. */
export function launches(
  id: string,
  generate: () => CommandInput[] | Promise<CommandInput[]>,
  options?: RecordedOptions,
): Check {
  return recordedCheck(id, commandDialect, generate, options);
}

/** Every filter on every input. */
export function cross(inputs: readonly string[], ...programs: (string | readonly string[])[]): FilterCase[] {
  return programs.flat().flatMap((filter) => inputs.map((input): FilterCase => [input, filter]));
}

/** The template with each `§` replaced, in every combination, by a member of the matching pool. */
export function fill(template: string, ...pools: (readonly string[])[]): string[] {
  return pools.reduce<string[]>(
    (partial, pool) => partial.flatMap((text) => pool.map((value) => text.replace('§', () => value))),
    [template],
  );
}

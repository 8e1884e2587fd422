import {
  commandCheck,
  recorded,
  written,
  type Check,
  type CommandCase,
  type CommandDriverOptions,
  type CommandInput,
  type CommandOptions,
  type Expected,
} from '@recipkg-tests/core';
import { JQ, jqDriver } from './driver.js';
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

/** Written launches. */
export function table(id: string, rows: CommandCase[], options?: CommandOptions): Check {
  return commandCheck(id, rows, { ...JQ, ...options });
}

/** What reads input, ends the program, writes to stderr, or depends on its place in the program's text. */
const NEEDS_ITS_OWN_LAUNCH = /input|halt|stderr|debug|__loc__|import|include|module|[#\n]/;

function isOneValue(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function fitsABatch([input, filter, ...results]: Example): boolean {
  const isPlain = results.every((result) => typeof result === 'string' || result === FAILS || result === REJECTED);
  return isPlain && isOneValue(input) && !NEEDS_ITS_OWN_LAUNCH.test(filter);
}

function caseOf([input, filter, ...results]: Example): CommandCase {
  return {
    ...filterInput([input, filter]),
    stdout: lines(...results.filter((result) => typeof result === 'string')),
    ...results.find((result) => typeof result !== 'string'),
  };
}

/** Written cases of the language. They are batched like recorded ones, unless a batch would hide what one shows. */
export function examples(id: string, rows: Example[], options?: CommandOptions): Check {
  const cases = rows.map(caseOf);
  if (!rows.every(fitsABatch)) return table(id, cases, options);
  const scripts = rows.map(([input, filter], index) => {
    const source: FilterCase = [input, filter];
    return { source, cases: [{ exchanges: [{ step: filterInput(source), expected: cases[index] }] }] };
  });
  return { ...written(id, jqDriver({ ...options, dialect: filterDialect }), scripts, options), table: cases };
}

type RecordedOptions = Omit<CommandDriverOptions<unknown>, 'dialect'>;

export type Cases = FilterCase[] | Promise<FilterCase[]>;

async function gather(parts: Cases[]): Promise<FilterCase[]> {
  const cases: FilterCase[] = [];
  for (const part of parts) cases.push(...(await part));
  return cases;
}

/** Recorded cases of the language. They are batched, so a filter may not read input, halt, or write to stderr. */
export function filters(id: string, generate: () => Cases[], options?: RecordedOptions): Check {
  return recorded(id, jqDriver({ ...options, dialect: filterDialect }), () => gather(generate()), options);
}

/** Recorded launches, for flags and for all that a batch cannot show. */
export function launches(
  id: string,
  generate: () => CommandInput[] | Promise<CommandInput[]>,
  options?: RecordedOptions,
): Check {
  return recorded(id, jqDriver<CommandInput>({ ...options }), generate, options);
}

/** Every filter on every input. */
export function cross(inputs: readonly string[], ...programs: (string | readonly string[])[]): FilterCase[] {
  return programs.flat().flatMap((filter) => inputs.map((input): FilterCase => [input, filter]));
}

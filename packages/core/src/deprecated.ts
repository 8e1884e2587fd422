// Names of the first release that the pipeline has replaced. They keep working, and nothing here uses them.
import { fuzzer } from './cases/fuzz/fuzzer.js';
import { recorded } from './cases/recorded.js';
import { commandDriver, plainLaunches, type CommandDriverOptions } from './drivers/command/driver.js';
import type { Check } from './model/check.js';
import type { CommandInput, CommandOptions, Dialect, Expected } from './model/command.js';
import type { CaseSource, Fuzzer, FuzzerDefinition } from './model/fuzz.js';

/** @deprecated Use `commandDriver()`, whose cases are plain launches by default. */
export const commandDialect: Dialect<CommandInput> = plainLaunches;

/** @deprecated Use `CommandDriverOptions`. */
export type RecordedOptions = Omit<CommandDriverOptions<unknown>, 'dialect'>;

/** @deprecated Use `recorded(id, commandDriver({ dialect, ...options }), generate, options)`. */
export function recordedCheck<Source>(
  id: string,
  dialect: Dialect<Source>,
  generate: () => Source[] | Promise<Source[]>,
  options: RecordedOptions = {},
): Check {
  return recorded(id, commandDriver({ ...options, dialect }), () => generate(), options);
}

/** @deprecated Use `FuzzSource`. */
export interface CommandFuzzerDefinition<Source> extends CaseSource<Source> {
  dialect: Dialect<Source>;
  options?: Omit<CommandOptions, 'program' | 'skipIf' | 'tags'>;
  paste?: (source: Source, expected: Expected) => string;
}

/** @deprecated Use `fuzzer(commandDriver({ dialect, ...options }), source)`. */
export function commandFuzzer<Source>({ dialect, options, paste, ...source }: CommandFuzzerDefinition<Source>): Fuzzer {
  const asRow = (drawn: Source, expected: Expected): string =>
    `${JSON.stringify({ ...dialect.toInput(drawn), collect: undefined, ...expected })},`;
  return fuzzer(commandDriver({ ...options, dialect }), { ...source, paste: paste ?? asRow });
}

// What a comparison for `defineFuzzer` works with.
export type { FuzzDifference, Sides, Verdict } from './model/fuzz.js';

/** @deprecated Write a driver, and use `fuzzer`. */
export function defineFuzzer<Source>(definition: FuzzerDefinition<Source>): Fuzzer {
  return definition as Fuzzer;
}

import {
  fill,
  recorded as recordedWith,
  written,
  type Check,
  type CheckContext,
  type CheckOptions,
  type Expected,
  type Script,
} from '@recipkg-tests/core';
import { canonicalJson } from './canonical-json.js';
import { commandOf, jobDriver, type Job, type JobKinds, type JobOptions } from './driver.js';
import { lacking, optionalFeatures, type Feature } from './features.js';
import { dataLines, range } from './media/numbers.js';

export interface Options extends Pick<JobOptions, 'tolerance'> {
  tags?: string[];
  /** Components that the commands use without naming them. */
  uses?: Feature[];
}

export interface Expectation {
  /** Stdout and the outputs, as the driver shows them. Left out, anything will do. */
  shows?: string | RegExp;
  /** The last step must exit with another status than 0. Which one varies with the cause, and is not compared. */
  fails?: boolean;
  /** The status is not compared. */
  anyStatus?: boolean;
  /** Default: nothing, or any text when it fails. */
  stderr?: RegExp;
}

/** A check that can show its cases, so that tests can try them one by one on a sabotaged program. */
export interface MediaCheck extends Check {
  tolerance?: number;
  scriptsOf: (context: CheckContext) => Script<JobKinds>[];
}

/** A job, as `stepsOf` reads it, and what it must show. */
export type Example = [command: string, result: string | RegExp | Expectation];

export const FAILS: Expectation = { fails: true };
export const FAILS_WITH_NO_FILE: Expectation = { fails: true, shows: '' };

export function file(name: string, ...lines: (string | number[])[]): string {
  return [`[${name}]`, ...lines.flatMap((line) => (typeof line === 'string' ? line : dataLines(line))), ''].join('\n');
}

export function wav(samples: number[], { name = 'out.wav', rate = 10, channels = 1 } = {}): string {
  return file(name, `pcm16, ${rate} Hz, ${channels} ch`, samples);
}

/** Ends a command whose result is `raw(...)`. */
export const TO_RAW = '-f rawvideo out.raw';
export const raw = (pixels: number[]): string => file('out.raw', pixels);
export const json = canonicalJson;

function checkOptions(commands: string[], { tags, uses }: Options): CheckOptions {
  return { tags, skipIf: (scope) => lacking(scope, optionalFeatures(commands, uses)) };
}

function expectedOf(result: Example[1]): Expected {
  const { shows, fails, anyStatus, stderr } =
    typeof result === 'string' || result instanceof RegExp ? ({ shows: result } as Expectation) : result;
  const status = anyStatus ? range(256, Number) : fails ? 'nonzero' : 0;
  return { status, stdout: shows ?? [], stderr: stderr ?? (fails ? /\S/ : '') };
}

/** Written cases. */
export function examples(id: string, rows: Example[], options: Options = {}): MediaCheck {
  const driver = jobDriver(options);
  const scripts = rows.map(([command, result]) => {
    const script = driver.scriptOf(command);
    for (const exchange of script.cases.flatMap(({ exchanges }) => exchanges)) exchange.expected ??= expectedOf(result);
    return script;
  });
  const check = written(
    id,
    driver,
    scripts,
    checkOptions(
      rows.map(([command]) => command),
      options,
    ),
  );
  return { ...check, tolerance: options.tolerance, scriptsOf: () => scripts };
}

/** A job that goes wrong is not recorded: a slip in a command would become a case that any error passes. */
function refuseUnclean(scripts: Script<JobKinds>[]): Script<JobKinds>[] {
  for (const { source, cases } of scripts) {
    const { status, stderr, stdout = '' } = cases[0]?.exchanges.at(-1)?.expected ?? {};
    if (status !== undefined || stderr !== undefined || typeof stdout !== 'string' || /^$|\] is malformed/.test(stdout))
      throw new Error(`upstream gave no clean result for ${commandOf(source)}`);
  }
  return scripts;
}

/** Jobs whose results are recorded from upstream. `generate` makes them, where they are more than their commands. */
export function recorded(
  id: string,
  commands: string[],
  options: Options = {},
  generate: (upstream: CheckContext) => Job[] | Promise<Job[]> = () => commands,
): MediaCheck {
  const driver = jobDriver(options);
  const recording = { select: refuseUnclean, recordWith: jobDriver({ portable: true }) };
  const check = recordedWith(id, driver, generate, { ...checkOptions(commands, options), ...recording });
  return { ...check, tolerance: options.tolerance, scriptsOf: (context) => context.recorded(driver.notation.schema) };
}

/** The template with `§` replaced by each of the fillings. */
export function each(template: string, ...fillings: string[]): string[] {
  return fill(template, fillings);
}

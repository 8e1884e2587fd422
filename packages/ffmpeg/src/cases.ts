import {
  fill,
  recorded as recordedWith,
  written,
  type Check,
  type CheckContext,
  type CheckOptions,
  type Driver,
  type Expected,
  type Script,
} from '@recipkg-tests/core';
import { canonicalJson } from './canonical-json.js';
import { commandOf, jobDriver, type Job, type JobKinds, type JobOptions } from './driver.js';
import { lacking, optionalFeatures, type Feature } from './features.js';
import { dataLines, range } from './media/numbers.js';
import { stepsOf } from './steps.js';
import { uses as usesOf } from './uses.js';

export interface Options extends Pick<JobOptions, 'tolerance' | 'anyLog'> {
  tags?: string[];
  /** Components that the commands use without naming them. */
  uses?: Feature[];
}

export interface Expectation {
  /** Stdout and the outputs, as the driver shows them. Left out, anything will do. */
  shows?: string | RegExp;
  /** The last step must exit with another status than 0. Which one varies with the cause, and is not compared. */
  fails?: boolean;
  /** It must exit with just this status. */
  status?: number;
  /** The status is not compared. */
  anyStatus?: boolean;
  /** Default: nothing, or any text when it fails. */
  stderr?: RegExp;
}

/** A check that can show its cases, so that tests can try them one by one on a sabotaged program. */
export interface MediaCheck extends Check {
  driver: Driver<JobKinds>;
  /** The jobs that `record` would play, where they are no more than commands. */
  toRecord?: string[];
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
/** These end a command whose result shows every stream, frame, sample and time. */
export const COPIED = '-c copy out.mkv';
export const PLAIN_CODECS = '-c:v rawvideo -c:a pcm_s16le';
export const DECODED = `${PLAIN_CODECS} out.mkv`;
export const raw = (pixels: number[]): string => file('out.raw', pixels);
export const json = canonicalJson;

function checkOptions(commands: string[], { tags, uses }: Options): CheckOptions {
  // The last step of a job reads back what the others made, so their options are checked too.
  const earlier = commands.flatMap((command) => stepsOf(command).slice(0, -1));
  const covers = earlier.flatMap(({ tool, args }) => usesOf({ program: tool, args }));
  return { tags, covers, skipIf: (scope) => lacking(scope, optionalFeatures(commands, uses)) };
}

function expectedOf(result: Example[1]): Expected {
  const {
    shows,
    fails,
    anyStatus,
    stderr,
    status: exactly,
  } = typeof result === 'string' || result instanceof RegExp ? ({ shows: result } as Expectation) : result;
  const status = exactly ?? (anyStatus ? range(256, Number) : fails ? 'nonzero' : 0);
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
  return { ...check, driver, scriptsOf: () => scripts };
}

/** Commands that must fail. The first is one like them that must work, so that refusing everything does not pass. */
export function refusals(id: string, [sound = '', ...faulty]: string[], options: Options = {}): MediaCheck {
  return examples(id, [[sound, /\S/], ...faulty.map((command): Example => [command, FAILS])], options);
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
  generate?: (upstream: CheckContext) => Promise<Job[]>,
): MediaCheck {
  const driver = jobDriver(options);
  const recording = { select: refuseUnclean, recordWith: jobDriver({ portable: true, anyLog: options.anyLog }) };
  const check = recordedWith(id, driver, generate ?? (() => commands), {
    ...checkOptions(commands, options),
    ...recording,
  });
  return {
    ...check,
    driver,
    toRecord: generate ? undefined : commands,
    scriptsOf: (context) => context.recorded(driver.notation.schema),
  };
}

/** The template with `§` replaced by each of the fillings. */
export function each(template: string, ...fillings: string[]): string[] {
  return fill(template, fillings);
}

/** A job that writes a temporary file, and then shows these entries of it. */
export function probed(command: string, name: string, entries: string): string {
  return `${command} ${name} && ffprobe -of json -show_entries ${entries} ${name}`;
}

/** Matches text that holds all of these, in any order. */
export function holding(...patterns: RegExp[]): RegExp {
  return new RegExp(`(?<![^])${patterns.map(({ source }) => `(?=[^]*?(?:${source}))`).join('')}`, 'm');
}

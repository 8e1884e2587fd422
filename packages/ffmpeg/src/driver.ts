import {
  commandDriver,
  showText,
  textSchema,
  toBuffer,
  z,
  type CommandInput,
  type CommandKinds,
  type Dialect,
  type Driver,
  type Launch,
  type Outcome,
  type Text,
} from '@recipkg-tests/core';
import { canonicalJson } from './canonical-json.js';
import { inputsOf } from './files/index.js';
import { describeFile, viewer } from './media/describe.js';
import { stepsOf } from './steps.js';
import { within } from './tolerance.js';
import { uses } from './uses.js';

/** A command, as `stepsOf` reads it. The inputs that it names are written first. */
export type Job = string | { name: string; command: string; files: Record<string, Text> };

export type JobKinds = CommandKinds<Job>;

export function commandOf(job: Job): string {
  return typeof job === 'string' ? job : job.command;
}

/** Without its processor-specific code, upstream does the same on every machine. */
export const PORTABLE = ['-cpuflags', '0', '-cpucount', '1'];

function dialectWith(leading: string[]): Dialect<Job> {
  const launchesOf = (job: Job): Launch[] =>
    stepsOf(commandOf(job)).map(({ tool, args, env, from, to }, index) => ({
      program: tool,
      args: tool === 'ffmpeg' ? [...leading, ...args] : args,
      env,
      stdinFile: from,
      stdoutFile: to,
      files: index === 0 ? { ...inputsOf(commandOf(job)), ...(typeof job !== 'string' && job.files) } : undefined,
    }));
  return {
    schema: z.union([
      z.string(),
      z.strictObject({ name: z.string(), command: z.string(), files: z.record(z.string(), textSchema) }),
    ]),
    setUp: (job) => launchesOf(job).slice(0, -1),
    toInput: (job) => ({ args: [], ...launchesOf(job).at(-1), collectChanges: true }),
    nameOf: (job) => (typeof job === 'string' ? job : job.name),
  };
}

const DIALECTS = { plain: dialectWith([]), portable: dialectWith(PORTABLE) };

const WRITER_OPTIONS = ['-of', '-print_format', '-output_format'];

/** A plain `-of json` is compared as data. */
function showStdout({ args }: CommandInput, stdout: Text): string {
  try {
    if (args[args.findLastIndex((word) => WRITER_OPTIONS.includes(word)) + 1] === 'json')
      return canonicalJson(JSON.parse(showText(stdout)));
  } catch {
    // It is shown as it is, and differs.
  }
  return showText(stdout);
}

/** It is only passed from one step to the next. */
function isTemporary(name: string): boolean {
  return name.startsWith('tmp.');
}

/** After stdout comes each file that is new or changed, as the suite's own readers see it. */
function withFilesDescribed({ outputs = {}, ...outcome }: Outcome, input: CommandInput): Outcome {
  const files = Object.entries(outputs)
    .filter(([name]) => !isTemporary(name))
    .map(([name, content]) => (content === null ? `[${name}] is gone\n` : describeFile(name, toBuffer(content))));
  return { ...outcome, stdout: showStdout(input, outcome.stdout) + files.join('') };
}

function withoutLog(outcome: Outcome, input: CommandInput): Outcome {
  return withFilesDescribed(outcome.status === 0 ? { ...outcome, stderr: '' } : outcome, input);
}

export interface JobOptions {
  /** How far each sample or pixel may be off. */
  tolerance?: number;
  portable?: boolean;
  /** A launch that succeeds may write anything to stderr. */
  anyLog?: boolean;
}

export function jobDriver({ tolerance, portable, anyLog }: JobOptions = {}): Driver<JobKinds> {
  const driver = commandDriver({
    dialect: portable ? DIALECTS.portable : DIALECTS.plain,
    needs: ['ffmpeg', 'ffprobe'],
    normalize: anyLog ? withoutLog : withFilesDescribed,
    tolerate: tolerance === undefined ? undefined : within(tolerance),
    view: (name) => (isTemporary(name) ? undefined : viewer(name)),
    uses,
  });
  return {
    ...driver,
    // Only jobs that succeed are recorded, so a reference that fails one has no answer to it.
    troubleIn: ({ problem, status }) => problem ?? (status === 0 ? undefined : `exits ${String(status)}`),
    compare(expected, outcome) {
      const mismatch = driver.compare(expected, outcome);
      return mismatch && tolerance !== undefined
        ? { ...mismatch, message: `indented values may be off by ${tolerance}` }
        : mismatch;
    },
  };
}

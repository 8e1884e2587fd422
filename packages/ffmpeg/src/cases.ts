import { fill, z, type Check, type CheckContext } from '@recipkg-tests/core';
import { lacking, optionalFeatures, type Feature } from './features.js';
import { canonicalJson, observe, toolsOf, type Job, type Tools } from './job.js';
import { differenceIn, type Case, type Expectation } from './judge.js';
import { dataLines } from './media/numbers.js';

export interface Options extends Pick<Expectation, 'tolerance'> {
  tags?: string[];
  /** Components that the commands use without naming them. */
  uses?: Feature[];
}

/** A check that can show its cases, so that tests can try them one by one on a sabotaged program. */
export interface MediaCheck extends Check {
  casesOf: (context: CheckContext) => Case[];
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

/** With a live reference, what it does takes the place of a recording. There is none for ffprobe. */
async function live(context: CheckContext, testCase: Case): Promise<Case> {
  if (!context.reference || testCase.command.includes('ffprobe ')) return testCase;
  const { trouble, shown } = await observe(context, { ...toolsOf(context), ffmpeg: context.reference }, testCase);
  return { ...testCase, ...(trouble ? { fails: true, shows: undefined } : { shows: shown }) };
}

export function mediaCheck(
  id: string,
  commands: string[],
  casesOf: MediaCheck['casesOf'],
  { tags, uses, record }: Options & Pick<Check, 'record'>,
): MediaCheck {
  return {
    id,
    tags,
    casesOf,
    record,
    cases: record ? undefined : commands.length,
    needs: ['ffmpeg', 'ffprobe'],
    skipIf: (scope) => lacking(scope, optionalFeatures(commands, uses)),
    async run(context) {
      for (const testCase of casesOf(context)) {
        if (context.exhausted) {
          context.fail(testCase.name ?? testCase.command);
          continue;
        }
        const difference = await differenceIn(
          context,
          toolsOf(context),
          record ? await live(context, testCase) : testCase,
        );
        if (difference) context.fail(testCase.name ?? testCase.command, difference);
        else context.pass();
      }
    },
  };
}

/** Written cases. */
export function examples(id: string, rows: Example[], options: Options = {}): MediaCheck {
  const cases = rows.map(([command, result]): Case => {
    const expectation = typeof result === 'string' || result instanceof RegExp ? { shows: result } : result;
    return { command, tolerance: options.tolerance, ...expectation };
  });
  return mediaCheck(
    id,
    rows.map(([command]) => command),
    () => cases,
    options,
  );
}

/** Upstream without its processor-specific code, so that every machine records the same. */
export function portableTools(context: CheckContext): Tools {
  const { ffmpeg, ffprobe } = toolsOf(context);
  return { ffmpeg: { ...ffmpeg, args: [...ffmpeg.args, '-cpuflags', '0', '-cpucount', '1'] }, ffprobe };
}

/** A job that goes wrong is not recorded: a slip in a command would become a case that any error passes. */
export async function recordJob(context: CheckContext, job: Job): Promise<string> {
  const { trouble, stderr, shown } = await observe(context, portableTools(context), job);
  if (trouble || stderr !== '' || shown === '' || shown.includes('] is malformed'))
    throw new Error(`upstream gave no clean result for ${job.command}: ${trouble?.text ?? shown} ${stderr}`);
  return shown;
}

const rowSchema = z.tuple([z.string(), z.string()]);

/** Jobs whose results are recorded from upstream. */
export function recorded(id: string, commands: string[], options: Options = {}): MediaCheck {
  const casesOf = (context: CheckContext): Case[] =>
    context.recorded(rowSchema).map(([command, shows]) => ({ command, shows, tolerance: options.tolerance }));
  const record = async (context: CheckContext): Promise<unknown[]> => {
    const rows: unknown[] = [];
    for (const command of commands) rows.push([command, await recordJob(context, { command })]);
    return rows;
  };
  return mediaCheck(id, commands, casesOf, { ...options, record });
}

/** The template with `§` replaced by each of the fillings. */
export function each(template: string, ...fillings: string[]): string[] {
  return fill(template, fillings);
}

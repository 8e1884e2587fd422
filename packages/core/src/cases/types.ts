import { z } from 'zod';
import type { CheckOptions } from '../model.js';
import { textSchema, type Text } from '../text/bytes.js';
import { filesSchema, type Files } from '../workspace/files.js';
import type { Matcher } from './matchers.js';

/** One launch of a command-line program. */
export interface CommandInput {
  args: string[];
  /** Without it, the program reads /dev/null. */
  stdin?: Text;
  files?: Files;
  env?: Record<string, string>;
  /** A folder among the files to start in. */
  cwd?: string;
  /** Files to read afterwards. A written case need not list them: it names them in `outputs`. */
  collect?: string[];
}

export const commandInputSchema: z.ZodType<CommandInput> = z.strictObject({
  args: z.array(z.string()),
  stdin: textSchema.optional(),
  files: filesSchema.optional(),
  env: z.record(z.string(), z.string()).optional(),
  cwd: z.string().optional(),
  collect: z.array(z.string()).optional(),
});

export interface Expected {
  /** Default: 0. */
  status?: number | number[] | 'nonzero';
  /** Default: nothing. */
  stdout?: Matcher;
  /** Default: nothing. `true` is any text, whatever its wording. */
  stderr?: Matcher;
  /** Files after the launch; null for one that must not exist. */
  outputs?: Record<string, Matcher | null>;
}

export interface CommandCase extends CommandInput, Expected {
  /** Default: its command line. */
  name?: string;
}

/** What a launch did. Its workspace's paths read `<cwd>`, `<home>` and `<tmp>`. */
export interface Outcome {
  status: number | null;
  stdout: Text;
  stderr: Text;
  outputs?: Record<string, Text | null>;
  problem?: string;
  /** The problem cost a whole timeout, or the output limit. */
  runaway?: boolean;
}

export interface CommandOptions extends CheckOptions {
  /** Which of the target's programs to launch. Default: its first. */
  program?: string;
  /** Files and variables for every case. A case's own win. */
  files?: Files;
  env?: Record<string, string>;
  /** Helper commands that run after the files are written, such as `git init`. */
  prepare?: { program: string; args: string[] }[];
  /** Removes what upstream does not promise, such as times or the order of lines. */
  normalize?: (outcome: Outcome, input: CommandInput) => Outcome;
  /** Accepts a stdout that is not the expected one byte for byte: a tolerance. */
  tolerate?: (expected: string, actual: string) => boolean;
}

/** Sends many cases through one launch. */
export interface Batcher<Case> {
  size: number;
  pack: (cases: Case[]) => CommandInput;
  /** What each case would have done alone, for as many cases as the output holds in full. */
  unpack: (stdout: Buffer) => Outcome[];
  /** Cases that any candidate gets right. If they pass alone and fail together, nothing is batched. */
  probe: [Case, Expected][];
}

/** A target's own, compact form of a case. */
export interface Dialect<Case> {
  schema: z.ZodType<Case>;
  toInput: (testCase: Case) => CommandInput;
  batcher?: Batcher<Case>;
}

import { z } from 'zod';
import type { CheckOptions } from '../../model/check.js';
import type { CommandInput, Expected, Outcome } from '../../model/command.js';
import type { Files } from '../../model/files.js';
import { textSchema } from '../../system/text/bytes.js';
import { filesSchema } from '../../system/workspace/files.js';

export const commandInputSchema: z.ZodType<CommandInput> = z.strictObject({
  args: z.array(z.string()),
  stdin: textSchema.optional(),
  files: filesSchema.optional(),
  env: z.record(z.string(), z.string()).optional(),
  cwd: z.string().optional(),
  collect: z.array(z.string()).optional(),
});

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

import type { ZodType } from 'zod';
import type { CheckOptions } from './check-options.js';
import type { Files, Text } from './files.js';
import type { Problem } from './launch.js';
import type { Program } from './program.js';
import type { Scope } from './scope.js';

/** What some output must be. */
export type Matcher =
  /** Exactly these bytes. */
  | Text
  /** Anything but nothing. */
  | true
  | RegExp
  | { contains: string }
  | { not: Matcher }
  /** Exactly these lines, in any order. */
  | { lines: string[] }
  /** JSON of this shape. */
  | { json: ZodType }
  /** All of these. */
  | Matcher[];

/** One launch of a command-line program. */
export interface CommandInput {
  args: string[];
  /** Without it, the program reads /dev/null. */
  stdin?: Text;
  files?: Files;
  env?: Record<string, string>;
  /** A folder among the files to start in. */
  cwd?: string;
  /** Its stdout is a pseudo-terminal, and so is its stdin if the case has none. The check `needs` the helper `script`. */
  terminal?: boolean;
  /** Files to read afterwards. A written case need not list them: it names them in `outputs`. */
  collect?: string[];
}

/** A step of the command driver. */
export interface Launch extends CommandInput {
  /** Another of the target's programs. */
  program?: string;
  /** A file of the workspace to pipe in. */
  stdinFile?: string;
  /** A file of the workspace in which stdout is saved, and not shown. */
  stdoutFile?: string;
  /** Read afterwards each file of the folder that is new, changed or gone. */
  collectChanges?: boolean;
}

export interface CommandKinds<Source> {
  source: Source;
  step: Launch;
  reply: Outcome;
  expected: Expected;
}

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
  problemKind?: Problem['kind'];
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
  /** For a launch inside a shell script: the program and arguments that stand in for its own. */
  through?: (program: Program, args: string[], scope: Scope) => { program: Program; args: string[] };
  /** For a repro: the command that shows a file which was read afterwards, or none. Default: `cat`. */
  view?: (name: string) => string[] | undefined;
  /** What a launch uses, such as builtins. Items of the surface go by their names there. Default: its flags. */
  uses?: (input: CommandInput, surface: ReadonlySet<string>) => readonly string[];
  /** Whether upstream turned the launch down. Default: it fails, and complains on stderr. */
  isRefusal?: (expected: Expected) => boolean;
}

/** Sends many cases through one launch. */
export interface Batcher<Case> {
  size: number;
  pack: (cases: Case[]) => CommandInput;
  /** `pack` gets the cases that have the same key side by side, as when they can share a program's text. */
  keyOf?: (testCase: Case) => string;
  /** What each case would have done alone, for as many cases as the output holds in full. */
  unpack: (stdout: Buffer) => Outcome[];
  /** Cases that any candidate gets right. If they pass alone and fail together, nothing is batched. */
  probe: [Case, Expected][];
}

/** A target's own, compact form of a case. */
export interface Dialect<Case> {
  schema: ZodType<Case>;
  toInput: (testCase: Case) => Launch;
  /** Launches that come first, in the same folder. Each must succeed, with nothing on stderr. */
  setUp?: (testCase: Case) => Launch[];
  /** Default: the command line. */
  nameOf?: (testCase: Case) => string;
  batcher?: Batcher<Case>;
}

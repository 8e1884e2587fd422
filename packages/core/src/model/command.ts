import type { ZodType } from 'zod';
import type { Files, Text } from './files.js';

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
  /** Files to read afterwards. A written case need not list them: it names them in `outputs`. */
  collect?: string[];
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
  /** The problem cost a whole timeout, or the output limit. */
  runaway?: boolean;
}

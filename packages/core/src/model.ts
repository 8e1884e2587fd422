import type { ZodType } from 'zod';
import type { CommandCase } from './cases/types.js';
import type { Difference } from './errors.js';
import type { Fuzzer } from './fuzz/types.js';
import type { Pin } from './install/pin.js';
import type { LaunchResult } from './process/launch.js';
import type { Service, ServiceOptions } from './services/service.js';
import type { Text } from './text/bytes.js';
import type { Workspace } from './workspace/run-root.js';

/** A program that we have checks for. */
export interface Target {
  id: string;
  /** The version of these checks. */
  suiteVersion?: string;
  /** The upstream release that the expected results come from. */
  upstreamVersion?: string;
  /** By name. The first is the one that checks launch unless they name another. */
  programs: Record<string, ProgramSpec>;
  /** Refuse a selection that sets only some of the candidates' variables. */
  allOrNone?: boolean;
  /** The target's other variables, each with a description. Checks read them with `variable()`. */
  variables?: Record<string, string>;
  /**
   * Runs before any check. Throws a UsageError for a bad value of one of `variables`. `chosen` holds the programs that
   * a flag or a variable selects.
   */
  validate?: (env: Environment, chosen: ReadonlyMap<string, Program>) => void;
  /** The default bound on one launch or request. */
  timeoutSeconds?: number;
  /** Names that the program looks for in every folder above it, such as `.git`. Checks work below none of them. */
  readsFromAbove?: string[];
  /** The folder of the recordings. */
  recordings?: URL;
  /** What the recorded cases were generated from. */
  seed?: number;
  /** Loads what `fuzz` generates and compares. */
  fuzzer?: () => Promise<Fuzzer>;
  checks: Check[];
}

export type Environment = Record<string, string | undefined>;

export interface ProgramSpec {
  /** The variable that selects it. Without one, only `--candidate`, the pin or PATH can. */
  variable?: string;
  description?: string;
  /** The variable that selects a live reference for it. */
  referenceVariable?: string;
  /** The name to look for on PATH when nothing else selects it. */
  onPath?: string;
  /** Other places to look, after PATH. */
  find?: (env: Environment) => string | undefined;
  pinned?: PinnedProgram;
  /**
   * Set for a tool that the checks use and do not judge. A missing `required` helper stops a run whose candidate was
   * selected; a missing `optional` one skips the checks that name it in `needs`.
   */
  helper?: 'required' | 'optional';
  /** Set when the variable names a folder and not an executable. */
  directory?: boolean;
  /** Default: `--version`. */
  versionArgs?: string[];
  /** Arguments that print its build configuration. */
  buildArgs?: string[];
}

export interface PinnedProgram {
  pin: Pin;
  /** Relative to the pin's folder. */
  path: string;
  /** Folders of the pin to put first on the program's PATH, such as that of its interpreter. */
  binFolders?: string[];
}

/** A selected program. */
export interface Program {
  name: string;
  role: 'candidate' | 'reference' | 'helper';
  source: 'flag' | 'variable' | 'pin' | 'path';
  /** Absolute, with symbolic links left as they are. */
  path: string;
  /** Leading arguments, as in `python3 jq.py`. */
  args: string[];
  binFolders: string[];
  /** What it printed when asked for its version; empty when it has none. */
  version: string;
}

export interface CheckOptions {
  /** `wording`, `quirk`, `unconfirmed`, or the target's own. */
  tags?: string[];
  /** The programs without which the check is skipped. Default: the target's first. */
  needs?: string[];
  /** Gives a reason to skip: only for a feature that the candidate plainly says it lacks, or a named old release. */
  skipIf?: (scope: Scope) => string | undefined | Promise<string | undefined>;
}

/** One behaviour. Build it with `check`, `commandCheck` or `recordedCheck`. */
export interface Check extends CheckOptions {
  /** `topic/claim`. Reports put the target's id before it. */
  id: string;
  /** How many cases it has. Left out when they are the rows of its recording. */
  cases?: number;
  /** Its written cases, for tests of what a suite covers. */
  table?: readonly CommandCase[];
  /** Programs that it needs beside those of `needs`. */
  alsoNeeds?: string[];
  run: (context: CheckContext) => Promise<void>;
  /** Runs upstream and gives the JSON rows that `context.recorded()` will return. */
  record?: (context: CheckContext) => Promise<unknown[]>;
}

/** Something that checks share, such as a server or a probe's answer. `scope.use()` makes it once per run. */
export type Fixture<Value> = (scope: Scope) => Promise<Value>;

export interface LaunchOptions {
  /** Default: the target's first. */
  program?: Program;
  stdin?: Text | Uint8Array;
  env?: Record<string, string>;
  /** Default: the workspace's directory. */
  cwd?: string;
  /** Default: the scope's own. */
  workspace?: Workspace;
  timeoutMs?: number;
  /** For a program that refuses root: under root, run it as `nobody`, who is given the workspace. */
  unprivileged?: boolean;
  /** Leave it out of the repro. */
  quiet?: boolean;
  /** Running it twice does no harm, which allows a cheaper launcher. */
  repeatable?: boolean;
  /** A timeout does not count towards giving up on the check or the target. */
  mayBeSlow?: boolean;
}

/** What a check or a fixture works with. All that it starts or creates ends when it does, in reverse order. */
export interface Scope {
  /** A fresh directory, HOME and TMPDIR. */
  readonly workspace: Workspace;
  /** The bound on one launch or request. */
  readonly timeoutMs: number;
  /** Aborts when the run is interrupted. */
  readonly signal: AbortSignal;
  /** The live reference for the target's first program, if one was selected. */
  readonly reference: Program | undefined;
  program: (name?: string) => Program;
  variable: (name: string) => string | undefined;
  /** One more workspace. With `short`, its path leaves room for a Unix socket's name. */
  newWorkspace: (options?: { short?: boolean }) => Workspace;
  /** Runs a program to its end. Misbehaviour does not throw: see `problem` in the result. */
  launch: (args: string[], options?: LaunchOptions) => Promise<LaunchResult>;
  startService: (options: ServiceOptions) => Promise<Service>;
  /** A failure to make it is remembered too. It is made again when one of its services has died. */
  use: <Value>(fixture: Fixture<Value>) => Promise<Value>;
  defer: (cleanUp: () => unknown) => void;
  /** Adds a line to the repro. */
  note: (line: string) => void;
  /** Masks a credential in every report, and returns it. */
  secret: (value: string) => string;
  /** Reports a request that timed out or overflowed, so that a hopeless run stops early. */
  runaway: () => void;
}

export interface CheckContext extends Scope {
  /** True after several timeouts or overflows in this check: its remaining cases are not worth their wait. */
  readonly exhausted: boolean;
  /** Runs one named case. Its failure hides no other case. The name must not depend on paths or times. */
  case: (name: string, body: () => unknown) => Promise<boolean>;
  pass: (count?: number) => void;
  /** Without a difference, the case is named in the report and has no details. */
  fail: (name: string, difference?: Difference) => void;
  /** Names a case that cannot run because an earlier one failed. */
  skipCase: (name: string) => void;
  /** True for a case that the known-differences file expects to fail: others deserve the details more. */
  isKnown: (name: string) => boolean;
  recorded: <Row>(row: ZodType<Row>) => Row[];
  /** Keeps this check's files if it fails, as `--keep` does: for screenshots and traces. */
  keepOnFailure: () => void;
}

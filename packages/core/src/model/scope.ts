import type { Workspace } from './files.js';
import type { LaunchOptions, LaunchResult } from './launch.js';
import type { Note } from './note.js';
import type { Program } from './program.js';
import type { Service, ServiceOptions } from './service.js';

/** Something that checks share, such as a server or a probe's answer. `scope.use()` makes it once per run. */
export type Fixture<Value> = (scope: Scope) => Promise<Value>;

/** What a check or a fixture works with. All that it starts or creates ends when it does, in reverse order. */
export interface Scope {
  /** A fresh directory, HOME and TMPDIR. */
  readonly workspace: Workspace;
  /** The bound on one launch or request. */
  readonly timeoutMs: number;
  /** Aborts when the run is interrupted. */
  readonly signal: AbortSignal;
  /** The live reference, if one was selected. */
  readonly reference: Program | undefined;
  /** What upstream offers, as `record` stored it. */
  readonly surface: ReadonlySet<string>;
  /** How long a driver should wait for the reply to a step. */
  readonly pace: Pace;
  /** A scope that may end before this one. On the side of the reference, its `program()` and fixtures are that one's. */
  branch: (side?: Side) => Branch;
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
  note: (line: Note) => void;
  /** A whole shell command: what this scope and its fixtures have noted, and then `lines`. */
  repro: (lines?: Note[]) => string;
  /** Masks a credential in every report, and returns it. With `madeBy`, a repro makes its own by that command. */
  secret: (value: string, madeBy?: string, variable?: string) => string;
  /** Reports a request that timed out or overflowed, so that a hopeless run stops early. Default: the whole bound. */
  runaway: (waitedMs?: number) => void;
  /** Reports a whole wait for something that never came, from a program that kept answering. It can end only the check. */
  waitedInVain: () => void;
}

export type Side = 'candidate' | 'reference';

export interface Branch extends Scope {
  /** Ends what it started. */
  close: () => Promise<void>;
}

/** The bound on a step. It is the full one until the program has hung once, and then what its own times suggest. */
export interface Pace {
  readonly boundMs: number;
  answered: (durationMs: number) => void;
  hung: () => void;
}

import type { Workspace } from './files.js';
import type { LaunchOptions, LaunchResult } from './launch.js';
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

import type { Text, Workspace } from './files.js';
import type { Program } from './program.js';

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
  /** It prints a value that differs from run to run. A repro keeps its own in this variable, for later commands. */
  savesAs?: string;
  /** Running it twice does no harm, which allows a cheaper launcher. */
  repeatable?: boolean;
  /** A timeout does not count towards giving up on the check or the target. */
  mayBeSlow?: boolean;
  /** For a driver: it is one of many like launches, so `scope.pace` bounds it. A batch may be slow. */
  paced?: 'case' | 'batch';
}

export interface Invocation {
  path: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  uid?: number;
  gid?: number;
}

export interface Problem {
  kind: 'start' | 'timeout' | 'overflow' | 'signal' | 'straggler' | 'directory';
  /** Completes "The program …". */
  text: string;
}

export interface LaunchResult {
  /** Null when the program did not exit by itself. */
  status: number | null;
  stdout: Buffer;
  stderr: Buffer;
  /** Set when it did anything but start, exit in time, and leave nothing running. */
  problem?: Problem;
}

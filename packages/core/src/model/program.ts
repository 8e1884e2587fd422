import type { Pin } from './pin.js';

export type Environment = Record<string, string | undefined>;

export interface ProgramSpec {
  /** The variable that selects it. Without one, only `--candidate`, the pin or PATH can. */
  variable?: string;
  description?: string;
  /**
   * The variable that selects a live reference for this program. A target has one reference: by default for its first
   * program, by that one's variable with `_REFERENCE`.
   */
  referenceVariable?: string;
  /** The name to look for on PATH when nothing else selects it. */
  onPath?: string;
  /** Other places to look, after PATH. */
  find?: (env: Environment) => string | undefined;
  /** Why the one on PATH will not do, with the remedy. Only `find` is then asked. */
  passedOver?: (env: Environment) => string | undefined;
  pinned?: PinnedProgram;
  /**
   * Set for a tool that the checks use and do not judge. A missing `required` helper stops a run whose candidate was
   * selected; a missing `optional` one skips the checks that name it in `needs`.
   */
  helper?: 'required' | 'optional';
  /**
   * Set for a server that the user may give as a command with `{port}` and `{dir}`. `startService` then fills those
   * in, and drops the `args` of its `command`; the `env` still applies.
   */
  asWritten?: boolean;
  /** Set for a second program that is judged too, but only its variable selects. `--candidate` then names the other. */
  companion?: boolean;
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
  /** For an optional helper: install it for any candidate, and not only with `--upstream`. If that fails, skip. */
  onDemand?: boolean;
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
  /** Its arguments hold `{port}`, so it takes none of ours. */
  asWritten?: boolean;
  /** What `--connect` gave, password and all. Such a program is never started, and `path` is the URL for showing. */
  url?: string;
  /** Set for a reference that gave no result in any of a sample of cases where upstream gives one. */
  isSilent?: boolean;
  /** What it printed when asked for its version; empty when it has none. */
  version: string;
}

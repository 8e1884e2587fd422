/** An exact upstream build, and the ways to get it. */
export interface Pin {
  name: string;
  version: string;
  /** Raise it when the same version must be installed afresh, as after a change to its lock file. */
  revision?: number;
  /** Each is tried in turn, until one works. */
  routes: Route[];
  /** What it is built with. `builtWith` sets it, and `doctor` names it where it is lacking. */
  toolchain?: Toolchain;
}

export interface Toolchain {
  /** Its program on PATH. */
  name: string;
  minimum: string;
  /** The package of conda-forge that is taken when PATH has none that is new enough. */
  conda: string;
  /** Default: `--version`. */
  versionArgs?: string[];
}

/** Fills `installer.folder`. It asks for its client first, so that a missing one leads to the next route. */
export type Route = (installer: Installer) => Promise<void>;

export interface Installer {
  /** The final place, and empty. Builds may store this path, so they are not moved afterwards. */
  folder: string;
  /** A folder that is removed afterwards. */
  scratch: string;
  /** The user's own environment. */
  env: Record<string, string | undefined>;
  /** The first of `names` on PATH. With none, this route is given up, and `howToGet` tells the user why. */
  client: (names: string[], howToGet: string) => string;
  /** Gives this route up, as for a platform that it has no build for. */
  unavailable: (reason: string) => never;
  /** Runs a client in the user's own environment, so that their mirrors and proxies apply. */
  run: (command: string, args: string[], options?: { cwd?: string; env?: Record<string, string> }) => Promise<void>;
}

import type { Files, Workspace } from './files.js';
import type { Program } from './program.js';

export interface ServiceAddress {
  /** The first of `ports`. */
  port: number;
  ports: number[];
  workspace: Workspace;
}

export interface ServiceOptions {
  /** For messages. If the first start under a name times out, later ones fail at once. */
  name: string;
  /** Default: the target's first. A helper that does not come up is an `error`, and a candidate a `fail`. */
  program?: Program;
  /** Default: a new one. */
  workspace?: Workspace;
  /** Written in its workspace before the first start, and by its repro. */
  files?: Files;
  /** How many loopback ports it needs. Default: 1. They stay the same over restarts. */
  ports?: number;
  /** Runs before every start, so it may write a configuration file. After a port clash it gets new ports. */
  command: (address: ServiceAddress) => ServiceCommand | Promise<ServiceCommand>;
  /** Arguments that the check depends on. With a program that is started as written, the check is skipped. */
  needsArgs?: string[];
  /** Asks for a protocol reply. It is polled, and an error counts as "not yet". */
  ready: (address: ServiceAddress) => Promise<boolean>;
  /** For a repro: a command that succeeds once it is ready. Default: any HTTP request to its first port. */
  readyCommand?: (address: ServiceAddress) => string[];
  /** Default: three times the bound on one request. */
  startTimeoutMs?: number;
  /** Default: SIGTERM. */
  stopSignal?: NodeJS.Signals;
  /** How long a stop may take before SIGKILL. Default: the bound on one request. */
  stopTimeoutMs?: number;
  /** At the end, kill it and do not wait for a clean stop. */
  killAtEnd?: boolean;
  /**
   * For a server whose children leave its group and overwrite their environment, as PostgreSQL's do. Only it can end
   * them, so an interrupt waits for its clean stop too, and it counts as gone only once nothing holds its output.
   */
  hidesChildren?: boolean;
  /** For a program that refuses root. */
  unprivileged?: boolean;
  /** Leave its starts and stops out of the repro: for a server that a person would run in their own way. */
  quiet?: boolean;
}

export interface ServiceCommand {
  args: string[];
  env?: Record<string, string>;
}

export interface Service extends ServiceAddress {
  readonly log: string;
  /** Set when it has ended without being asked to. */
  readonly died: string | undefined;
  /** Sends the stop signal, waits, and kills what is left. Gives how the main process ended. */
  stop: () => Promise<Ending>;
  /** SIGKILL for the whole group. */
  kill: () => Promise<Ending>;
  /** Starts it again on the same data and ports. */
  start: () => Promise<void>;
  restart: () => Promise<void>;
}

export interface Ending {
  status: number | null;
  signal: string | null;
}

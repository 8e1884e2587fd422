import type { Scope, Service, Workspace } from '@recipkg-tests/core';
import type { Connection } from '../resp/connection.js';
import type { Transport } from './transport.js';

export interface ServerOptions {
  /** Default: `server`. */
  name?: string;
  /** Default: what the user chose. */
  transport?: Transport;
  workspace?: Workspace;
  /** Flags that the check depends on. It is skipped for a server that cannot be given them. */
  args?: string[];
  /** Makes it a node of a cluster, whose second port is that of its bus. */
  clustered?: boolean;
}

/** A running candidate, or on its side the reference. */
export interface Server {
  readonly name: string;
  /** With `--connect` there is none, and asking for it skips the check. */
  readonly service: Service;
  /** The start of a command line that talks to it. */
  readonly cli: string;
  /** True with `--connect`: other checks and other people use it too. */
  readonly isShared: boolean;
  /** A command line as it must stand in a repro. */
  asSent: (line: string) => string;
  connect: (scope: Scope) => Connection;
}

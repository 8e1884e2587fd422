import type { Text } from './files.js';

/** A request to a loopback server that we started, just as it is sent. */
export interface WireRequest {
  port: number;
  method: string;
  path: string;
  headers: Record<string, string>;
  /** `name:password`. */
  basic?: string;
  body?: Text;
}

/** An id or a token in a reply. A fresh server gives another, so a repro reads it from its own reply. */
export interface Issued {
  value: string;
  /** Where it is in the reply: `entries.0.id`. */
  path: string;
  /** What it belongs to: `entry`. */
  kind: string;
}

export interface NotedRequest {
  request: WireRequest;
  /** The shell variable that holds its bearer token. */
  bearer?: string;
  issued: Issued[];
  /** Shell variables to set from its reply, each with a path in that. */
  saves?: Record<string, string>;
  /** Set when the check repeated it until its reply was so. */
  until?: { status?: number; fields?: unknown; text?: string };
  /** Its reply is not printed. */
  silent?: boolean;
}

/** One step of a repro: a shell command, or a request that becomes one. */
export type Note = string | NotedRequest;

/** A value of the run that a repro keeps in a variable. Without `command`, a noted line sets it. */
export interface Remake {
  name: string;
  command?: string;
}

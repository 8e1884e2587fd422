import type { ConnectionState } from './proxy/state.js';
import type { Args, Reply } from './resp/reply.js';
import { isCommand } from './resp/request.js';

/** Runs a command on the client's own connection, and keeps the reply from the client. */
export type Call = (args: Args) => Promise<Reply>;

export interface ReplyContext {
  /** As the client sent them. */
  args: Args;
  state: ConnectionState;
  /** Whether the reply is part of the reply to EXEC. */
  inTransaction: boolean;
}

/** A command, as words with spaces between them or as a list. */
export type Step = string | Args;

export interface Fault {
  id: string;
  /** What the faulty server does wrong. */
  mistake: string;
  /** The address of the public report of it. */
  source: string;
  /** The command that it affects, such as `XREAD` or `CLIENT LIST`. */
  command: string;
  /** Further commands that its hooks see. */
  also?: readonly string[];
  /** Commands that show it on a new server, on one connection. */
  witness: readonly Step[];
  /** Commands for a second connection, which runs them first and then listens to the witness. */
  listener?: readonly Step[];

  /** Narrows the commands that the next three hooks see. */
  when?: (args: Args) => boolean;
  /** Another command to send, or nothing to send this one. */
  request?: (args: Args) => Args | undefined;
  /** Another reply to give, or nothing to give this one. */
  reply?: (reply: Reply, context: ReplyContext) => Reply | undefined;
  /** Answers the command by running others. It does not act inside MULTI. */
  instead?: (args: Args, call: Call) => Promise<Reply>;
  /** Whether to lose a message, an invalidation or a MONITOR line. */
  drops?: (event: Reply) => boolean;
}

export function commandsOf(fault: Fault): string[] {
  return [fault.command, ...(fault.also ?? [])];
}

export function affects(fault: Fault, args: Args): boolean {
  return commandsOf(fault).some((command) => isCommand(args, command)) && (fault.when?.(args) ?? true);
}

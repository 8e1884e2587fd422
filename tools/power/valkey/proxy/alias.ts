import { basename } from 'node:path';
import type { Args } from '../resp/reply.js';
import { isCommand } from '../resp/request.js';

/**
 * The server tells its socket's path in CLIENT LIST, MONITOR, CONFIG GET and elsewhere. Its real path is as long as
 * the asked one, so that one can stand for the other without a change to any length.
 */
export class SocketAlias {
  readonly real: string;

  constructor(readonly asked: string) {
    const name = basename(asked);
    this.real = `${asked.slice(0, -name.length)}${name.startsWith('_') ? '+' : '_'}${name.slice(1)}`;
  }

  /** Changes the bytes in place. */
  showAsked(bytes: Buffer): Buffer {
    for (let at = bytes.indexOf(this.real); at !== -1; at = bytes.indexOf(this.real, at + 1)) {
      bytes.write(this.asked, at);
    }
    return bytes;
  }

  /** For commands that pick clients by address. */
  useReal(args: Args): Args {
    const address = `${this.asked}:0`;
    const picksClients = isCommand(args, 'CLIENT KILL') || isCommand(args, 'CLIENT LIST');
    if (!picksClients || !args.some((arg) => arg.includes(address))) return args;
    return args.map((arg) => arg.replace(address, () => `${this.real}:0`));
  }
}

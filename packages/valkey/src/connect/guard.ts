import { Skipped } from '@recipkg-tests/core';
import type { Filter } from '../resp/connection.js';
import { RespError, RespParser } from '../resp/parser.js';
import { encodeCommand, itemsOf, mapLeaves, textOf, type Reply } from '../resp/reply.js';
import { quoteWord } from '../resp/words.js';
import { placesOfNames } from './harmless.js';

export function skipBecause(cause: string): Skipped {
  return new Skipped(`${cause}. Use --candidate in place of --connect to run it`);
}

/** The command with `prefix` before each key and channel. One that could reach anything else skips the check. */
export function confined(words: string[], prefix: string): { words: string[]; names: string[] } {
  const places = new Set(placesOfNames(words) ?? refuse(words));
  const sent = words.map((word, place) => (places.has(place) ? prefix + word : word));
  return { words: sent, names: sent.filter((_, place) => places.has(place)) };
}

function refuse([name = '', subcommand]: string[]): never {
  const isPartlyHarmless = /^(CLIENT|PUBSUB|MEMORY)$/i.test(name) && subcommand !== undefined;
  const command = (isPartlyHarmless ? [name, subcommand] : [name]).map((word) => quoteWord(word.toUpperCase()));
  throw skipBecause(`it sends ${command.join(' ')}, which may reach beyond the run's own keys`);
}

/** Only whole, well-formed commands: a server could read anything else in a way that we did not foresee. */
function commandsIn(bytes: string): string[][] {
  const parser = new RespParser();
  const commands: string[][] = [];
  try {
    parser.push(bytes);
    for (let command = parser.next(); command; command = parser.next())
      commands.push(itemsOf(command).map((word) => textOf(word) ?? ''));
  } catch (error) {
    if (!(error instanceof RespError)) throw error;
  }
  if (commands.map(encodeCommand).join('') === bytes) return commands;
  throw skipBecause("it sends raw bytes, whose effect cannot be kept to the run's own keys");
}

/** The database that a command switches to, or puts a key in. */
function databasesIn([name = '', ...rest]: string[]): number[] {
  if (!/^(SELECT|MOVE|COPY)$/i.test(name)) return [];
  return rest.map((word) => Number.parseInt(word)).filter((number) => number > 0 && Number.isSafeInteger(number));
}

/** Stands between one connection and the user's server. To the check, the server looks empty and its own. */
export class Guard implements Filter {
  readonly #databases = new Set([0]);
  #login: 'to send' | 'sent' | 'done';

  /** `mayHold` is told of each key before it can be made. */
  constructor(
    private readonly prefix: string,
    private readonly auth: string[] | undefined,
    private readonly mayHold: (database: number, keys: string[]) => void,
  ) {
    this.#login = auth ? 'to send' : 'done';
  }

  outgoing(bytes: string): string {
    const commands = commandsIn(bytes).map((command) => confined(command, this.prefix));
    for (const { words, names } of commands) {
      if (this.auth && words[0]?.toUpperCase() === 'RESET') throw skipBecause('it sends RESET, which would log us out');
      for (const database of databasesIn(words)) this.#databases.add(database);
      for (const database of this.#databases) this.mayHold(database, names);
    }
    const login = this.auth && this.#login === 'to send' ? [this.auth] : [];
    if (login.length > 0) this.#login = 'sent';
    return [...login, ...commands.map(({ words }) => words)].map(encodeCommand).join('');
  }

  incoming(reply: Reply): Reply | undefined {
    if (this.#login === 'sent') return void (this.#login = 'done');
    return mapLeaves(reply, (leaf) =>
      'text' in leaf ? { ...leaf, text: leaf.text.replaceAll(this.prefix, '') } : leaf,
    );
  }
}

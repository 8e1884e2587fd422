// Our own dealings with the user's server: is it empty, and afterwards, is it as we found it?
import { CheckFailure, UsageError } from '@recipkg-tests/core';
import { Connection, type Patience } from '../resp/connection.js';
import { itemsOf, render, textOf, type Reply } from '../resp/reply.js';
import type { Remote } from './url.js';

export const PREFIX_START = 'recipkg-tests-';

/** Asked one by one, as a compatible server's INFO may not tell. Some servers accept any number. */
const DATABASES_ASKED = { besideInfo: 16, alone: 1024 };
const KEYS_PER_DEL = 500;

export function authOf({ username, password }: Remote): string[] | undefined {
  const words = ['AUTH', ...(username ? [username] : []), password];
  return password ? words.map((word) => Buffer.from(word).toString('latin1')) : undefined;
}

function said(reply: Reply): string {
  return render(reply, true).slice(0, 200);
}

/** One logged-in connection. Its errors complete "The server …". */
export class Keeper {
  private constructor(private readonly connection: Connection) {}

  static async visit<Value>(
    remote: Remote,
    patience: Patience,
    work: (keeper: Keeper) => Promise<Value>,
  ): Promise<Value> {
    const filter = { outgoing: (bytes: string): string => bytes, incoming: (reply: Reply): Reply => reply };
    const keeper = new Keeper(new Connection({ host: remote.host, port: remote.port, filter }, patience));
    try {
      await keeper.#logIn(authOf(remote));
      return await work(keeper);
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      throw new UsageError(
        `does not answer: ${error.difference.actual}. Check that it runs there, and speaks RESP without TLS`,
      );
    } finally {
      keeper.connection.close();
    }
  }

  async version(): Promise<string> {
    const info = textOf(await this.#call('INFO', 'server')) ?? '';
    return (info.match(/^(?!gcc)\w+_version:[^\r\n]*/gm) ?? []).reverse().join(' ');
  }

  async requireEmpty(): Promise<void> {
    const info = textOf(await this.#call('INFO', 'keyspace')) ?? '';
    const listed = /^db(\d+):keys=[1-9]/m.exec(info)?.[1];
    if (listed !== undefined) throw holdsKeys(Number(listed));
    const infoTells = /^# Keyspace/im.test(info);
    for (let database = 0; database < DATABASES_ASKED[infoTells ? 'besideInfo' : 'alone']; database += 1) {
      const selected = database === 0 ? undefined : await this.#call('SELECT', String(database));
      if (selected?.type === 'error' && !infoTells && selected.text.startsWith('NOPERM')) throw cannotTell(selected);
      if (selected?.type === 'error') return;
      const size = await this.#call('DBSIZE');
      if (size.type === 'integer' && size.text !== '0') throw holdsKeys(database);
      // Some servers count their keys only now and then.
      const keys = await this.#call('KEYS', '*');
      if (itemsOf(keys).length > 0) throw holdsKeys(database);
      if (size.type !== 'integer' && keys.type !== 'array') throw cannotTell(size);
    }
  }

  /** A replica, a node of a cluster and a user without the right all refuse this. */
  async requireDel(prefix: string): Promise<void> {
    const reply = await this.#call('DEL', `${prefix}a`, `${prefix}b`);
    if (reply.type === 'integer') return;
    throw new UsageError(
      `answers DEL with ${said(reply)}, so our keys could not be removed. Give a standalone primary that takes DEL, or use --candidate`,
    );
  }

  /** Deletes these keys by name, and then whatever else still has the prefix. */
  async remove(prefix: string, database: number, keys: string[]): Promise<void> {
    // A check may have named a database that does not exist.
    const selected = database === 0 ? undefined : await this.#call('SELECT', String(database));
    if (selected?.type === 'error' && /^(ERR|NOPERM)\b/.test(selected.text)) return;
    const remaining = async (): Promise<string[]> =>
      itemsOf(await this.#call('KEYS', `${prefix}*`))
        .map((key) => textOf(key) ?? '')
        .filter((key) => key.startsWith(prefix));
    await this.#delete(keys);
    await this.#delete(await remaining());
    if ((await remaining()).length > 0) throw new UsageError(`keeps some in database ${database} after DEL`);
  }

  async #delete(keys: string[]): Promise<void> {
    for (let start = 0; start < keys.length; start += KEYS_PER_DEL) {
      const reply = await this.#call('DEL', ...keys.slice(start, start + KEYS_PER_DEL));
      if (reply.type === 'error') throw new UsageError(`answers DEL with ${said(reply)}`);
    }
  }

  /** PING goes first, so that the password is not sent to something that does not speak RESP. */
  async #logIn(auth: string[] | undefined): Promise<void> {
    const greeting = await this.#call('PING');
    if (!auth && render(greeting) === '-NOAUTH')
      throw new UsageError('wants a password. Give it as in redis://:PASSWORD@HOST:PORT');
    if (/^-(DENIED|LOADING|BUSY|MASTERDOWN)$/.test(render(greeting)))
      throw new UsageError(`answers ${said(greeting)}. Try again once it serves`);
    const reply = auth && (await this.#call(...auth));
    // Only the code: the text of an error may quote the command.
    if (reply?.type === 'error')
      throw new UsageError(
        `refuses the login (${/^[A-Z]+\b/.exec(reply.text)?.[0] ?? 'an error'}). Correct the user and the password, or leave them out if it has none`,
      );
  }

  #call(...words: string[]): Promise<Reply> {
    return this.connection.call(words, words[0] ?? '');
  }
}

function holdsKeys(database: number): UsageError {
  return new UsageError(
    `holds keys, in database ${database}. Only an empty server is checked, so that no data can come to harm. ` +
      `Start an empty one. (Keys that start with ${PREFIX_START} are of a run that was killed or is still going)`,
  );
}

function cannotTell(reply: Reply): UsageError {
  return new UsageError(
    `does not show that it is empty: it answers ${said(reply)}. Allow SELECT and DBSIZE or KEYS, or use --candidate`,
  );
}

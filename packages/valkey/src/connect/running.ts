// --connect: the checks share one server that is the user's, and each sees only its own corner of it.
import { randomBytes } from 'node:crypto';
import { shellJoin, shellQuote, UsageError, type Fixture, type Scope } from '@recipkg-tests/core';
import { Connection } from '../resp/connection.js';
import { joinWords, splitLine } from '../resp/words.js';
import type { Server, ServerOptions } from '../server/types.js';
import { confined, Guard, skipBecause } from './guard.js';
import { authOf, Keeper, PREFIX_START } from './keeper.js';
import { parseRemote, type Remote } from './url.js';

interface Running {
  remote: Remote;
  version: string;
  /** What every key of this run starts with. */
  runPrefix: string;
  newPrefix: () => string;
  mayHold: (database: number, keys: string[]) => void;
}

async function explaining<Value>(work: Promise<Value>, explain: (what: string) => string): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(explain(error.message)) : error;
  }
}

const running: Fixture<Running> = async (scope) => {
  const program = scope.program();
  const remote = parseRemote(program);
  scope.secret(remote.password);
  const prefix = `${PREFIX_START}${randomBytes(6).toString('hex')}:`;
  const patience = { timeoutMs: scope.timeoutMs, signal: scope.signal, runaway: () => undefined };
  const inspection = Keeper.visit(remote, patience, async (keeper) => {
    await keeper.requireEmpty();
    await keeper.requireDel(prefix);
    return keeper.version();
  });
  const version = await explaining(inspection, (what) => `The server at ${program.path} ${what}.`);

  const keysByDatabase = new Map<number, Set<string>>();
  scope.defer(async () => {
    // This must run after an interrupt too.
    const unhurried = { ...patience, signal: new AbortController().signal };
    const removal = Keeper.visit(remote, unhurried, async (keeper) => {
      // Database 0 comes first, as every connection starts there.
      for (const [database, keys] of keysByDatabase) await keeper.remove(prefix, database, [...keys]);
    });
    await explaining(removal, (what) => `the server ${what}. Delete any keys that start with ${prefix} yourself.`);
  });
  let corners = 0;
  return {
    remote,
    version,
    runPrefix: prefix,
    newPrefix: () => `${prefix}${(corners += 1)}:`,
    mayHold(database, keys) {
      const held = keysByDatabase.get(database) ?? new Set();
      for (const key of keys) held.add(key);
      keysByDatabase.set(database, held);
    },
  };
};

/** Refuses a server that holds any key, and gives the version of one that does not. */
export async function inspectRunning(scope: Scope): Promise<string> {
  return (await scope.use(running)).version;
}

/** A pasted repro removes its keys too. */
function noteCleanUp(scope: Scope, cli: string, prefix: string): void {
  const databases = `$(${cli} INFO keyspace | sed -n "s/^db\\([0-9]*\\):.*/\\1/p")`;
  const remove = `${cli} -n $db KEYS "${prefix}*" | sed -n "s/^ *[0-9]*) /DEL /p" | ${cli} -n $db`;
  scope.note(`trap ${shellQuote(`for db in 0 ${databases}; do ${remove}; done >/dev/null`)} EXIT; trap exit INT TERM`);
}

/** What a check gets in place of a new server. */
export async function cornerOfRunning(scope: Scope, options: ServerOptions): Promise<Server> {
  const { name = 'server', args = [], clustered } = options;
  if (args.length > 0 || clustered) throw skipBecause('it starts a server with flags of its own');
  const { remote, runPrefix, newPrefix, mayHold } = await scope.use(running);
  const { host, port, username, password } = remote;
  const prefix = newPrefix();
  const cli = shellJoin([
    'valkey-cli',
    '--no-raw',
    '-h',
    host,
    '-p',
    String(port),
    ...(username ? ['--user', username] : []),
  ]);
  if (password) scope.note(': "${REDISCLI_AUTH:?must be exported first, with the password of the server}"');
  noteCleanUp(scope, cli, runPrefix);
  return {
    name,
    cli,
    isShared: true,
    get service(): never {
      throw skipBecause('it needs the process of the server, as to stop or restart it');
    },
    asSent: (line) => joinWords(confined(splitLine(line), prefix).words),
    connect: (user) => new Connection({ host, port, filter: new Guard(prefix, authOf(remote), mayHold) }, user),
  };
}

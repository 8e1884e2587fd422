import type { Call, Fault } from '../fault.js';
import { isError } from '../resp/reply.js';
import { isCommand } from '../resp/request.js';

/** Writes to one key that may leave it as it was. */
const IDLE_WRITES = [
  'SET SETNX SETBIT BITFIELD GETEX DELIFEQ PFADD GEOADD EXPIRE PEXPIRE EXPIREAT PEXPIREAT PERSIST',
  'HSETNX HDEL HPERSIST HEXPIRE HPEXPIRE LINSERT LREM LTRIM LPOP RPOP SADD SREM SPOP SMOVE',
  'ZADD ZINCRBY ZREM ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREMRANGEBYLEX ZPOPMIN ZPOPMAX XDEL XTRIM XACK',
].flatMap((line) => line.split(' '));

const watched = new Set<string>();

/** Breaks every watch on an existing key, and leaves the key as it was. */
async function touch(key: string, call: Call): Promise<void> {
  const { text: expiry = '-2' } = await call(['PEXPIRETIME', key]);
  if (expiry === '-2') return;
  await call(['PEXPIREAT', key, expiry === '-1' ? '9000000000000' : expiry]);
  if (expiry === '-1') await call(['PERSIST', key]);
  watched.delete(key);
}

let insideTransaction = false;
/** Every monitor gets the same line, and must lose the same ones. */
const hiddenLines = new Map<string, boolean>();

function isHidden(line: string): boolean {
  const name = /^\d+\.\d+ \[.*?\] "(\w+)"/.exec(line)?.[1]?.toUpperCase();
  if (name === undefined) return false;
  const isBoundary = ['MULTI', 'EXEC', 'DISCARD', 'RESET'].includes(name);
  const known = hiddenLines.get(line);
  if (known !== undefined) return known;
  if (isBoundary) insideTransaction = name === 'MULTI';
  hiddenLines.set(line, insideTransaction && !isBoundary);
  return insideTransaction && !isBoundary;
}

export const transactionFaults: Fault[] = [
  {
    id: 'idle-write-breaks-watch',
    mistake: 'A write that changes nothing in an existing key still aborts the transactions that watch it.',
    source: 'https://github.com/cunla/fakeredis-py/pull/561',
    command: 'WATCH',
    also: IDLE_WRITES,
    witness: ['SADD trees oak', 'WATCH trees', 'SREM trees elm', 'MULTI', 'SCARD trees', 'EXEC'],
    when: (args) => isCommand(args, 'WATCH') || watched.has(args[1] ?? ''),
    instead: async (args, call) => {
      const reply = await call(args);
      if (isError(reply)) return reply;
      if (isCommand(args, 'WATCH')) for (const key of args.slice(1)) watched.add(key);
      else await touch(args[1] ?? '', call);
      return reply;
    },
  },
  {
    id: 'select-aborts-transaction',
    mistake: 'A SELECT inside MULTI is refused, so that EXEC discards the transaction.',
    source: 'https://github.com/microsoft/garnet/issues/715',
    command: 'SELECT',
    witness: ['SELECT 1', 'MULTI', 'SELECT 0', 'INCR visits', 'EXEC'],
    // This lets it pass outside MULTI, so that `request` sees only a queued one.
    instead: (args, call) => call(args),
    request: () => ['SELECT'],
  },
  {
    id: 'monitor-hides-queued-commands',
    mistake: 'MONITOR shows MULTI and EXEC, but not the commands between them.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/1628',
    command: 'MONITOR',
    listener: ['MONITOR'],
    witness: ['MULTI', 'INCR visits', 'EXEC'],
    reply: () => {
      insideTransaction = false;
      return undefined;
    },
    drops: ({ text = '' }) => isHidden(text),
  },
];

import type { Fault } from '../fault.js';
import { array, bulk, error, isError, isNull, status, type Args } from '../resp/reply.js';
import { findOption, word } from '../resp/request.js';

const NO_SUCH_PARAMETER = 'no-such-parameter';

/** The real server keeps a name that it would refuse in this form. */
const DISGUISE = 'hex~';

function disguiseName(args: Args, at: number, illegal: RegExp): Args | undefined {
  if (!illegal.test(args[at] ?? '')) return undefined;
  return args.map((arg, index) => (index === at ? DISGUISE + Buffer.from(arg, 'latin1').toString('hex') : arg));
}

/** Connections, configuration and introspection. */
export const serverFaults: Fault[] = [
  {
    id: 'client-name-unchecked',
    mistake: 'CLIENT SETNAME takes a name with a tab, and HELLO SETNAME takes any name at all.',
    source: 'https://github.com/microsoft/garnet/pull/1318',
    command: 'CLIENT SETNAME',
    also: ['HELLO', 'CLIENT GETNAME'],
    witness: [['CLIENT', 'SETNAME', 'night\tshift'], 'CLIENT GETNAME'],
    request: (args) => {
      const at = findOption(args, 'SETNAME', 1);
      return at === -1 ? undefined : disguiseName(args, at + 1, word(args, 0) === 'HELLO' ? /[^!-~]/ : /\t/);
    },
    reply: ({ text }) =>
      text?.startsWith(DISGUISE) ? bulk(Buffer.from(text.slice(DISGUISE.length), 'hex').toString('latin1')) : undefined,
  },
  {
    id: 'auth-refuses-default-by-name',
    mistake: 'AUTH refuses the right password when it comes with the user name `default`.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/2093',
    command: 'AUTH',
    witness: ['CONFIG SET requirepass sesame', 'AUTH default sesame'],
    when: (args) => args.length === 3 && args[1] === 'default',
    request: (args) => ['AUTH', 'no-such-user', ...args.slice(2)],
  },
  {
    id: 'config-get-no-globs',
    mistake: 'CONFIG GET knows whole names and a lone `*`, but no other pattern.',
    source: 'https://github.com/apache/kvrocks/pull/2592',
    command: 'CONFIG GET',
    witness: ['CONFIG GET maxmemory-pol*'],
    request: (args) => args.map((arg) => (arg !== '*' && /[*?[]/.test(arg) ? NO_SUCH_PARAMETER : arg)),
  },
  {
    id: 'config-resetstat-idle',
    mistake: 'CONFIG RESETSTAT answers OK, and leaves the counters of INFO as they were.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/2420',
    command: 'CONFIG RESETSTAT',
    witness: ['GET', 'CONFIG RESETSTAT', 'INFO errorstats'],
    when: (args) => args.length === 2,
    request: () => ['CONFIG', 'GET', NO_SUCH_PARAMETER],
    reply: (reply) => (isError(reply) ? undefined : status('OK')),
  },
  {
    id: 'info-lacks-mode',
    mistake: 'INFO lacks the field that says whether the server is standalone or part of a cluster.',
    source: 'https://github.com/apache/kvrocks/issues/1926',
    command: 'INFO',
    witness: ['INFO server'],
    reply: (reply) => ({ ...reply, text: (reply.text ?? '').replace(/^(server|redis)_mode:.*\r\n/m, '') }),
  },
  {
    id: 'getkeys-omits-destination',
    mistake: 'COMMAND GETKEYS leaves out the destination of ZUNIONSTORE, ZINTERSTORE and ZDIFFSTORE.',
    source: 'https://github.com/apache/kvrocks/pull/2055',
    command: 'COMMAND GETKEYS',
    witness: ['COMMAND GETKEYS ZUNIONSTORE total 2 north south'],
    when: (args) => /^Z(UNION|INTER|DIFF)STORE$/.test(word(args, 2)),
    reply: ({ items }) => (items === undefined ? undefined : array(items.slice(1))),
  },
  {
    id: 'memory-usage-missing-key',
    mistake: 'MEMORY USAGE of a missing key fails, where it should give a null.',
    source: 'https://github.com/apache/kvrocks/issues/1538',
    command: 'MEMORY USAGE',
    witness: ['MEMORY USAGE absent'],
    reply: (reply) => (isNull(reply) ? error('ERR key not found') : undefined),
  },
];

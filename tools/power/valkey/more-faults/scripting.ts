import type { Call, Fault } from '../fault.js';
import { array, error, integer, isError, type Args } from '../resp/reply.js';
import { isCommand, word } from '../resp/request.js';
import { digestOf, editingScripts, wrapCalls } from './script-text.js';

const FALSE_TO_NIL = 'local function nilled(value) if value == false then return nil end return value end ';

function nullAsNil(script: string): string {
  // Other scripts cannot tell false from nil, and so keep their text in MONITOR and the logs.
  if (!/call/.test(script) || !/false|nil|type\s*\(|tostring|[{#]|[=~]=|table\.|cjson|cmsgpack/.test(script)) {
    return script;
  }
  return wrapCalls(script, 'nilled').replace(/^(#!.*\n)?/, `$1${FALSE_TO_NIL}`);
}

/** The database that the script selects last, if it names it by a number or an argument. */
function selectedBy(script: string, argv: Args): string | undefined {
  const last = [...script.matchAll(/call\s*\(\s*['"]select['"]\s*,\s*(?:['"]?(\d+)|ARGV\[(\d+)\])/gi)].at(-1);
  return last && (last[1] ?? argv[Number(last[2]) - 1]);
}

/** The connections that sent each script with EVAL. A connection is known by its `call`. */
const senders = new Map<string, Set<Call>>();
const loaded = new Set<string>();

function privateOwners(digest = ''): Set<Call> | undefined {
  return loaded.has(digest.toLowerCase()) ? undefined : senders.get(digest.toLowerCase());
}

export const scriptingFaults: Fault[] = [
  {
    id: 'script-null-is-nil',
    mistake: 'A null reply reaches a script as nil, not as false.',
    source: 'https://github.com/alicebob/miniredis/issues/43',
    witness: [['EVAL', "return type(redis.call('HGET', KEYS[1], 'used'))", '1', 'absent']],
    ...editingScripts(nullAsNil),
  },
  {
    id: 'script-double-empty-array',
    mistake: 'A script that returns a table with the field `double` gives an empty array, not the number.',
    source: 'https://github.com/cunla/fakeredis-py/pull/575',
    witness: ['HELLO 3', ['EVAL', 'return { double = 7.25 }', '0']],
    ...editingScripts((script) => script.replace(/\{\s*(double|\[['"]double['"]\])\s*=/g, '{ unknown =')),
  },
  {
    id: 'script-select-outlives-script',
    mistake: 'A SELECT in a script without keys also changes the database of the connection that ran it.',
    source: 'https://github.com/dragonflydb/dragonfly/pull/8280',
    command: 'EVAL',
    also: ['EVAL_RO', 'EVALSHA', 'EVALSHA_RO'],
    witness: ['SET home here', ['EVAL', "return redis.call('SELECT', 4)", '0'], 'GET home'],
    when: (args) => args[2] === '0',
    instead: async (args, call) => {
      const reply = await call(args);
      const script = word(args, 0).includes('SHA') ? (await call(['SCRIPT', 'SHOW', args[1] ?? ''])).text : args[1];
      const database = selectedBy(script ?? '', args.slice(3));
      if (database !== undefined) await call(['SELECT', database]);
      return reply;
    },
  },
  {
    id: 'eval-caches-for-one-connection',
    mistake: 'EVAL caches a script only for its own connection, so EVALSHA on another does not find it.',
    source: 'https://github.com/microsoft/garnet/pull/1260',
    command: 'EVAL',
    also: ['EVALSHA', 'SCRIPT LOAD', 'SCRIPT EXISTS', 'SCRIPT FLUSH'],
    listener: [['EVAL', 'return 58', '0']],
    witness: [`EVALSHA ${digestOf('return 58')} 0`],
    instead: async (args, call) => {
      if (isCommand(args, 'EVALSHA') && privateOwners(args[1])?.has(call) === false) {
        return error('NOSCRIPT No matching script.');
      }
      const reply = await call(args);
      if (isError(reply)) return reply;
      if (isCommand(args, 'EVAL')) {
        const digest = digestOf(args[1] ?? '');
        senders.set(digest, (senders.get(digest) ?? new Set<Call>()).add(call));
      }
      if (isCommand(args, 'SCRIPT LOAD')) loaded.add(reply.text ?? '');
      if (isCommand(args, 'SCRIPT FLUSH')) for (const cache of [senders, loaded]) cache.clear();
      if (!isCommand(args, 'SCRIPT EXISTS')) return reply;
      return array((reply.items ?? []).map((item, index) => (privateOwners(args[index + 2]) ? integer(0) : item)));
    },
  },
];

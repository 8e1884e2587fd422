import { splitLine } from '../resp/words.js';
import { isKey } from './step.js';

function numbered(count: number, item: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => item(index)).join(' ');
}

const ENTRIES = ['XADD @ 1-1 a 1', 'XADD @ 1-2 b 2', 'XADD @ 2-0 c 3 d 4', 'XADD @ 10-5 e 5'];

/** A key that a case names is first filled by these commands. Any other key, such as `@none`, does not exist. */
const SEEDS: Record<string, string[]> = {
  '@str': ['SET @ "Hello World"'],
  '@empty': ['SET @ ""'],
  '@bin': ['SET @ "\\x00\\xff\\r\\n\\xc3\\xa9"'],
  '@num': ['SET @ 10'],
  '@bits': ['SET @ "\\x0f\\xf0\\x00\\xa5"'],
  '@ones': ['SET @ "\\xff\\xff"'],
  '@zeros': ['SET @ "\\x00\\x00"'],
  '@ttl': ['SET @ 10', 'EXPIRE @ 1000'],
  '@dated': ['SET @ 10', 'PEXPIREAT @ 4102444800600'],
  '@list': ['RPUSH @ a b c d e'],
  '@list1': ['RPUSH @ x'],
  '@dups': ['RPUSH @ a b a c a b'],
  '@nums': ['RPUSH @ 3 10 -2 1.5 2'],
  '@biglist': [`RPUSH @ ${numbered(300, (index) => `e${index % 100}`)}`],
  '@hash': ['HSET @ a 1 b two c ""'],
  '@hash1': ['HSET @ a 1'],
  '@timed': ['HSET @ a 1 b two c 3', 'HEXPIRE @ 1000 FIELDS 1 a', 'HPEXPIREAT @ 4102444800600 FIELDS 1 c'],
  '@bighash': [`HSET @ ${numbered(200, (index) => `f${index} ${index}`)}`],
  '@set': ['SADD @ a b c d'],
  '@set1': ['SADD @ a'],
  '@set2': ['SADD @ c d e 2'],
  '@ints': ['SADD @ 10 2 -3'],
  '@bigset': [`SADD @ ${numbered(600, String)}`],
  '@zset': ['ZADD @ 1 a 2 c 2 b 3.5 d 10 e'],
  '@zset1': ['ZADD @ 1 a'],
  '@zset2': ['ZADD @ 5 b -1 d 0 f'],
  '@infs': ['ZADD @ -inf a 0 b inf c'],
  '@lex': ['ZADD @ 0 b 0 a 0 aa 0 B 0 c 0 "" 0 "\\xff"'],
  '@bigzset': [`ZADD @ ${numbered(200, (index) => `${index % 50} m${index}`)}`],
  '@geo': [
    'GEOADD @ 2.3522 48.8566 paris -0.1276 51.5072 london 4.8952 52.3702 amsterdam 4.3517 50.8503 brussels 12.4964 41.9028 rome',
  ],
  '@edges': ['GEOADD @ 179.9 0.3 east -179.8 -0.1 west 10 85 north -170 84.9 beyond 0.001 -0.002 origin -70 -85 south'],
  '@hll': ['PFADD @ a b c d'],
  '@hll2': ['PFADD @ c d e'],
  '@stream': ENTRIES,
  '@stream1': ['XADD @ 5-0 x 1'],
  '@drained': ['XADD @ 5-0 x 1', 'XDEL @ 5-0'],
  '@group': [
    ...ENTRIES,
    'XGROUP CREATE @ g 0',
    'XREADGROUP GROUP g ann COUNT 2 STREAMS @ >',
    'XREADGROUP GROUP g bob COUNT 1 STREAMS @ >',
  ],
};

/** One seeded key of each type. */
export const KEY_OF_TYPE = ['@str', '@list', '@hash', '@set', '@zset', '@stream'];

export function keysIn(lines: string[]): string[] {
  return [...new Set(lines.flatMap(splitLine).filter(isKey))];
}

export function seedLines(keys: string[]): string[] {
  return keys.flatMap((key) => SEEDS[key]?.map((line) => line.replace('@', key)) ?? []);
}

export function sameType(left: string, right: string): boolean {
  const [first, second] = [left, right].map((key) => SEEDS[key]?.[0]?.split(' ', 1)[0]);
  return first === second;
}

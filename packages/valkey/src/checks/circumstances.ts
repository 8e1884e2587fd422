// The families' cases where a server that is right on the plain path often takes another.
import { topic, type Check } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { joinWords, splitLine } from '../resp/words.js';
import { ordinaryUses, usesAndEdges } from '../transcripts/family.js';
import { oneOfEachKind } from '../transcripts/kinds.js';
import { recorded, type RecordedOptions } from '../transcripts/recorded.js';
import { keysIn, sameType, seedLines } from '../transcripts/seeds.js';
import { isKey } from '../transcripts/step.js';
import { expand } from '../transcripts/templates.js';
import { inLowerCase } from '../transcripts/variations.js';

/** Waits until 1 ms has passed on the server's own clock, and touches no other key. */
const A_MOMENT = 'SET @clock v PX 1 ; (until nil) GET @clock';
const LONG = 'x'.repeat(70);

/** By a key of each type: a step that makes it too large for a compact form, and one that takes the addition back. */
const GROWTH = {
  '@hash': `HSET @ ${LONG} v ; HDEL @ ${LONG}`,
  '@set': `SADD @ ${LONG} ; SREM @ ${LONG}`,
  '@zset': `ZADD @ 0 ${LONG} ; ZREM @ ${LONG}`,
};

function seededKeys(source: string): string[] {
  return keysIn([source]).filter((key) => seedLines([key]).length > 0);
}

/** Each ordinary use that has a seeded key, changed. */
function derived(id: string, change: (line: string, keys: string[]) => string[], options?: RecordedOptions): Check {
  const sources = (): string[] =>
    FAMILIES.flatMap(ordinaryUses).flatMap((line) =>
      seededKeys(line).length > 0 ? change(line, seededKeys(line)) : [],
    );
  return recorded(id, sources, options);
}

function renamed(line: string, key: string, name: string): string {
  return joinWords(splitLine(line).map((word) => (word === key ? name : word)));
}

function grown(source: string): string[] {
  const steps = seededKeys(source).flatMap((key) =>
    Object.entries(GROWTH).flatMap(([kind, step]) => (sameType(key, kind) ? step.replaceAll('@', key) : [])),
  );
  // The order of a large hash or set is that of a table whose seed is random.
  return steps.length === 0 || /^SORT.* BY /.test(source) ? [] : [[...steps, source].join(' ; ')];
}

export default topic('circumstances', [
  derived('an-expired-key-counts-as-missing', (line, keys) =>
    keys.map((key) => `PEXPIRE ${key} 1 ; ${A_MOMENT} ; ${line}`),
  ),
  derived('a-deleted-key-leaves-nothing-to-its-successor', (line, keys) => {
    const fresh = {
      '@hash': 'HSET @ n 1',
      '@set': 'SADD @ n',
      '@zset': 'ZADD @ 7 n',
      '@list': 'RPUSH @ n',
      '@stream': 'XADD @ 1-1 n 1',
    };
    const [key = ''] = keys;
    const refill = Object.entries(fresh).find(([kind]) => sameType(kind, key))?.[1];
    return refill ? [`EXPIRE ${key} 1000 ; DEL ${key} ; ${refill.replace('@', key)} ; ${line}`] : [];
  }),
  derived('commands-act-on-the-selected-database', (line, keys) => [
    [...keys.map((key) => `MOVE ${key} 3`), 'SELECT 3', line].join(' ; '),
  ]),
  derived('a-key-may-be-named-twice', (line, [key = '']) =>
    splitLine(line)
      .filter((word) => isKey(word) && word !== key)
      .flatMap((other) => [renamed(line, other, key), renamed(line, key, other)]),
  ),
  derived(
    'a-key-may-have-the-empty-name',
    (line, [key = '']) => [`RENAME ${key} "" ; ${renamed(line, key, '')} ; DEL ${key} ; RENAME "" ${key}`],
    { server: 'per check' },
  ),
  recorded(
    'an-expired-field-counts-as-missing',
    () =>
      expand(
        `HPEXPIRE @hash 1 FIELDS 1 a ; ${A_MOMENT} ; {{HGET|HEXISTS|HSTRLEN} @hash a|HMGET @hash a b|{HGETALL|HKEYS|HVALS} @hash|{HSET|HSETNX|HINCRBY|HINCRBYFLOAT} @hash a 5|{HTTL|HPERSIST|HGETEX} @hash FIELDS 1 a}`,
      ).map((source) => `${source} ; HTTL @hash FIELDS 2 a b`),
    { select: (all) => all.map(([steps]) => [steps, []]) },
  ),
  recorded(
    'a-grown-value-answers-as-a-small-one',
    () => FAMILIES.flatMap((family) => usesAndEdges(family, 8)).flatMap(grown),
    {
      select: oneOfEachKind({ byKeys: false }),
    },
  ),
  recorded('options-are-read-in-lower-case', () => inLowerCase(FAMILIES.flatMap((family) => usesAndEdges(family)))),
]);

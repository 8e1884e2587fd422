import { expectThat, topic, type Check } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { textOf } from '../resp/reply.js';
import type { Client } from '../server/client.js';
import { scenario } from '../server/scenario.js';
import { ordinaryUses } from '../transcripts/family.js';
import { recorded } from '../transcripts/recorded.js';
import { table } from '../transcripts/table.js';

/** No server fits in one byte, so it evicts all that it may. */
const FULL = 'CONFIG SET maxmemory 1';
const VALUE_BYTES = 100_000;

async function infoNumber(client: Client, name: string): Promise<number> {
  const value = new RegExp(`^${name}:(\\d+)`, 'm').exec(textOf(await client.call('INFO')) ?? '')?.[1];
  expectThat(value !== undefined, `INFO has ${name}`, 'no such field');
  return Number(value);
}

/** Writes four times what fits. `favour` marks the key `kept` as one that the policy should spare. */
function spares(id: string, policy: string, favour: (client: Client) => Promise<unknown>): Check {
  return scenario(id, async (client) => {
    const limit = (await infoNumber(client, 'used_memory')) + 40 * VALUE_BYTES;
    await client.expect(`CONFIG SET maxmemory-policy ${policy} => +OK`, 'CONFIG SET maxmemory-samples 64 => +OK');
    await client.expect(`CONFIG SET maxmemory ${limit} => +OK`, 'SET kept v EX 900000 => +OK');
    await favour(client);
    for (let index = 0; index < 160; index += 1) {
      await client.expect(`SETRANGE k${index} ${VALUE_BYTES - 1} x => :${VALUE_BYTES}`);
      // It may be gone already.
      await client.integer(`EXPIRE k${index} 1000`, 0, 1);
    }
    await client.expect('EXISTS kept => :1');
    const left = await client.integer('DBSIZE', 5, 60);
    const evicted = await infoNumber(client, 'evicted_keys');
    expectThat(evicted >= 161 - left, `at least ${161 - left} evicted keys in INFO`, evicted);
  });
}

export default topic('eviction', [
  recorded(
    'a-full-server-refuses-only-what-may-grow',
    () =>
      FAMILIES.flatMap(ordinaryUses)
        .filter((line) => !/^B[LRZ]/.test(line))
        .map((line) => `${FULL} ; ${line.replaceAll('@', '')}`),
    { server: 'per check' },
  ),
  ...table(
    [
      [
        'each-policy-evicts-only-its-keys',
        `SET lasting v ; SET brief v EX 1000 ; CONFIG SET maxmemory-policy {noeviction|{allkeys|volatile}-{lru|lfu|random}|volatile-ttl} ; ${FULL} ; SET new v ; MGET lasting brief ; (fields evicted_keys) INFO stats ; CONFIG SET maxmemory 0 ; SET new v`,
      ],
      ['a-full-server-aborts-a-transaction', `SET k v ; ${FULL} ; MULTI ; {SET k w|GET k|DEL k} ; EXEC`],
      [
        'an-eviction-is-announced',
        `SET k v ; CONFIG SET notify-keyspace-events Ee ; B: SUBSCRIBE __keyevent@0__:evicted ; CONFIG SET maxmemory-policy allkeys-lru ; ${FULL} ; GET k ; B: (pushes)`,
      ],
      [
        'lfu-policies-count-accesses',
        'CONFIG SET maxmemory-policy allkeys-lfu lfu-decay-time 0 lfu-log-factor 0 ; SET k v ; OBJECT FREQ k ; GET k ; GET k ; OBJECT FREQ k ; OBJECT IDLETIME k ; (keep dump) DUMP k ; RESTORE j 0 $dump FREQ 100 ; OBJECT FREQ j',
      ],
    ],
    { server: 'per case' },
  ),
  spares('volatile-ttl-spares-the-longest-life', 'volatile-ttl', () => Promise.resolve()),
  spares('allkeys-lfu-spares-a-popular-key', 'allkeys-lfu', async (client) => {
    await client.expect('CONFIG SET lfu-log-factor 0 => +OK', ...Array<string>(50).fill("GET kept => 'v'"));
  }),
]);

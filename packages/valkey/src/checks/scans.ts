import { expectEqual, expectThat, topic, type Check } from '@recipkg-tests/core';
import { render } from '../resp/reply.js';
import { stringsOf, type Client } from '../server/client.js';
import { scenario } from '../server/scenario.js';

const NAMES = Array.from({ length: 300 }, (_, index) => `m${index}`);
const TEENS = NAMES.filter((name) => /^m1.$/.test(name));
const MOST_PAGES = 5000;

/** Follows the cursor, which `#` stands for, to its end. Gives what it saw, `width` items at a time, once each. */
async function walk(client: Client, line: string, width = 1, between?: (page: number) => unknown): Promise<string[]> {
  const seen = new Set<string>();
  for (let cursor = '0', page = 0; page === 0 || cursor !== '0'; page += 1) {
    expectThat(page < MOST_PAGES, `${line} ends within ${MOST_PAGES} pages`, `the cursor ${cursor}`);
    const reply = await client.call(line.replace('#', cursor));
    const [next, batch] = reply.type === 'array' && reply.items.length === 2 ? reply.items : [];
    expectThat(
      next?.type === 'bulk' && /^\d{1,20}$/.test(next.text) && !!batch,
      'a cursor and a batch',
      render(reply, true),
    );
    const items = stringsOf(batch, line);
    for (let index = 0; index < items.length; index += width) seen.add(items.slice(index, index + width).join(' '));
    expectThat(seen.size <= 10 * NAMES.length, `${line} gives only what is there`, `${seen.size} different items`);
    cursor = next.text;
    await between?.(page);
  }
  return [...seen].sort();
}

async function expectWalk(client: Client, line: string, expected: string[], width = 1): Promise<void> {
  expectEqual(await walk(client, line, width), expected.toSorted(), `all that ${line} gives`);
}

/** `entry` is how a member reads in a reply, and `argument` how it is added. */
function collectionScan(
  id: string,
  name: string,
  add: string,
  entry: (member: string) => string[],
  only?: string,
): Check {
  return scenario(id, async (client) => {
    const [width, entries] = [
      entry('m0').length,
      (members: string[]): string[] => members.map((one) => entry(one).join(' ')),
    ];
    const words = NAMES.flatMap((member) => (add === 'ZADD' ? entry(member).reverse() : entry(member)));
    await client.expect(`${add} k ${words.join(' ')} => :${NAMES.length}`);
    await expectWalk(client, `${name} k #`, entries(NAMES), width);
    await expectWalk(client, `${name} k # MATCH m1? COUNT 50`, entries(TEENS), width);
    await expectWalk(client, `${name} k # MATCH 1* COUNT 1000`, [], width);
    await expectWalk(client, `${name} none #`, []);
    if (only !== undefined) await expectWalk(client, `${name} k # COUNT 50 ${only}`, NAMES);
  });
}

const FILL = `MSET ${NAMES.map((name) => `${name} v`).join(' ')} => +OK`;

export default topic('scans', [
  scenario('scan-reaches-every-key', async (client) => {
    await expectWalk(client, 'SCAN #', []);
    await client.expect(FILL);
    await expectWalk(client, 'SCAN #', NAMES);
    await expectWalk(client, 'SCAN # COUNT 1000', NAMES);
  }),
  scenario('scan-filters-by-pattern-and-type', async (client) => {
    await client.expect(FILL, 'RPUSH m1x a => :1', 'RPUSH other a => :1');
    await expectWalk(client, 'SCAN # MATCH m1? COUNT 50', [...TEENS, 'm1x']);
    await expectWalk(client, 'SCAN # TYPE list COUNT 50', ['m1x', 'other']);
    await expectWalk(client, 'SCAN # COUNT 50 TYPE string MATCH m1?', TEENS);
  }),
  scenario('scan-misses-no-key-while-others-come-and-go', async (client) => {
    await client.expect(FILL);
    const [doomed, lasting] = [
      NAMES.filter((_, index) => index % 2 === 0),
      NAMES.filter((_, index) => index % 2 === 1),
    ];
    const seen = await walk(client, 'SCAN # COUNT 20', 1, async (page) => {
      if (page === 2) await client.expect(`DEL ${doomed.join(' ')} => :${doomed.length}`);
      if (page === 4) await client.expect(FILL.replaceAll(' m', ' n'));
    });
    expectEqual(
      lasting.filter((name) => !seen.includes(name)),
      [],
      'the keys that were there throughout and were missed',
    );
  }),
  scenario('empty-and-binary-names-are-listed', async (client) => {
    const [names, odd] = [['', '\x00\xff'], '"\\x00\\xff"'];
    await client.expect(`MSET "" v ${odd} v => +OK`);
    await expectWalk(client, 'SCAN #', names);
    expectEqual((await client.strings('KEYS *')).sort(), names, 'what KEYS gives');
    await client.expect(`SADD s "" ${odd} => :2`, `HSET h "" "" ${odd} "" => :2`, `ZADD z 1 "" 1 ${odd} => :2`);
    await expectWalk(client, 'SSCAN s #', names);
    await expectWalk(
      client,
      'HSCAN h #',
      names.map((name) => `${name} `),
      2,
    );
    await expectWalk(
      client,
      'ZSCAN z #',
      names.map((name) => `${name} 1`),
      2,
    );
  }),
  scenario('small-collections-are-scanned-and-filtered', async (client) => {
    await client.expect('SADD ints 1 12 -3 => :3', 'HSET h a 1 ab b b a => :3', 'ZADD z 1.5 a -inf ab 1e3 b => :3');
    await expectWalk(client, 'SSCAN ints # COUNT 1', ['1', '12', '-3']);
    await expectWalk(client, 'SSCAN ints # match 1*', ['1', '12']);
    await expectWalk(client, 'HSCAN h # MATCH a*', ['a 1', 'ab b'], 2);
    await expectWalk(client, 'HSCAN h # novalues MATCH ?', ['a', 'b']);
    await expectWalk(client, 'ZSCAN z # COUNT 1', ['a 1.5', 'ab -inf', 'b 1000'], 2);
    await expectWalk(client, 'ZSCAN z # MATCH *b', ['ab -inf', 'b 1000'], 2);
  }),
  scenario('scan-knows-every-type-and-glob', async (client) => {
    await client.expect('SET string v => +OK', 'RPUSH list a => :1', 'SADD set a => :1', 'HSET hash a 1 => :1');
    await client.expect('ZADD zset 1 a => :1', "XADD stream 1-1 a 1 => '1-1'");
    for (const type of ['string', 'list', 'set', 'hash', 'zset', 'stream'])
      for (const word of [type, type.toUpperCase()]) await expectWalk(client, `SCAN # TYPE ${word}`, [type]);
    await expectWalk(client, 'SCAN # MATCH set', ['set']);
    await expectWalk(client, 'SCAN # MATCH *s?t COUNT 1', ['set', 'zset']);
    await expectWalk(client, 'SCAN # MATCH [h-l]*[^h]', ['list']);
    await expectWalk(client, 'SCAN # MATCH s*t*r*', ['string', 'stream']);
    await expectWalk(client, 'SCAN # MATCH ""', []);
  }),
  scenario('listings-hold-only-the-living-keys-of-one-database', async (_, stage) => {
    const client = stage.session();
    await client.expect('SET elsewhere v => +OK', 'SELECT 1 => +OK', 'SET kept v => +OK', 'RPUSH emptied a => :1');
    await client.expect("LPOP emptied => 'a'", 'SET expired v PX 1 => +OK', 'SET clock v PX 1 => +OK');
    await client.eventually('GET clock => nil');
    await client.expect("KEYS * => ['kept']");
    await expectWalk(client, 'SCAN #', ['kept']);
    await client.expect(...Array<string>(8).fill("RANDOMKEY => 'kept'"));
  }),
  collectionScan('sscan-reaches-every-member', 'SSCAN', 'SADD', (member) => [member]),
  collectionScan('hscan-reaches-every-field', 'HSCAN', 'HSET', (field) => [field, field.slice(1)], 'NOVALUES'),
  collectionScan('zscan-reaches-every-member', 'ZSCAN', 'ZADD', (member) => [member, member.slice(1)], 'NOSCORES'),
]);

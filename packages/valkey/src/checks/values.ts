import { expectEqual, expectThat, topic } from '@recipkg-tests/core';
import { quoteWord } from '../resp/words.js';
import { dialogue, scenario } from '../server/scenario.js';

const KEY = '"k\\x00\\xff"';
const EVERY_BYTE = String.fromCharCode(...Array.from({ length: 256 }, (_, byte) => byte));

export default topic('values', [
  dialogue(
    'binary-keys-and-values-survive',
    `SET ${KEY} "a\\x00\\xff\\r\\nb" => +OK`,
    `GET ${KEY} => 'a\\x00\\xff\\x0d\\x0ab'`,
    'GET k => nil',
    'GET "k\\x00\\xfe" => nil',
    `HGET ${KEY} f => -WRONGTYPE`,
    `PEXPIRE ${KEY} 0 => :1`,
    `GET ${KEY} => nil`,
    `PTTL ${KEY} => :-2`,
    `HSET ${KEY} f 1 g 2 => :2`,
    `HGET ${KEY} g => '2'`,
  ),
  scenario('every-byte-survives-in-every-type', async (client) => {
    const word = quoteWord(EVERY_BYTE);
    await client.expect(`SET ${word} ${word} => +OK`, `RPUSH l ${word} => :1`, `SADD s ${word} => :1`);
    await client.expect(`HSET h ${word} ${word} => :1`, `ZADD z 1 ${word} => :1`);
    for (const line of [`MGET ${word}`, 'LRANGE l 0 -1', 'SMEMBERS s', 'HKEYS h', 'HVALS h', 'ZRANGE z 0 -1']) {
      expectEqual(await client.strings(line), [EVERY_BYTE], line.slice(0, 20));
    }
  }),
  scenario('automatic-stream-ids-follow-the-clock', async (client) => {
    let last = [0, 0];
    for (let entry = 0; entry < 20; entry += 1) {
      const before = Date.now();
      const id = await client.string(`XADD s * n ${entry}`);
      const [ms = NaN, sequence = NaN] = /^\d+-\d+$/.test(id) ? id.split('-').map(Number) : [];
      expectThat(ms >= before - 5 && ms <= Date.now() + 5, 'an id that starts with the present time', id);
      expectEqual(sequence, ms === last[0] ? (last[1] ?? 0) + 1 : 0, `the sequence of ${id}, after ${last.join('-')}`);
      last = [ms, sequence];
    }
  }),
  scenario('approximate-trimming-keeps-at-least-enough', async (client) => {
    for (let entry = 1; entry <= 250; entry += 1) await client.expect(`XADD s ${entry}-0 f v => '${entry}-0'`);
    const removed = await client.integer('XTRIM s MAXLEN ~ 60', 0, 190);
    await client.expect(`XLEN s => :${250 - removed}`, `XRANGE s - + COUNT 1 => [['${removed + 1}-0', ['f', 'v']]]`);
  }),
  scenario('approximate-trimming-stays-within-its-threshold-and-limit', async (client) => {
    let [first, last] = [1, 0];
    for (const limit of [1, 50, 150, 0])
      for (const trim of ['XTRIM s MAXLEN ~ 120', 'XTRIM s MINID ~ #', 'XADD s MAXLEN ~ 120', 'XADD s MINID ~ #']) {
        while (last - first < 330) await client.connection.call(['XADD', 's', `${(last += 1)}-0`, 'f', 'v'], 'XADD');
        const isAdd = trim.startsWith('XADD');
        last += Number(isAdd);
        const length = last - first + 1;
        const line = `${trim.replace('#', String(last - 119))} LIMIT ${limit}`;
        // Upstream trims whole nodes of 100 entries. Another server may trim any number that these bounds allow.
        const most = Math.min(limit || length, length - 120);
        if (isAdd) await client.expect(`${line} ${last}-0 f v => '${last}-0'`);
        const counted = isAdd ? undefined : await client.integer(line, 0, most);
        first += length - (await client.integer('XLEN s', length - (counted ?? most), length - (counted ?? 0)));
      }
    expectThat(first > 1, 'some entries are trimmed', 'none');
  }),
]);

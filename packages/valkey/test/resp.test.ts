import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sample } from '@recipkg-tests/core';
import { normalize } from '../src/resp/normalize.js';
import { RESP_LIMITS, RespError, RespParser } from '../src/resp/parser.js';
import { encode, render } from '../src/resp/reply.js';
import { joinWords, splitLine } from '../src/resp/words.js';

const SEED = 910;

const bytes = (fc) =>
  fc.string({
    unit: fc.oneof(
      fc.constantFrom(...'\r\n$*:+-01 \'"\\,];'),
      fc.nat(255).map((byte) => String.fromCharCode(byte)),
    ),
  });

const replies = (fc) =>
  fc.letrec((tie) => ({
    reply: fc.oneof(
      { maxDepth: 4 },
      fc.record({ type: fc.constantFrom('bulk', 'verbatim', 'bulk-error'), text: bytes(fc) }),
      fc.record({
        type: fc.constantFrom('status', 'error'),
        text: bytes(fc).map((text) => text.replace(/[\r\n]/g, '')),
      }),
      fc.record({ type: fc.constant('integer'), text: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String) }),
      fc.record({ type: fc.constantFrom('nil', 'nil-array', 'null') }),
      fc.record({ type: fc.constant('double'), text: fc.constantFrom('1', '-0.5', '1e+21', 'inf', '-inf', 'nan') }),
      fc.record({ type: fc.constant('boolean'), text: fc.constantFrom('t', 'f') }),
      fc.record({ type: fc.constant('big-number'), text: fc.bigInt().map(String) }),
      fc.record({
        type: fc.constantFrom('map', 'attributes'),
        items: fc.array(fc.tuple(tie('reply'), tie('reply')), { maxLength: 2 }).map((pairs) => pairs.flat()),
      }),
      fc.record({ type: fc.constantFrom('array', 'set', 'push'), items: fc.array(tie('reply'), { maxLength: 4 }) }),
    ),
  })).reply;

function parse(text, size = Infinity) {
  const [parser, read] = [new RespParser(), []];
  for (let at = 0; at < text.length; at += size) {
    parser.push(text.slice(at, at + size));
    for (let reply; (reply = parser.next());) read.push(reply);
  }
  return read;
}

test('any replies come back exactly, however the stream is cut', async () => {
  const cases = await sample(SEED, 1000, (fc) =>
    fc.tuple(fc.array(replies(fc), { maxLength: 4 }), fc.integer({ min: 1, max: 20 })),
  );
  for (const [sent, size] of cases)
    assert.equal(JSON.stringify(parse(sent.map(encode).join(''), size)), JSON.stringify(sent));
});

test('a damaged stream gives a RespError or just what it holds, however it is cut', async () => {
  const cases = await sample(SEED, 3000, (fc) => fc.tuple(replies(fc), fc.nat(), fc.nat(3), bytes(fc)));
  let refused = 0;
  for (const [reply, place, dropped, noise] of cases) {
    const whole = encode(reply);
    const text = whole.slice(0, place % whole.length) + noise + whole.slice((place % whole.length) + dropped);
    const [atOnce, byteByByte] = [Infinity, 1].map((size) => {
      try {
        return parse(text, size).map(encode).join('');
      } catch (error) {
        assert.ok(error instanceof RespError, JSON.stringify(text));
        return error;
      }
    });
    assert.deepEqual(byteByByte, atOnce);
    if (atOnce instanceof RespError) refused += 1;
    else assert.ok(text.startsWith(atOnce), JSON.stringify(text));
  }
  assert.ok(refused > 500 && refused < 2900, `${refused} refused`);
});

test('each limit admits its own size and refuses one more', () => {
  const { depth, elements, lineBytes, bytes: most } = RESP_LIMITS;
  for (const [make, limit, refusal] of [
    [(count) => `${'*1\r\n'.repeat(count)}:1\r\n`, depth, /nested more than 32/],
    [(count) => `*${count}\r\n${':1\r\n'.repeat(count)}`, elements, /250000 elements/],
    [(count) => `+${'x'.repeat(count - 2)}\r\n`, lineBytes, /64 KiB/],
    [(count) => `$${count - 13}\r\n${'x'.repeat(count - 13)}\r\n`, most, /16 MiB/],
  ]) {
    assert.equal(parse(make(limit), 65536).length, 1);
    assert.throws(() => parse(make(limit + 1), 65536), { message: refusal, overflow: true });
  }
});

test('replies that look alike are written apart', () => {
  const alike = parse(
    '+1\r\n:1\r\n$1\r\n1\r\n-1\r\n$-1\r\n*-1\r\n*0\r\n$0\r\n\r\n$3\r\nnil\r\n*1\r\n+a, +b\r\n*2\r\n+a\r\n+b\r\n' +
      '_\r\n,1\r\n(1\r\n=1\r\n1\r\n!1\r\n1\r\n%0\r\n~0\r\n>0\r\n|0\r\n#t\r\n',
  );
  assert.equal(new Set(alike.map((reply) => render(reply))).size, 21);
});

test('only unordered replies lose their order, and pairs stay together', () => {
  const [reply] = parse('*4\r\n+b\r\n+1\r\n+a\r\n+2\r\n');
  assert.equal(render(normalize(['HGETALL'], reply)), '[+a, +2, +b, +1]');
  assert.equal(render(normalize(['smembers'], reply)), '[+1, +2, +a, +b]');
  assert.equal(render(normalize(['LRANGE'], reply)), '[+b, +1, +a, +2]');
});

test('any words survive being written as a line', async () => {
  for (const words of await sample(SEED, 1000, (fc) => fc.array(bytes(fc))))
    assert.deepEqual(splitLine(joinWords(words)), words);
});

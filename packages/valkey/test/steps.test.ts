import assert from 'node:assert/strict';
import { test } from 'node:test';
import { normalize } from '../src/resp/normalize.js';
import { RespParser } from '../src/resp/parser.js';
import { render } from '../src/resp/reply.js';
import { parseStep, wordsOf } from '../src/transcripts/step.js';
import { expand, oneOf } from '../src/transcripts/templates.js';
import { viewed } from '../src/transcripts/views.js';

function reply(bytes) {
  const parser = new RespParser();
  parser.push(bytes);
  return parser.next();
}

const bulk = (text) => ({ type: 'bulk', text });
const view = (notes, value) => render(viewed(value, parseStep(`${notes} X`).views, new Map([['id', '7']])));

test('choices combine and nest, and a literal one keeps its braces and bars', () => {
  assert.deepEqual(expand('A {1|2} {|x}'), ['A 1', 'A 1 x', 'A 2', 'A 2 x']);
  assert.deepEqual([...new Set(expand('{a|{b|c}-d}'))], ['a', 'b-d', 'c-d']);
  assert.deepEqual(expand(`E ${oneOf('{1}', 'a|b')}`), ['E {1}', 'E a|b']);
});

test('a step from a script declares its keys, and an open bound is no note', () => {
  const words = wordsOf(parseStep('B: (script) ZRANGESTORE @a @b (1 2'));
  assert.deepEqual(words.slice(2), ['2', '@a', '@b', 'ZRANGESTORE', '@a', '@b', '(1', '2']);
});

test('maps and sets lose their order, and arrays and pushes keep it', () => {
  const written = (mark, count) => render(normalize(['X'], reply(`${mark}${count}\r\n:2\r\n:9\r\n:1\r\n:8\r\n`)));
  assert.deepEqual(
    [written('%', 2), written('~', 4), written('*', 4), written('>', 4)],
    ['{:1: :8, :2: :9}', '~[:1, :2, :8, :9]', '[:2, :9, :1, :8]', '>[:2, :9, :1, :8]'],
  );
});

test('a time to live may be short by the time that has passed, and by no more', () => {
  const seen = (name, value, passedMs, isOurs = true) =>
    render(normalize([name], reply(`:${value}\r\n`), { started: Date.now() - passedMs, isOurs }));
  assert.equal(seen('PTTL', 940_000, 0), ':940000');
  assert.equal(seen('PTTL', 940_000, 60_000), ':(about 1000 s)');
  assert.equal(seen('PTTL', 1_000_500, 0), ':1000500');
  assert.deepEqual(
    [seen('TTL', 1000, 0), seen('TTL', 1001, 0), seen('TTL', 970, 0)],
    [':(about 1000 s)', ':1001', ':970'],
  );
  const early = Date.now() + 985_000;
  assert.equal(seen('PEXPIRETIME', early, 0), `:${early}`);
  assert.equal(seen('PEXPIRETIME', early, 0, false), ':(about 1000 s from now)');
});

test('a view keeps the type of a reply, and says what is absent', () => {
  assert.equal(view('(fields a c)', bulk('# S\r\na:1\r\nb:2\r\n')), "'a:1 no c'");
  assert.equal(view('(fields a)', bulk('# S\na:1\n')), "'no a'");
  assert.equal(view('(fields id) (is id)', { type: 'verbatim', text: 'txt:id=7 fd=7\n' }), "='txt:id=$id\\x0a'");
  assert.equal(view('(fields a b)', reply('%1\r\n+a\r\n:1\r\n')), "{+a: :1, 'b': :(absent)}");
  assert.equal(view('(at 3) (type)', reply('-ERR no\r\n')), '-ERR');
  assert.throws(() => view('(nosuch)', bulk('')), /unknown note/);
});

test('the flag of a Unix socket does not tell two servers apart', () => {
  const flags = (text) => view('(fields flags)', bulk(`id=1 flags=${text} db=0\n`));
  assert.deepEqual([flags('U'), flags('PU')], [flags('N'), flags('P')]);
  assert.notEqual(flags('PU'), flags('U'));
});

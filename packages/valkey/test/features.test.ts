import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compare } from '../src/transcripts/compare.js';
import { featuresOf } from '../src/transcripts/features.js';

const SURFACE = new Set(['CLIENT TRACKING', 'CONFIG SET']);
const after = (earlier, line, mismatch) => featuresOf(line, SURFACE, { earlier, mismatch });
const integer = (text) => ({ type: 'integer', text });

test('a late reply belongs to what its own connection sent', () => {
  const earlier = ['B: (send) BLPOP @a 0', 'C: (send) BRPOP @a 0', 'LPUSH @a 1'];
  assert.deepEqual(
    ['B: (next)', '(next)', 'B: PING'].map((line) => after(earlier, line)),
    [['BLPOP'], [], ['PING']],
  );
});

test('a wrong reply within that of EXEC has its own shape, and belongs to the queued command', () => {
  const earlier = ['MULTI', 'INCR @a', 'B: PING', 'GET @b', 'DECR @a'];
  const items = [integer('1'), { type: 'nil-array' }, integer('0')];
  const mismatch = compare('[:1, nil, :0]', { type: 'array', items, ofQueue: true });
  assert.equal(mismatch.shape, 'nil-array for nil');
  assert.deepEqual(after(earlier, 'EXEC', mismatch), ['GET', 'GET in MULTI', 'EXEC']);
  assert.equal(compare('[:1, nil, :0]', { type: 'array', items }).shape, 'another array');
});

test('too many or too few replies are the fault of EXEC itself', () => {
  for (const items of [[integer('1')], ['1', '2', '3'].map(integer)]) {
    const mismatch = compare('[:1, :2]', { type: 'array', items, ofQueue: true });
    assert.deepEqual(after(['MULTI', 'INCR @a', 'INCR @a'], 'EXEC', mismatch), ['EXEC']);
  }
});

test('messages go by the command that invited them', () => {
  const earlier = ['B: psubscribe *', 'C: SUBSCRIBE @a', 'PUBLISH @a 1'];
  assert.deepEqual(after(earlier, 'B: (columns 2) (pushes)'), ['message to PSUBSCRIBE']);
});

test("a command's mode is that of its own connection, as it is now", () => {
  assert.deepEqual(after(['HELLO 3', 'MULTI', 'EXEC', 'B: MULTI'], 'GET @a'), ['GET', 'GET in RESP3']);
  assert.deepEqual(after(['HELLO 3', 'RESET'], 'GET @a'), ['GET']);
});

test('an option goes by its subcommand, and a value of a setting is no option', () => {
  assert.deepEqual(after([], 'CLIENT TRACKING ON'), ['CLIENT TRACKING', 'CLIENT', 'CLIENT TRACKING ON']);
  assert.deepEqual(after([], 'CONFIG SET notify-keyspace-events KA').slice(2), ['CONFIG SET notify-keyspace-events']);
});

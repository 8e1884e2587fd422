import assert from 'node:assert/strict';
import { test } from 'node:test';
import { at } from '../src/data/series.js';
import { compareResults } from '../src/promql/compare.js';
import { resultOf } from '../src/promql/result.js';
import { featuresOf } from '../src/promql/uses.js';
import { decodeWrite, encodeWrite } from '../src/remote-write.js';

const vector = (...series) => ({ type: 'vector', series });
const shapeOf = (expected, actual, manner = {}) => compareResults(expected, actual, manner)?.shape;
const between = (wanted, found, manner) =>
  shapeOf(vector(['{}', `@0 ${wanted}`]), vector(['{}', `@0 ${found}`]), manner);

test('the last digits of a float may differ, and a count or a time may not', () => {
  assert.equal(between('0.30000000000000004', '0.3'), undefined);
  assert.equal(between('0', '1.1e-16'), undefined);
  assert.equal(between('0.333333333333', '0.33333333'), 'other value');
  assert.equal(between('1699999800.001', '1699999800'), 'other value');
  assert.equal(between('NaN', '0'), 'a number for NaN');
  assert.equal(between('+Inf', 'Infinity'), 'other text for +Inf');
  assert.equal(between('1000', '1e3', { spelling: true }), 'another spelling of a number');
});

test('a difference of labels is named, and hides no difference of values', () => {
  const [a, b] = [
    ["{k='a'}", '@0 1'],
    ["{k='b'}", '@0 2'],
  ];
  assert.equal(shapeOf(vector(a), vector(["up{k='a'}", '@0 5'])), 'keeps the metric name; other value');
  assert.equal(shapeOf(vector(a, b), vector(b, a)), 'series order');
  assert.equal(shapeOf(vector(a, b), vector(a, a)), 'other labels');
  assert.equal(shapeOf(vector(a), vector(a, a)), 'more series');
});

test('a value that is no string is not the API', () => {
  const json = { status: 'success', data: { resultType: 'scalar', result: [0, 1] } };
  assert.equal(shapeOf({ type: 'scalar' }, resultOf({ status: 200, json }, false)), 'another envelope');
});

test('a query uses its functions and operators, and nothing inside a string', () => {
  assert.deepEqual(featuresOf('sum by (a) (rate(x{b="abs(1)"}[5m:])) / 2'), ['sum', 'by', 'rate', '/', 'subqueries']);
});

test('a write is read back as it was written, and other bytes are none', () => {
  const [{ labels, value }] = decodeWrite(encodeWrite([at('up', { b: '2', a: '1' }, [[0, -0.5]])])).samples;
  assert.deepEqual([labels, value], [['__name__=up', 'a=1', 'b=2'], -0.5]);
  assert.equal(decodeWrite(Buffer.from('no snappy')), undefined);
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { withOptionChanged, writeScript } from '../src/testing.js';

const show = writeScript(`printf '[%s]' "$@"`);
const seen = (change, ...args) => execFileSync(withOptionChanged(show, change), args, { encoding: 'utf8' });

test('a dropped option takes its value with it, and other arguments stay whole', () => {
  assert.equal(seen({ option: '-x' }, 'a b', '-x', '', '*'), '[a b][][*]');
  assert.equal(seen({ option: '--n', takesValue: true }, '--n', '1', 'a', '--n=2', '--no'), '[a][--no]');
});

test('an altered option keeps its place', () => {
  assert.equal(seen({ option: '--n', value: "it's" }, '--n=1', 'a'), "[--n][it's][a]");
});

test('a change beside another argument needs that argument', () => {
  assert.equal(seen({ option: '-x', beside: '-y' }, '-x', 'a'), '[-x][a]');
  assert.equal(seen({ option: '-x', beside: '-y' }, '-x', '-y'), '[-y]');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Steadier } from '../src/drivers/http/steady.js';

const api = { objects: { folder: { has: ['path'], fixedId: true } } };
const steadied = (json) => new Steadier(api, [['ABC', 'peer']]).reply({ status: 200, json }, { request: 'GET /' }).json;

test('an id that we know, or that is the same on every run, is no fresh symbol', () => {
  assert.deepEqual(steadied([{ id: 'ABC' }, { id: 'XYZ' }, { id: 'photos', path: '/' }]), [
    { id: '«peer»' },
    { id: '«id 1»' },
    { id: 'photos', path: '/' },
  ]);
});

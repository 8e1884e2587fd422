import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wholeSurface } from '@recipkg-tests/core/runner';
import { surfaceGaps } from '@recipkg-tests/core/testing';
import valkey from '../src/index.js';
import { usesOf } from '../src/transcripts/step.js';

test('every command and subcommand has a check or a reason', () => {
  assert.deepEqual(surfaceGaps(valkey), []);
});

test('at least 245 of the 257 commands are covered', () => {
  const commands = wholeSurface(valkey).missing.filter(({ name }) => !name.includes(' '));
  assert.ok(257 - commands.length >= 245, commands.map(({ name }) => name).join(' '));
});

test('an option is not taken for the subcommand of its name', () => {
  const surface = new Set(['CLIENT', 'CLIENT ID', 'CLIENT KILL']);
  assert.deepEqual(usesOf('B: (keep n) CLIENT KILL ID 7 SKIPME no', surface), [
    'CLIENT KILL',
    'CLIENT',
    'CLIENT SKIPME',
  ]);
});

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checksNotFailing } from '@recipkg-tests/core/testing';
import regex from '../src/index.js';

test('every check fails against a program that does nothing', async () => {
  assert.deepEqual(await checksNotFailing(regex, 'true'), []);
});

test('no recorded check is passed by rejecting every pattern, or by never matching', () => {
  const sections = readdirSync(regex.recordings).flatMap((name) =>
    readFileSync(new URL(name, regex.recordings), 'utf8').trim().split('\n## ').slice(1),
  );
  assert.ok(sections.length > 0);
  for (const [id, ...rows] of sections.map((section) => section.split('\n')))
    assert.ok(new Set(rows.map((row) => JSON.parse(row)[1].stdout)).size > 1, `${id} has only one reply`);
});

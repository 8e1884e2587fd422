import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { surfaceGaps } from '@recipkg-tests/core/testing';
import gitea from '../src/index.js';
import { OBJECTS } from '../src/objects.js';

test('every operation has a check or a reason', () => {
  assert.deepEqual(surfaceGaps(gitea), []);
});

function kindsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  const kind = Object.keys(OBJECTS).find((name) => OBJECTS[name].has.every((key) => key in value));
  return [kind, ...Object.values(value).flatMap(kindsIn)];
}

test('each kind of object has one quirk check of its fields, whose recording holds such an object', () => {
  const sections = readFileSync(new URL('fields.txt', gitea.recordings), 'utf8').split('\n## ');
  for (const kind of Object.keys(OBJECTS)) {
    const id = `fields/${kind}-has-no-other-fields`;
    assert.deepEqual(gitea.checks.find((check) => check.id === id)?.tags, ['quirk'], id);
    const [, , ...lines] = sections
      .find((section) => section.startsWith(`${id}\n`))
      .trim()
      .split('\n');
    const replies = lines.flatMap((line) => JSON.parse(line)).map(([, reply]) => reply.json);
    assert.ok(kindsIn(replies).includes(kind), id);
  }
});

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { surfaceGaps } from '@recipkg-tests/core/testing';
import gitea from '../src/index.js';
import { OBJECTS } from '../src/objects.js';
import { refusesInstead } from '../src/stumbles.js';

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

const sections = readdirSync(gitea.recordings)
  .filter((name) => name.endsWith('.txt'))
  .flatMap((name) => readFileSync(new URL(name, gitea.recordings), 'utf8').split('\n## ').slice(1));
const idsWith = (pattern) =>
  sections.filter((text) => pattern.test(text)).map((text) => text.slice(0, text.indexOf('\n')));

test('just the checks in which upstream gives a 500 are tagged any-refusal', () => {
  const tagged = gitea.checks.filter(({ tags = [] }) => tags.includes('any-refusal')).map(({ id }) => id);
  assert.deepEqual(tagged.sort(), idsWith(/\},\{"status":500/).sort());
});

test("only a refusal in Gitea's envelope stands in for a 500", () => {
  const json = { message: 'No such issue' };
  assert.ok(refusesInstead({ status: 500 }, { status: 404, json }));
  assert.ok(!refusesInstead({ status: 422 }, { status: 404, json }));
  assert.ok(!refusesInstead({ status: 500 }, { status: 404, text: '404 page not found' }));
  for (const status of [200, 401, 405, 501, 502]) assert.ok(!refusesInstead({ status: 500 }, { status, json }));
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describeStep } from '../src/drivers/http/conversation.js';
import { inputsOf, operationsOf, variantsOf } from '../src/index.js';

const document = {
  paths: {
    '/shelves/{shelf}/books': {
      get: { parameters: [{ in: 'query', name: 'sort' }] },
      post: { parameters: [{ in: 'body', schema: { $ref: '#/definitions/models.Book' } }] },
    },
    '/shelves/{shelf}/books/{id}': { delete: {} },
  },
  definitions: { 'models.Book': { properties: { title: {}, pages: {} } } },
};
const BOOKS = '/shelves/top/books';
const list = { as: 'ann', request: `GET ${BOOKS}` };
const add = { as: 'ann', request: `POST ${BOOKS}`, json: { title: 'Book {nth}' }, save: { book: 'id' } };
const remove = { step: { as: 'ann', request: `DELETE ${BOOKS}/{book}` }, prepare: [add] };

function lines(operation, kinds) {
  const scene = { name: 'shelf', steps: [], others: [undefined, 'ann', 'bob'], operations: [operation] };
  const { steps } = variantsOf(scene, new Set(operationsOf(document)), kinds);
  return steps.map((step) => `${step.setUp ? '+ ' : ''}${describeStep(step).replace(BOOKS, '~')}`);
}

test('each option is a request with a number of its own and a read-back, and a second time repeats the number', () => {
  assert.deepEqual(lines({ step: add, bodies: [{ pages: 3 }], readBack: [list] }, ['options', 'again']), [
    ...['ann: POST ~ {"title":"Book 100"}', 'ann: GET ~', 'ann: POST ~ {"title":"Book 100"}', 'ann: GET ~'],
    ...['ann: POST ~ {"title":"Book 101","pages":3}', 'ann: GET ~'],
  ]);
  assert.deepEqual(lines({ step: list, queries: ['sort=up'] }, ['options', 'again']), [
    'ann: GET ~',
    'ann: GET ~?sort=up',
  ]);
});

test('each other role meets a thing that is freshly made', () => {
  assert.deepEqual(lines(remove, ['roles']).slice(2), [
    ...['+ ann: POST ~ {"title":"Book 101"}', 'DELETE ~/{book}'],
    ...['+ ann: POST ~ {"title":"Book 102"}', 'bob: DELETE ~/{book}'],
  ]);
});

test('each parameter of the path is absent in turn', () => {
  assert.deepEqual(lines(remove, ['absent']).slice(3), [
    'ann: DELETE /shelves/987654/books/{book}',
    'ann: DELETE ~/987654',
  ]);
  assert.throws(() => lines({ step: { request: 'GET /nowhere' } }, ['absent']), /no operation of the recorded surface/);
});

test('a body is cut short, empty, in a list, without each field, and with each type wrong', () => {
  const bodies = lines({ step: { ...add, json: { title: 'A' } }, bodies: [{ pages: 3 }] }, ['malformed']).slice(1);
  assert.deepEqual(
    bodies.map((line) => line.split(' ').at(-1)),
    ['"{\\"cut"', '""', '[{"title":"A"}]', '{}', '{"title":"A","pages":"seven"}', '{"title":7}'],
  );
});

test('the inputs of a description are named as steps use them', () => {
  assert.deepEqual(inputsOf(document), [
    'GET /shelves/{shelf}/books ?sort',
    'POST /shelves/{shelf}/books with title',
    'POST /shelves/{shelf}/books with pages',
  ]);
});

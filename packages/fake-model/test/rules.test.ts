import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, defineTarget, expectEqual, HttpClient } from '@recipkg-tests/core';
import { paste, runWith } from '@recipkg-tests/core/testing';
import { awaitRequests, startScriptedModel } from '../src/index.js';

test('rules answer alike in a run and in its pasted repro', async () => {
  const asks = check('model/asks', async (context) => {
    const model = await startScriptedModel(context, [
      { model: 'refused', reply: { status: 401 } },
      { text: "it's bad", once: true, reply: { status: 400 } },
    ]);
    const http = new HttpClient(context, model.port);
    for (const [name, status] of [
      ['refused', 401],
      ['chat', 400],
      ['chat', 200],
      ['refused', 401],
    ]) {
      const messages = [{ role: 'user', content: "So it's bad" }];
      (await http.post('/v1/chat/completions', { model: name, messages })).expect(status);
    }
    await awaitRequests(context, model, 4);
    expectEqual(model.requests.length, 0, 'a count that is wrong on purpose');
  });
  const target = defineTarget({ id: 'toy', programs: { toy: { variable: 'RECIPKG_TEST_TOY' } }, checks: [asks] });
  const [{ failures }] = await runWith(target, { RECIPKG_TEST_TOY: 'true' });
  assert.equal(failures[0].actual, '4');
  const { stdout, stderr, statuses } = paste(failures[0].repro);
  assert.deepEqual(statuses, [401, 400, 200, 401], stderr);
  assert.match(stdout, /^model request 4: /m);
});

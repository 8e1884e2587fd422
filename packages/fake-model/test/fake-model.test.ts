import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startFakeModel } from '../src/index.js';

async function start(t, script?) {
  const model = await startFakeModel({ defer: (cleanUp) => t.after(cleanUp) }, { script });
  const post = (body, path = '/chat/completions') =>
    fetch(model.baseUrl + path, { method: 'POST', headers: { Authorization: 'Bearer dummy' }, body });
  const ask = (fields = {}) =>
    post(JSON.stringify({ model: 'm', messages: [{ role: 'user', content: 'hi' }], ...fields }));
  return { model, post, ask };
}

async function choicesOf(response) {
  assert.equal(response.headers.get('content-type'), 'text/event-stream');
  const events = (await response.text()).trimEnd().split('\n\n');
  assert.equal(events.pop(), 'data: [DONE]');
  return events.map((event) => JSON.parse(event.replace(/^data: /, '')).choices[0]);
}

test('the same question gets a new text each time, and the record has both', async (t) => {
  const { model, ask } = await start(t);
  const texts = [await (await ask()).json(), await (await ask()).json()].map((r) => r.choices[0].message.content);
  assert.notEqual(texts[0], texts[1]);
  assert.deepEqual(
    model.requests.map(({ number, reply }) => [number, reply]),
    texts.map((text, index) => [index + 1, { text }]),
  );
});

test('the script sees the key, the tools, and messages of every form', async (t) => {
  let seen;
  const { ask } = await start(t, (request) => ((seen = request), { text: 'ok' }));
  await ask({
    temperature: 0,
    tools: [{ type: 'function', function: { name: 'run' } }],
    messages: [
      { role: 'user', content: [{ type: 'text', text: 'a' }, { type: 'image_url' }, { type: 'text', text: 'b' }] },
      { role: 'assistant', content: null, tool_calls: [{ id: 'c', function: { name: 'run', arguments: '{}' } }] },
      { role: 'tool', content: 'done', tool_call_id: 'c' },
    ],
  });
  assert.deepEqual([seen.apiKey, seen.tools, seen.text, seen.body.temperature], ['dummy', ['run'], 'a\nb\n\ndone', 0]);
  assert.deepEqual(seen.messages[1].toolCalls, [{ id: 'c', name: 'run', arguments: '{}' }]);
  assert.equal(seen.messages[2].toolCallId, 'c');
});

test('a streamed text comes in pieces that split no character', async (t) => {
  const { ask } = await start(t, () => ({ text: 'a🦀b' }));
  const choices = await choicesOf(await ask({ stream: true }));
  assert.deepEqual(
    choices.flatMap(({ delta }) => delta.content ?? []),
    ['a🦀', 'b'],
  );
  assert.equal(choices.at(-1).finish_reason, 'stop');
});

test('tool calls come plain or streamed, each with its own id', async (t) => {
  const toolCalls = [
    { name: 'run', arguments: { command: 'pwd' } },
    { name: 'broken', arguments: '{"a' },
  ];
  const { ask } = await start(t, async () => ({ toolCalls }));
  const [plain] = (await (await ask()).json()).choices;
  assert.equal(plain.finish_reason, 'tool_calls');
  assert.deepEqual(
    plain.message.tool_calls.map((call) => call.function),
    [{ name: 'run', arguments: '{"command":"pwd"}' }, toolCalls[1]],
  );

  const choices = await choicesOf(await ask({ stream: true }));
  const pieces = choices.flatMap(({ delta }) => delta.tool_calls ?? []);
  const joined = (index) =>
    pieces
      .filter((piece) => piece.index === index)
      .map((piece) => piece.function.arguments)
      .join('');
  assert.deepEqual([joined(0), joined(1), choices.at(-1).finish_reason], ['{"command":"pwd"}', '{"a', 'tool_calls']);
  assert.equal(new Set([...plain.message.tool_calls, ...pieces].flatMap(({ id }) => id ?? [])).size, 4);
});

test('a 401 has an OpenAI error object, even when a stream was asked for', async (t) => {
  const { model, ask } = await start(t, () => ({ status: 401, message: 'no' }));
  const response = await ask({ stream: true });
  assert.equal(response.status, 401);
  assert.deepEqual((await response.json()).error, {
    message: 'no',
    type: 'invalid_request_error',
    param: null,
    code: 'invalid_api_key',
  });
  assert.equal(model.requests.length, 1);
});

test('an unknown route, a malformed body and a script that throws are answered and listed', async (t) => {
  const { model, post, ask } = await start(t, () => assert.fail('no such mode'));
  const responses = [await post('{}', '/responses'), await post('{'), await ask({ messages: 1 }), await ask()];
  assert.deepEqual(
    responses.map(({ status }) => status),
    [404, 400, 400, 500],
  );
  assert.equal(model.requests.length, 1);
  assert.match(model.problems.join('|'), /\/v1\/responses.*\|.*JSON.*\|.*messages.*\|.*no such mode/s);
});

test('a reply that is held back does not keep the model from closing', async () => {
  let close, arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  const model = await startFakeModel(
    { defer: (cleanUp) => (close = cleanUp) },
    { script: () => (arrive(), new Promise(() => {})) },
  );
  const body = JSON.stringify({ model: 'm', messages: [] });
  const refused = assert.rejects(fetch(`${model.baseUrl}/chat/completions`, { method: 'POST', body }));
  await arrived;
  assert.equal(model.requests[0].reply, undefined);
  await close();
  await refused;
});

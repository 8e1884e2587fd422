import type { ServerResponse } from 'node:http';
import type { ModelRequest } from './request.js';

export interface ToolCall {
  name: string;
  /** A string is sent as it is, so it can be malformed JSON. */
  arguments: Record<string, unknown> | string;
}

export interface Completion {
  text?: string;
  toolCalls?: ToolCall[];
}

/** An HTTP failure with an OpenAI `error` object. */
export interface Refusal {
  status: number;
  message?: string;
}

export type Reply = Completion | Refusal;

const USAGE = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}

export function sendRefusal(response: ServerResponse, { status, message }: Refusal): void {
  const badKey = status === 401;
  sendJson(response, status, {
    error: {
      message: message ?? (badKey ? 'Incorrect API key provided.' : `The fake model answers HTTP ${status}.`),
      type: status >= 500 ? 'server_error' : 'invalid_request_error',
      param: null,
      code: badKey ? 'invalid_api_key' : null,
    },
  });
}

/** Two pieces, so that a client which keeps only one delta shows. */
function halves(text: string): [string, string] {
  const codePoints = Array.from(text);
  const middle = Math.ceil(codePoints.length / 2);
  return [codePoints.slice(0, middle).join(''), codePoints.slice(middle).join('')];
}

export function sendCompletion(response: ServerResponse, request: ModelRequest, completion: Completion): void {
  const { text, toolCalls = [] } = completion;
  const calls = toolCalls.map(({ name, arguments: given }, index) => ({
    id: `call_${request.number}_${index}`,
    type: 'function',
    function: { name, arguments: typeof given === 'string' ? given : JSON.stringify(given) },
  }));
  const head = { id: `chatcmpl-${request.number}`, created: Math.floor(Date.now() / 1000), model: request.model };
  const finishReason = calls.length > 0 ? 'tool_calls' : 'stop';

  if (!request.stream) {
    const message = { role: 'assistant', content: text ?? null, ...(calls.length > 0 && { tool_calls: calls }) };
    const choices = [{ index: 0, message, finish_reason: finishReason }];
    sendJson(response, 200, { ...head, object: 'chat.completion', choices, usage: USAGE });
    return;
  }

  const deltas = [
    { role: 'assistant' },
    ...(text === undefined ? [] : halves(text).map((content) => ({ content }))),
    ...calls.flatMap((call, index) => {
      const [first, rest] = halves(call.function.arguments);
      return [
        { tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: first } }] },
        { tool_calls: [{ index, function: { arguments: rest } }] },
      ];
    }),
  ];
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: finishReason }], usage: USAGE },
  ];
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-cache' });
  for (const chunk of chunks) {
    response.write(`data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk })}\n\n`);
  }
  response.end('data: [DONE]\n\n');
}

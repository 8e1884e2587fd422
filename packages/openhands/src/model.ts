import { expectEqual, type Scope } from '@recipkg-tests/core';
import { startScriptedModel, type Exchange, type FakeModel, type Reply } from '@recipkg-tests/fake-model';

export const MODEL_NAME = 'openai/gpt-4o-mini';
export const MODEL_KEY = 'dummy-model-key-7f3a';
/** LiteLLM tells a bad key from a bad request by these words, and not by the status. */
export const PROVIDER_TEXT = 'Incorrect API key provided';
export const UNAUTHORIZED: Reply = { status: 401, message: `${PROVIDER_TEXT}: ${MODEL_KEY}` };

export function calls(name: string, args: Record<string, unknown>): Reply {
  return { toolCalls: [{ name, arguments: args }] };
}

/** A model for one conversation. It gives `replies` in order, then unique texts. `never` leaves a request hanging. */
export function startModel(scope: Scope, ...replies: (Reply | 'never')[]): Promise<FakeModel> {
  return startScriptedModel(
    scope,
    replies.map((reply) => ({ reply, once: true })),
  );
}

/** The SDK's settings for it. The default of five retries would wait for minutes. */
export function llmFor({ baseUrl }: FakeModel): object {
  return { model: MODEL_NAME, base_url: baseUrl, api_key: MODEL_KEY, usage_id: 'agent', num_retries: 0 };
}

export function expectRequests(model: FakeModel, count: number): void {
  expectEqual(model.requests.length, count, 'the number of model requests');
}

/** The last request, which must be the `count`th. */
export function lastRequest(model: FakeModel, count: number): Exchange {
  expectRequests(model, count);
  return model.requests[count - 1] as Exchange;
}

export function toolResults({ messages }: Exchange): string[] {
  return messages.filter(({ role }) => role === 'tool').map(({ text }) => text);
}

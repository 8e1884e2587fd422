import { randomBytes } from 'node:crypto';
import { expectEqual, expectThat, type Scope } from '@recipkg-tests/core';
import { startScriptedModel, type Exchange, type FakeModel } from '@recipkg-tests/fake-model';

export type Model = FakeModel;

export const API_KEY = 'dummy-model-key';
export const MODEL = { provider: 'fake', id: 'fake-chat' };
/** Always answers 401. It has a provider of its own, as OpenClaw then suspends that provider for a minute. */
export const REFUSED_MODEL = { provider: 'refused', id: 'refused-chat' };
/** The first request that holds this word of a question gets a 400. */
export const REJECT_ONCE = 'unanswerable';

export function startModel(scope: Scope): Promise<Model> {
  return startScriptedModel(scope, [
    { model: REFUSED_MODEL.id, reply: { status: 401 } },
    { text: REJECT_ONCE, once: true, reply: { status: 400 } },
  ]);
}

/** Checks share a gateway and a model, so each finds its own requests by a text that no other uses. */
export function unique(label: string): string {
  return `${label}-${randomBytes(4).toString('hex')}`;
}

export function requestsWith(model: Model, question: string): Exchange[] {
  return model.requests.filter(({ text }) => text.includes(question));
}

/** The request that first put this question to the model. */
export function requestFor(model: Model, question: string): Exchange {
  const [request] = requestsWith(model, question);
  expectThat(request !== undefined, `a model request that holds ${JSON.stringify(question)}`, {
    requestsThatHoldIt: 0,
    malformedRequests: model.problems.slice(0, 3),
  });
  return request;
}

/**
 * Each occurrence of `texts` in a request, in order, as "role: text". OpenClaw decorates questions and adds messages
 * of its own, so whole messages cannot be compared.
 */
export function occurrences({ messages }: Exchange, texts: string[]): string[] {
  return messages.flatMap(({ role, text: content }) =>
    texts
      .toSorted((left, right) => content.indexOf(left) - content.indexOf(right))
      .flatMap((text) => Array<string>(content.split(text).length - 1).fill(`${role}: ${text}`)),
  );
}

/** What a session that asked these questions holds, as "role: text". */
export function dialogue(model: Model, questions: string[]): string[] {
  return questions.flatMap((question) => [`user: ${question}`, `assistant: ${requestFor(model, question).uniqueText}`]);
}

/** The questions, and the replies that the model gave to them. */
export function textsOf(model: Model, questions: string[]): string[] {
  return questions.flatMap((question) => [question, requestFor(model, question).uniqueText]);
}

/** Requires the request for `question` to hold each earlier turn once, in order, and then the question. */
export function expectContext(model: Model, earlier: string[], question: string): void {
  expectEqual(
    occurrences(requestFor(model, question), [...textsOf(model, earlier), question]),
    [...dialogue(model, earlier), `user: ${question}`],
    'the conversation in the model request',
  );
}

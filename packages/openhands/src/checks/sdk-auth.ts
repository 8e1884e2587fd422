import { check, expectEqual, expectFields, topic, type Check, type Scope } from '@recipkg-tests/core';
import { ofKind, outline, type AgentEvent } from '../events.js';
import { expectText } from '../expect-text.js';
import { expectRequests, lastRequest, MODEL_KEY, PROVIDER_TEXT, toolResults, UNAUTHORIZED } from '../model.js';
import type { Conversation } from '../python/conversation.js';
import { askToBook, BOOKED, BOOKS, expectBookings } from '../python/ledger.js';

/** The model answers 401 after it has had the tool run `bookings` times. */
async function turnedAway(scope: Scope, bookings: 0 | 1): Promise<Conversation> {
  const conversation = await askToBook(scope, bookings === 0 ? [UNAUTHORIZED] : [BOOKS, UNAUTHORIZED]);
  await conversation.runTo('error');
  return conversation;
}

function errorEvents({ state }: Conversation): AgentEvent[] {
  return ofKind(state.events, 'ConversationErrorEvent');
}

function checksFor(when: string, bookings: 0 | 1): Check[] {
  return [
    check(`a-401-${when}-ends-the-run`, async (context) => {
      const { state, model } = await turnedAway(context, bookings);
      expectFields(state.raised, { type: 'ConversationRunError', cause: 'LLMAuthenticationError' }, 'what was raised');
      expectRequests(model, bookings + 1);
      expectBookings(context, bookings);
    }),
    check(`a-401-${when}-stores-one-error-without-the-key`, async (context) => {
      const errors = errorEvents(await turnedAway(context, bookings));
      expectFields(errors, [{ code: 'LLMAuthenticationError', detail: /\S/ }], 'the error events');
      expectText(JSON.stringify(errors), { lacks: [MODEL_KEY, PROVIDER_TEXT] }, 'the error event');
    }),
    check(`a-401-${when}-is-recovered-from-after-reopening`, async (context) => {
      const first = await turnedAway(context, bookings);
      const before = outline(first.state.events);
      const reopened = await first.reopen();
      expectEqual([reopened.state.status, outline(reopened.state.events)], ['error', before], 'what was restored');
      const { events } = await reopened.runTo('finished');
      expectEqual(outline(events), [...before, 'MessageEvent from agent'], 'the events after another run');
      const results = toolResults(lastRequest(first.model, bookings + 2));
      expectEqual(results, bookings === 0 ? [] : [BOOKED], 'the tool results sent to the model');
      expectBookings(context, bookings);
    }),
  ];
}

export default topic(
  'sdk-auth',
  [
    ...checksFor('at-once', 0),
    ...checksFor('after-a-tool', 1),
    check(
      'the-error-says-the-key-is-invalid-or-expired',
      async (context) => {
        expectFields(errorEvents(await turnedAway(context, 0)), [{ detail: /invalid or has expired/ }], 'the errors');
      },
      { tags: ['wording'] },
    ),
  ],
  { needs: ['sdk'] },
);

import { check, expectEqual, expectFields, topic, type Check, type Scope } from '@recipkg-tests/core';
import { outline, transcript } from '../events.js';
import { expectCounts, expectText } from '../expect-text.js';
import { calls, expectRequests, lastRequest, MODEL_KEY, toolResults } from '../model.js';
import type { Conversation } from '../python/conversation.js';
import { expectOnlyLoopback, sdkDriver } from '../python/driver.js';
import { askToBook, BOOKED, BOOKS, expectBookings, QUESTION } from '../python/ledger.js';

const UNTIL_THE_CALL = ['SystemPromptEvent from agent', 'MessageEvent from user', 'ActionEvent from agent: ledger'];
const OBSERVED = 'ObservationEvent from environment: ledger';
const REASON = 'not on a Sunday';

type Story = (scope: Scope) => Promise<Conversation>;

async function finish(conversation: Conversation): Promise<Conversation> {
  await conversation.runTo('finished');
  return conversation;
}

const validCall: Story = async (scope) => finish(await askToBook(scope, [BOOKS]));
const invalidCall: Story = async (scope) => finish(await askToBook(scope, [calls('ledger', {})]));
const pendingCall: Story = async (scope) => {
  const conversation = await askToBook(scope, [BOOKS], true);
  await conversation.runTo('waiting_for_confirmation');
  return conversation;
};
const approvedCall: Story = async (scope) => finish(await pendingCall(scope));
const rejectedCall: Story = async (scope) => {
  const conversation = await pendingCall(scope);
  await conversation.reject(REASON);
  return finish(conversation);
};

/** Gives what the model was told of its call. */
function expectOneCall({ state, model }: Conversation, result: string): string {
  expectEqual(outline(state.events), [...UNTIL_THE_CALL, result, 'MessageEvent from agent'], 'the events');
  const second = lastRequest(model, 2);
  expectEqual(transcript(state.events), [`user: ${QUESTION}`, `agent: ${second.uniqueText}`], 'the messages');
  const answered = second.messages.flatMap(({ toolCallId }) => toolCallId ?? []);
  const made = second.messages.flatMap(({ toolCalls }) => toolCalls.map(({ id }) => id));
  expectEqual([answered.length, answered], [1, made], 'the number and ids of the calls that were answered');
  return toolResults(second).join();
}

function restores(name: string, story: Story, bookings: 0 | 1): Check {
  return check(`${name}-is-restored-and-continued`, async (context) => {
    const first = await story(context);
    const { id, events } = first.state;
    const reopened = await first.reopen();
    expectFields(reopened.state, { id, status: 'finished', events }, 'the restored conversation');
    await reopened.send('And the tip?');
    const { events: later } = await reopened.runTo('finished');
    const third = lastRequest(first.model, 3);
    const added = later.slice(events.length);
    expectEqual(outline(added), ['MessageEvent from user', 'MessageEvent from agent'], 'the new events');
    expectEqual(transcript(added), ['user: And the tip?', `agent: ${third.uniqueText}`], 'the new messages');
    const earlierReply = first.model.requests[1]?.uniqueText ?? '';
    expectCounts(third.text, { [QUESTION]: 1, [earlierReply]: 1, 'And the tip?': 1 }, 'the third model request');
    expectBookings(context, bookings);
  });
}

export default topic(
  'sdk-tools',
  [
    check('a-valid-call-runs-the-tool', async (context) => {
      expectEqual(expectOneCall(await validCall(context), OBSERVED), BOOKED, 'the result sent to the model');
      expectBookings(context, 1);
    }),
    check('the-model-is-offered-the-tool', async (context) => {
      const [first] = (await validCall(context)).model.requests;
      expectFields(first, { apiKey: MODEL_KEY, model: 'gpt-4o-mini' }, 'the first model request');
      const offered = (first?.body.tools as unknown[] | undefined)?.[first?.tools.indexOf('ledger') ?? 0];
      const parameters = { properties: { entry: { type: 'string' } }, required: ['entry'] };
      const wanted = { name: 'ledger', description: 'Adds an entry to the ledger.', parameters };
      expectFields(offered, { type: 'function', function: wanted }, 'the tool on offer');
    }),
    check('a-missing-argument-is-an-agent-error', async (context) => {
      const told = expectOneCall(await invalidCall(context), 'AgentErrorEvent from agent: ledger');
      expectText(told, { has: ['entry'] }, 'the error sent to the model');
      expectBookings(context, 0);
    }),
    check('always-confirm-stops-before-the-tool', async (context) => {
      const { state, model } = await pendingCall(context);
      expectEqual(outline(state.events), UNTIL_THE_CALL, 'the events');
      expectRequests(model, 1);
      expectBookings(context, 0);
    }),
    check('running-again-approves-the-call', async (context) => {
      expectEqual(expectOneCall(await approvedCall(context), OBSERVED), BOOKED, 'the result sent to the model');
      expectBookings(context, 1);
    }),
    check('a-rejected-call-never-runs', async (context) => {
      const told = expectOneCall(await rejectedCall(context), 'UserRejectObservation from environment: ledger');
      expectText(told, { has: [REASON] }, 'the rejection sent to the model');
      expectBookings(context, 0);
    }),
    // The recipe leaves open what the model is told in these two cases.
    check('an-invalid-call-is-recorded-and-runs-nothing', async (context) => {
      expectOneCall(await invalidCall(context), 'AgentErrorEvent from agent: ledger');
      expectBookings(context, 0);
    }),
    check('a-rejection-is-recorded-and-runs-nothing', async (context) => {
      expectOneCall(await rejectedCall(context), 'UserRejectObservation from environment: ledger');
      expectBookings(context, 0);
    }),
    check('a-run-stays-on-loopback', async (context) => {
      await validCall(context);
      await expectOnlyLoopback(context, sdkDriver);
    }),
    restores('a-valid-call', validCall, 1),
    restores('an-invalid-call', invalidCall, 0),
    restores('an-approved-call', approvedCall, 1),
    restores('a-rejected-call', rejectedCall, 0),
    check('a-pending-call-is-restored-and-approved', async (context) => {
      const reopened = await (await pendingCall(context)).reopen();
      expectEqual(reopened.state.status, 'waiting_for_confirmation', 'the restored status');
      expectBookings(context, 0);
      const { events } = await reopened.runTo('finished');
      // Upstream then sends the model the tool's result without its call, so that request is not compared.
      expectEqual(outline(events), [...UNTIL_THE_CALL, OBSERVED, 'MessageEvent from agent'], 'the events');
      expectBookings(context, 1);
    }),
  ],
  { needs: ['sdk'] },
);

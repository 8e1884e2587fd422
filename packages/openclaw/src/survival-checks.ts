import { check, expectEqual, type Check, type Fixture } from '@recipkg-tests/core';
import type { Resumed, Revived } from './life.js';
import { dialogue, expectContext, requestFor } from './model.js';
import { sessionIdOf } from './protocol.js';

/** What must outlive the gateway's process, however it ended. */
export function survivalChecks(revived: Fixture<Revived>, resumed: Fixture<Resumed>): Check[] {
  return [
    check('keeps-the-session-id', async (context) => {
      const { before, after } = await context.use(revived);
      expectEqual(after.sessionId, sessionIdOf(before), 'the sessionId after the new start');
    }),
    check('keeps-the-history', async (context) => {
      const { gateway, questions, after } = await context.use(revived);
      expectEqual(after.messages, dialogue(gateway.model, questions), 'the history after the new start');
    }),
    check('next-turn-sends-all-earlier-turns', async (context) => {
      const { gateway, questions, question, reply } = await context.use(resumed);
      expectContext(gateway.model, questions, question);
      expectEqual(reply, [requestFor(gateway.model, question).uniqueText], 'the reply');
    }),
  ];
}

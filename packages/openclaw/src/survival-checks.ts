import { check, expectEqual, type Check } from '@recipkg-tests/core';
import type { Life } from './life.js';
import { dialogue, expectContext, requestFor } from './model.js';
import { sessionIdOf } from './protocol.js';

/** What must outlive the gateway's process, however it ended. */
export function survivalChecks({ revived, resumed }: Life): Check[] {
  return [
    check('keeps-the-session-id', async (context) => {
      const { before, after } = await context.use(revived);
      expectEqual(after.sessionId, sessionIdOf(before), 'the sessionId after the new start');
    }),
    check('keeps-the-history', async (context) => {
      const { model, questions, after } = await context.use(revived);
      expectEqual(after.messages, dialogue(model, questions), 'the history after the new start');
    }),
    check('next-turn-sends-all-earlier-turns', async (context) => {
      const { model, questions, question, reply } = await context.use(resumed);
      expectContext(model, questions, question);
      expectEqual(reply, [requestFor(model, question).uniqueText], 'the reply');
    }),
  ];
}

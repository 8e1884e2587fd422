// The recipe names few fields of these replies, so texts are looked for wherever they stand.
import {
  check,
  expectEqual,
  expectFields,
  expectShape,
  expectThat,
  topic,
  z,
  type LaunchResult,
} from '@recipkg-tests/core';
import { printed } from '../cli.js';
import { expectContext, requestFor, textsOf } from '../model.js';
import { health, history, historyAfterRestart, SKILL_COPIES, turns, type Turns } from '../sample.js';

const healthSchema = z.object({ channels: z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]) });
const SESSION_ID = /"session_?id":("[^"]+"|\d+)/i;

const historyText = (result: LaunchResult): string => JSON.stringify(printed(result, 0, 'gateway call chat.history'));

/** Those of the questions and replies that a history holds, in its order. */
function textsIn(result: LaunchResult, { model, questions }: Turns): string[] {
  const all = historyText(result);
  const held = textsOf(model, questions).filter((text) => all.includes(text));
  return held.sort((left, right) => all.indexOf(left) - all.indexOf(right));
}

function sessionIdIn(result: LaunchResult): string {
  const all = historyText(result);
  const id = SESSION_ID.exec(all)?.[1];
  expectThat(id !== undefined, 'a history with a sessionId', all);
  return id;
}

export default topic('recipe', [
  check('health-succeeds-with-no-channels', async (context) => {
    const report = printed(await context.use(health), 0, 'gateway call health');
    expectEqual(Object.keys(expectShape(report, healthSchema, 'the health report').channels), [], 'the channels');
  }),
  check('each-turn-is-ok-and-prints-the-reply', async (context) => {
    const { model, questions, results } = await context.use(turns);
    for (const [index, result] of results.entries()) {
      const output = printed(result, 0, 'agent');
      expectFields(output, { status: 'ok' }, 'the output of agent');
      const reply = requestFor(model, questions[index] ?? '').uniqueText;
      expectThat(JSON.stringify(output).includes(reply), `an output that holds the reply ${reply}`, output);
    }
  }),
  check('the-second-turn-sends-the-first', async (context) => {
    const { model, questions } = await context.use(turns);
    expectContext(model, [questions[0]], questions[1]);
  }),
  check('the-highest-skill-of-a-name-reaches-the-model', async (context) => {
    const { model, questions } = await context.use(turns);
    const { text } = requestFor(model, questions[0]);
    expectEqual(
      Object.keys(SKILL_COPIES).filter((mark) => text.includes(mark)),
      ['knots-of-the-workspace', 'weaving-of-the-project'],
      'the copies of the skills in the model request',
    );
  }),
  check('the-history-has-both-turns-in-order', async (context) => {
    const taken = await context.use(turns);
    const wanted = textsOf(taken.model, taken.questions);
    expectEqual(textsIn(await context.use(history), taken), wanted, 'the texts in the history');
  }),
  check('the-session-outlasts-a-restart', async (context) => {
    const [taken, before] = [await context.use(turns), await context.use(history)];
    const kept = textsIn(before, taken);
    expectThat(kept.length > 0, 'a history with the turns, before the restart', historyText(before));
    const after = await context.use(historyAfterRestart);
    expectEqual(textsIn(after, taken), kept, 'the texts in the history after the restart');
    expectEqual(sessionIdIn(after), sessionIdIn(before), 'the id of the session after the restart');
  }),
]);

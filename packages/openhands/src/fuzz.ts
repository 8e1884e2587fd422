import { conversationFuzzer, type Fuzzer, type Operation } from '@recipkg-tests/core';
import { API } from './driver.js';
import { ALL, CHAT, create, ended, events, message, modelAnswers, prepare, read, say, send } from './rest/steps.js';

const FILTERS = [
  'source=user',
  'source=agent',
  'body=tide',
  'kind=MessageEvent',
  'kind=SystemPromptEvent',
  'timestamp__lt=2020-01-01T00:00:00',
];
const others = [undefined, 'wrong_key', 'bearer', 'user', 'user'];

const READS_AND_EDITS: Operation[] = [
  { step: read },
  { step: events(), queries: [...FILTERS, 'sort_order=TIMESTAMP_DESC', 'source=user&limit=1', 'limit=0'] },
  { step: send(`GET ${CHAT}/events/count?kind=MessageEvent`), queries: FILTERS.slice(0, 3) },
  { step: send(`GET ${CHAT}/agent_final_response`) },
  {
    step: send(`PATCH ${CHAT}`, { title: 'Leg {nth}' }),
    bodies: [{ title: '' }, { title: null }, { tags: { leg: '{nth}' } }, { tags: {} }],
    readBack: [read],
  },
  { step: send(`POST ${CHAT}/pause`), readBack: [read] },
  {
    step: create({}, 'spare'),
    bodies: [{ max_iterations: 3 }, { max_iterations: 0 }, { tags: { leg: '{nth}' } }, { conversation_id: 'x' }],
  },
  { step: send(`DELETE ${ALL}/{spare}`), readBack: [send(`GET ${ALL}?ids={chat}&ids={spare}`)] },
];

const messages: Operation = {
  step: say('Tide {nth}'),
  bodies: [message(''), message('Flåm\n<b>'), { content: [] }, { role: 'captain' }],
  readBack: [events()],
};

export const fuzzer: Fuzzer = {
  ...conversationFuzzer(
    API,
    [
      { name: 'idle', others, steps: [prepare(create())], operations: [...READS_AND_EDITS, messages, messages] },
      // No message here: one that comes just as a run finishes may or may not be answered.
      {
        name: 'finished',
        others,
        steps: [modelAnswers('High tide.'), prepare(create({ initial_message: message('When?') })), ended('finished')],
        operations: READS_AND_EDITS,
      },
    ],
    { runs: 30 },
  ),
  needs: ['server'],
};

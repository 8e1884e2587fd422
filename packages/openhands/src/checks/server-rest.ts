import { topic, type Conversation, type HttpStep } from '@recipkg-tests/core';
import { conversations, type API } from '../driver.js';
import {
  AGENT,
  ALL,
  CHAT,
  create,
  ended,
  events,
  LLM,
  message,
  modelAnswers,
  modelRefuses,
  NEW_CHAT,
  prepare,
  read,
  say,
  send,
} from '../rest/steps.js';
import { UNKNOWN_ID } from '../server/api.js';

const one = (name: string, steps: HttpStep[]) => (): Conversation[] => [{ name, steps }];
const chat = prepare(create());
const PROFILE = '/api/profiles/{run}';
const run = send(`POST ${CHAT}/run`);
const finalResponse = send(`GET ${CHAT}/agent_final_response`);

/** One request for each route under a conversation. */
const OF_A_CHAT = [
  read,
  events(),
  send(`GET ${CHAT}/events/count?source=user`),
  send(`GET ${CHAT}/events/${UNKNOWN_ID}`),
  finalResponse,
  say('Ahoy'),
  run,
  send(`POST ${CHAT}/pause`),
  send(`PATCH ${CHAT}`, { title: 'Tides' }),
  send(`DELETE ${CHAT}`),
];
const at = (id: string): HttpStep[] =>
  OF_A_CHAT.map((step) => ({ ...step, request: step.request.replace('{chat}', id) }));

const OPTIONS = [
  { max_iterations: 3, stuck_detection: false },
  { confirmation_policy: { kind: 'AlwaysConfirm' } },
  { tags: { ship: 'Fram' } },
  { secrets: { HARBOUR: { kind: 'StaticSecret', value: 'dummy-harbour' } } },
  { agent: { ...AGENT, llm: { ...LLM, temperature: 0.5, max_output_tokens: 64, timeout: 7 } } },
  { agent: { ...AGENT, include_default_tools: ['FinishTool'] } },
];

const MALFORMED = [
  ...['', '{', '[]'].map((body) =>
    send(`POST ${CHAT}/events`, undefined, { body, headers: { 'Content-Type': 'application/json' } }),
  ),
  ...[{ role: 'captain' }, { content: 7 }, { content: [{ type: 'text' }] }, { run: 'perhaps' }].map((json) =>
    send(`POST ${CHAT}/events`, json),
  ),
  ...[{ title: '' }, { title: 7 }, { tags: { 'Not Plain': 'x' } }].map((json) => send(`PATCH ${CHAT}`, json)),
  send(`POST ${ALL}`, {}),
  ...[
    { workspace: 7 },
    { max_iterations: 0 },
    { max_iterations: 'many' },
    { conversation_id: 'x' },
    { agent: { kind: 'Agent' } },
  ].map((more) => send(`POST ${ALL}`, { ...NEW_CHAT, ...more })),
  ...['limit=0', 'limit=101', 'limit=few', 'sort_order=UP', 'timestamp__gte=dawn'].map((query) => events(`?${query}`)),
  ...['search?limit=0', 'search?status=asleep', 'search?sort_order=UP', 'count?status=asleep'].map((rest) =>
    send(`GET ${ALL}/${rest}`),
  ),
  ...[{}, { llm: 7 }, { llm: { ...LLM, num_retries: -1 } }].map((json) => send(`POST ${PROFILE}`, json)),
  send('POST /api/profiles/.hidden', { llm: LLM }),
];

const ABSENT = [
  ...at(UNKNOWN_ID),
  send(`GET ${PROFILE}`),
  send(`POST ${PROFILE}/activate`, {}),
  send('GET /api/absent'),
  send(`PUT ${ALL}/count`),
];

const listings = (...queries: string[]): HttpStep[] => queries.map((query) => send(`GET ${ALL}/${query}`));
const profiles = send('GET /api/profiles');

const SAMPLES: Record<keyof typeof API.objects, HttpStep[]> = {
  conversation: [create()],
  agent: [create()],
  llm: [create()],
  event: [chat, prepare(say('Ahoy')), events()],
  profile: [prepare(send(`POST ${PROFILE}`, { llm: LLM })), send(`GET ${PROFILE}`)],
};

export default topic('server-rest', [
  conversations('a-conversation-shows-what-it-was-made-with', () =>
    [{}, ...OPTIONS].map((more, index) => ({
      name: `${Object.keys(more).join() || 'defaults'} ${index}`,
      steps: [create(more), read],
    })),
  ),
  conversations(
    'creating-or-deleting-twice-changes-nothing-more',
    one('twice', [
      chat,
      create({ conversation_id: '{chat}', max_iterations: 3 }, 'again'),
      send(`GET ${ALL}?ids={chat}&ids=${UNKNOWN_ID}`),
      send(`DELETE ${CHAT}`),
      ...OF_A_CHAT,
    ]),
  ),
  conversations(
    'a-title-tags-and-a-pause-show-in-the-conversation',
    one('edits', [
      chat,
      ...[{ title: '  Tides  ' }, { tags: { ship: 'Fram' } }, { tags: {} }, {}].flatMap((json) => [
        send(`PATCH ${CHAT}`, json),
        read,
      ]),
      ...[1, 2].flatMap(() => [send(`POST ${CHAT}/pause`), read]),
    ]),
  ),
  conversations(
    'events-are-filtered-sorted-and-paged',
    one('four messages', [
      chat,
      events(),
      ...['Ebb', 'Flood tide', 'Neap TIDE', 'Flåm <b>& "co"</b>\n'].map(say),
      events(),
      ...[
        'source=agent',
        'source=nobody',
        'body=tide',
        'body=absent',
        'source=user&timestamp__gte=2020-01-01T00:00:00Z',
        'timestamp__lt=2020-01-01T00:00:00',
        'kind=MessageEvent',
        'kind=openhands.sdk.event.llm_convertible.message.MessageEvent',
      ].flatMap((query) => [events(`?${query}`), send(`GET ${CHAT}/events/count?${query}`)]),
      events('?source=user&sort_order=TIMESTAMP_DESC'),
      { ...events('?source=user&limit=3'), save: { next: 'next_page_id', first: 'items.0.id' } },
      events('?source=user&limit=3&page_id={next}'),
      events('?source=user&page_id=absent'),
      send(`GET ${CHAT}/events/{first}`),
      send(`GET ${CHAT}/events/${UNKNOWN_ID}`),
      finalResponse,
      read,
    ]),
  ),
  conversations('a-run-leaves-its-answer-and-its-cost', () => [
    {
      name: 'run',
      steps: [modelAnswers('North.'), chat, say('Which way?'), run, ended('finished'), read, events(), finalResponse],
    },
    {
      name: 'initial message',
      steps: [
        modelAnswers('South.'),
        prepare(create({ initial_message: message('Which way?') })),
        ended('finished'),
        read,
        events(),
      ],
    },
    { name: 'refused', steps: [modelRefuses, chat, say('Which way?'), run, ended('error'), read, finalResponse] },
  ]),
  conversations(
    'every-route-needs-the-key',
    one('refused', [
      chat,
      ...[undefined, 'wrong_key', 'longer_key', 'empty_key', 'bearer'].flatMap((as) =>
        [
          ...OF_A_CHAT,
          send(`POST ${ALL}`, NEW_CHAT),
          ...listings('search', 'count'),
          profiles,
          send(`POST ${PROFILE}`, { llm: LLM }),
          send('PATCH /api/settings', {}),
        ].map((step) => ({ ...step, as })),
      ),
      ...['/ready', '/alive', '/health'].flatMap((path) => [
        { request: `GET ${path}` },
        { as: 'wrong_key', request: `GET ${path}` },
      ]),
      read,
      events(),
    ]),
  ),
  conversations('absent-things-and-malformed-ids-are-refused', one('absent', [...ABSENT, ...at('not-an-id')])),
  conversations(
    'malformed-requests-are-refused-and-change-nothing',
    one('malformed', [chat, ...MALFORMED, read, events()]),
  ),
  // One conversation, because each server of its own takes long to start.
  conversations(
    'lists-and-settings-follow-every-change',
    one('an empty server', [
      ...listings('search', 'count'),
      modelAnswers('North.'),
      prepare(create({ tags: { made: 'first' }, initial_message: message('Which way?') })),
      ended('finished'),
      prepare(create({ tags: { made: 'second' } }, 'second')),
      prepare(create({ tags: { made: 'third' } }, 'third')),
      ...listings(
        'count',
        'count?status=idle',
        'count?status=error',
        'search?status=finished',
        'search?sort_order=CREATED_AT&limit=1',
      ),
      send(`GET ${ALL}/search?limit=2`, undefined, { save: { next: 'next_page_id' } }),
      ...listings('search?limit=2&page_id={next}'),
      send(`DELETE ${ALL}/{third}`),
      ...listings('count', 'search?status=idle'),
      profiles,
      ...[{ llm: LLM }, { llm: { ...LLM, temperature: 1 }, include_secrets: false }].flatMap((json) => [
        send('POST /api/profiles/deck', json),
        send('GET /api/profiles/deck'),
        profiles,
      ]),
      send('GET /api/settings'),
      ...[1, 2].map(() => send('POST /api/profiles/deck/activate', {})),
      ...[
        { misc_settings_diff: { app_preferences: { user_consents_to_analytics: false } } },
        { conversation_settings_diff: { max_iterations: 9 } },
        { conversation_settings_diff: 7 },
        {},
      ].map((json) => send('PATCH /api/settings', json)),
      send('POST /api/profiles/deck/rename', { new_name: 'bridge' }),
      profiles,
      ...[1, 2].map(() => send('DELETE /api/profiles/bridge')),
      profiles,
    ]),
    { ownServer: true },
  ),
  conversations(
    'errors-are-worded-as-upstream',
    one('errors', [chat, { request: `GET ${CHAT}` }, ...ABSENT, ...MALFORMED]),
    { wording: true },
  ),
  ...Object.entries(SAMPLES).map(([kind, steps]) =>
    conversations(`no-${kind}-has-a-field-that-upstream-lacks`, one(kind, steps), { exactFields: kind }),
  ),
]);

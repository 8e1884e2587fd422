import { making, owner, reader, UNSORTED } from '../rest/steps.js';
import { newTask, PAGES, scene, TASK } from '../rest/world.js';
import { fresh } from './tasks.js';

const FRESH = '/tasks/{fresh}';
const readFresh = owner(`GET ${FRESH}`);
const attach = owner(`PUT ${FRESH}/labels`, { label_id: '{label}' });
const newLabel = making('tag', owner('PUT /labels', { title: 'tag {nth}' }));
const LABEL_BODIES = [
  { description: 'For the bosun' },
  { hex_color: '#00ff00' },
  { hex_color: 'not a colour' },
  { title: '' },
  { title: 'urgent' },
];

export const labels = scene(
  'labels',
  [
    making('spare', owner('PUT /labels', { title: 'Spare' })),
    making('foreign', reader('PUT /labels', { title: 'mine' })),
    owner(`PUT ${TASK}/labels`, { label_id: '{spare}' }),
  ],
  [
    { step: owner('GET /labels'), queries: [...PAGES, 's=URG', 's={spare}', 's=mine'] },
    { step: owner('GET /labels/{label}') },
    { step: owner(`GET ${TASK}/labels`), queries: [...PAGES, 's=spa'] },
    { step: newLabel, bodies: LABEL_BODIES },
    {
      step: owner('POST /labels/{label}', { title: 'urgent {nth}' }),
      bodies: LABEL_BODIES,
      readBack: [owner('GET /labels/{label}')],
    },
    {
      prepare: [fresh],
      step: attach,
      bodies: [{ label_id: '{foreign}' }, { label_id: 987654 }],
      readBack: [readFresh],
    },
    {
      prepare: [fresh, attach],
      step: owner(`POST ${FRESH}/labels/bulk`, { labels: [{ id: '{spare}' }] }),
      bodies: [
        { labels: [] },
        { labels: [{ id: '{label}' }, { id: '{spare}' }] },
        { labels: [{ id: '{foreign}' }] },
        { labels: [{ id: 987654 }] },
      ],
      readBack: [readFresh],
    },
    { prepare: [fresh, attach], step: owner(`DELETE ${FRESH}/labels/{label}`), readBack: [readFresh] },
    {
      prepare: [newLabel, owner('PUT /tasks/{other}/labels', { label_id: '{tag}' })],
      step: owner('DELETE /labels/{tag}'),
      readBack: [owner('GET /tasks/{other}/labels')],
    },
  ],
);

const assign = owner(`PUT ${FRESH}/assignees`, { user_id: '{writer_id}' });
const assignees = owner(`GET ${FRESH}/assignees`, undefined, UNSORTED);
const relate = owner(`PUT ${FRESH}/relations`, { other_task_id: '{second}', relation_kind: 'subtask' });
const pair = [fresh, newTask('second', { title: 'Second {nth}' })];
const KINDS = [
  'parenttask',
  'related',
  'duplicateof',
  'duplicates',
  'blocking',
  'blocked',
  'precedes',
  'follows',
  'copiedfrom',
  'copiedto',
  'cousin',
];

export const links = scene(
  'assignees and relations',
  ['{writer_id}', '{reader_id}'].map((id) => owner(`PUT ${TASK}/assignees`, { user_id: id })),
  [
    { step: owner(`GET ${TASK}/assignees`), queries: [...PAGES, 's=reader'] },
    {
      prepare: [fresh],
      step: assign,
      bodies: ['{member_id}', '{owner_id}', '{outsider_id}', 987654].map((id) => ({ user_id: id })),
      readBack: [assignees],
    },
    {
      prepare: [fresh, assign],
      step: owner(`POST ${FRESH}/assignees/bulk`, { assignees: [{ id: '{reader_id}' }] }),
      bodies: [
        { assignees: [] },
        { assignees: [{ id: '{writer_id}' }, { id: '{manager_id}' }] },
        { assignees: [{ id: '{outsider_id}' }] },
      ],
      readBack: [assignees],
    },
    { prepare: [fresh, assign], step: owner(`DELETE ${FRESH}/assignees/{writer_id}`), readBack: [assignees] },
    {
      prepare: pair,
      step: relate,
      bodies: [
        ...KINDS.map((kind) => ({ relation_kind: kind })),
        ...['{fresh}', '{secret}', 987654].map((id) => ({ other_task_id: id })),
      ],
      readBack: [owner('GET /tasks/{second}')],
    },
    {
      prepare: [...pair, relate],
      step: owner(`DELETE ${FRESH}/relations/subtask/{second}`),
      readBack: [readFresh, owner('GET /tasks/{second}')],
    },
  ],
);

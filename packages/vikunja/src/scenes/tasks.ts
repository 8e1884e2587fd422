import { owner, writer } from '../rest/steps.js';
import { newTask, PROJECT, scene, TASK } from '../rest/world.js';

const read = owner(`GET ${TASK}`);
const DUE = '2071-05-01T12:00:00Z';
const FIELDS = [
  { description: '<p>Tar &amp; twine, <em>Flåm</em> 🧵</p>' },
  { done: true },
  { priority: 5, percent_done: 0.25 },
  { due_date: '2071-05-01T14:30:15+02:00' },
  { due_date: 'tomorrow' },
  { start_date: '2071-04-01T00:00:00Z', end_date: '2071-04-03T00:00:00Z' },
  { hex_color: '#AbCdEf' },
  { is_favorite: true },
  { repeat_after: 86400, repeat_mode: 1 },
  { repeat_after: -1 },
  { reminders: [{ reminder: '2071-04-30T08:00:00Z' }, { reminder: '2071-04-29T08:00:00Z' }] },
  { due_date: DUE, reminders: [{ relative_to: 'due_date', relative_period: -3600 }] },
  { reminders: [{ relative_period: 60 }] },
  { assignees: [{ id: '{writer_id}' }] },
  { assignees: [{ id: '{outsider_id}' }] },
  { cover_image_attachment_id: 987654 },
  { title: '' },
];
const EXPANSIONS = ['buckets', 'reactions', 'comments', 'comment_count', 'everything'].map((name) => `expand=${name}`);
export const fresh = newTask('fresh', { title: 'Chore {nth}' });

export const tasks = scene(
  'tasks',
  [writer(`PUT ${TASK}/comments`, { comment: 'Aye' }), writer(`PUT ${TASK}/reactions`, { value: '⚓' })],
  [
    { step: read, queries: EXPANSIONS },
    { step: owner(`GET ${PROJECT}/tasks/by-index/1`), queries: ['expand=comments'] },
    { step: fresh, bodies: [...FIELDS, { bucket_id: '{done}' }, { bucket_id: 987654 }, { index: 40 }] },
    {
      prepare: [newTask('fresh', { title: 'Chore {nth}', due_date: DUE, priority: 2, description: 'Old' })],
      step: owner('POST /tasks/{fresh}', { title: 'Edited {nth}' }),
      bodies: [...FIELDS, { project_id: '{private}' }, { project_id: 987654 }],
      readBack: [owner('GET /tasks/{fresh}')],
    },
    {
      step: owner('POST /tasks/bulk', {
        task_ids: ['{other}'],
        fields: ['priority'],
        values: { priority: 4, title: 'Bulk {nth}' },
      }),
      bodies: [
        { fields: ['title'] },
        { fields: ['colour'] },
        { task_ids: ['{other}', '{secret}'] },
        { task_ids: [] },
        { task_ids: [987654] },
        { fields: ['done'], values: { done: true } },
      ],
      readBack: [owner('GET /tasks/{other}')],
    },
    { step: owner(`PUT ${TASK}/duplicate`), readBack: [read] },
    { step: owner(`POST ${TASK}/read`) },
    { prepare: [fresh], step: owner('DELETE /tasks/{fresh}'), readBack: [owner('GET /tasks/{fresh}')] },
  ],
);

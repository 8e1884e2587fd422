import { form, making, owner, PICTURE, UNSORTED } from '../rest/steps.js';
import { BOARD, newProject, newTask, PAGES, PROJECT, scene, TASK } from '../rest/world.js';

const read = owner(`GET ${PROJECT}`);
const upload = owner(
  `PUT ${PROJECT}/backgrounds/upload`,
  undefined,
  form({ field: 'background', filename: 'sea.png', content: PICTURE }),
);

export const projects = scene(
  'projects',
  [
    newProject('child', { title: 'Stores', parent_project_id: '{project}' }),
    newProject('old', { title: 'Last year', is_archived: true }),
  ],
  [
    { step: read },
    {
      step: owner('GET /projects'),
      queries: [
        ...PAGES,
        's=voy',
        's=absent',
        's={private}',
        'is_archived=true',
        'is_archived=true&s=year',
        'expand=permissions',
        'page=-1',
        'per_page=few',
      ],
    },
    {
      step: owner(`GET ${PROJECT}/projectusers`, undefined, UNSORTED),
      queries: ['s=reader', 's={member}', 's=absent'],
    },
    {
      step: owner(`POST ${PROJECT}`, { title: 'Voyage {nth}' }),
      bodies: [
        { description: '<p>South &amp; east</p>' },
        { hex_color: '#00AA00' },
        { hex_color: 'too long a colour' },
        { identifier: 'sea' },
        { is_favorite: true },
        { position: 7.5 },
        { title: '' },
        { parent_project_id: '{project}' },
        { parent_project_id: '{child}' },
      ],
      readBack: [read],
    },
    {
      step: making('made', owner('PUT /projects', { title: 'Leg {nth}', parent_project_id: '{project}' })),
      bodies: [
        { parent_project_id: 0 },
        { parent_project_id: 987654 },
        { parent_project_id: '{old}' },
        { identifier: 'LEG' },
        { identifier: 'leg' },
        { identifier: 'ELEVENCHARS' },
        { is_favorite: true, position: 3.25 },
        { is_archived: true },
        { title: 'Flåm 🧭 <b>' },
        { title: 'x'.repeat(251) },
      ],
    },
    {
      prepare: [
        newProject('doomed', { title: 'Doomed', parent_project_id: '{project}' }),
        newTask('lost', { title: 'Lost' }, '{doomed}'),
      ],
      step: owner('DELETE /projects/{doomed}'),
      readBack: [owner('GET /projects/{doomed}'), owner('GET /tasks/{lost}')],
    },
    { step: upload, readBack: [read] },
    { prepare: [upload], step: owner(`GET ${PROJECT}/background`) },
    { prepare: [upload], step: owner(`DELETE ${PROJECT}/background`), readBack: [owner(`GET ${PROJECT}/background`)] },
    {
      step: owner(`PUT ${PROJECT}/duplicate`, { parent_project_id: 0 }),
      bodies: [{ parent_project_id: '{private}' }, { parent_project_id: 987654 }, { duplicate_shares: true }],
    },
  ],
);

const views = owner(`GET ${PROJECT}/views`);
const buckets = owner(`GET ${BOARD}/buckets`);
const newView = making('view', owner(`PUT ${PROJECT}/views`, { title: 'View {nth}', view_kind: 'list' }));
const newBucket = making('bucket', owner(`PUT ${BOARD}/buckets`, { title: 'Bucket {nth}' }));
const BY_PRIORITY = [
  { title: 'High', filter: { filter: 'priority >= 3' } },
  { title: 'Low', filter: { filter: 'priority < 3' } },
];
const VIEW_BODIES = [
  { view_kind: 'gantt' },
  { view_kind: 'table', position: 2.5 },
  { view_kind: 'globe' },
  { filter: { filter: 'priority = 3', filter_include_nulls: false } },
  { filter: { filter: 'priority ~~ 3' } },
  { view_kind: 'kanban', bucket_configuration_mode: 'manual' },
  { view_kind: 'kanban', bucket_configuration_mode: 'filter', bucket_configuration: BY_PRIORITY },
  { title: '' },
];

export const boards = scene(
  'boards',
  [],
  [
    { step: views },
    { step: owner(`GET ${BOARD}`) },
    { step: buckets },
    { step: owner(`GET ${BOARD}/tasks`), queries: [...PAGES, 's=rope', 'filter=priority>1', 'expand=buckets'] },
    {
      step: owner(`POST ${BOARD}/buckets/{done}/tasks`, { task_id: '{task}' }),
      bodies: [{ task_id: '{other}' }, { task_id: '{secret}' }, { task_id: 987654 }],
      prepare: [owner(`POST ${BOARD}/buckets/{todo}/tasks`, { task_id: '{task}' })],
      readBack: [owner(`GET ${BOARD}/tasks`)],
    },
    {
      step: owner(`POST ${TASK}/position`, { project_view_id: '{list}', position: 500000.5 }),
      bodies: [{ position: 1.5 }, { position: 0.001 }, { project_view_id: '{table}', position: 9 }],
      readBack: [owner(`GET ${PROJECT}/views/{list}/tasks`)],
    },
    { step: newBucket, bodies: [{ limit: 2 }, { limit: -1 }, { position: 150.5 }, { title: '' }], readBack: [buckets] },
    {
      step: owner(`POST ${BOARD}/buckets/{bucket}`, { title: 'Renamed {nth}', position: 250.5 }),
      bodies: [{ limit: 1 }, { position: 1.5 }],
      readBack: [buckets],
    },
    { prepare: [newBucket], step: owner(`DELETE ${BOARD}/buckets/{bucket}`), readBack: [buckets] },
    { step: newView, bodies: VIEW_BODIES },
    {
      step: owner(`POST ${PROJECT}/views/{view}`, { title: 'Renamed {nth}', view_kind: 'list', position: 9.5 }),
      bodies: VIEW_BODIES,
      readBack: [owner(`GET ${PROJECT}/views/{view}`), owner(`GET ${PROJECT}/views/{view}/tasks`)],
    },
    {
      prepare: [newView],
      step: owner(`DELETE ${PROJECT}/views/{view}`),
      readBack: [owner(`GET ${PROJECT}/views/{view}`)],
    },
  ],
);

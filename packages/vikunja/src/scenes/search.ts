import { making, owner, query, writer } from '../rest/steps.js';
import { newTask, PAGES, PROJECT, scene } from '../rest/world.js';

/** With the world's three, tasks that differ in every field that can be sorted or filtered. */
export const CARGO = [
  newTask('anchor', {
    title: 'anchor watch',
    description: 'rope and chain',
    priority: 5,
    percent_done: 0.5,
    due_date: '2071-04-30T23:30:00Z',
    start_date: '2071-04-01T00:00:00Z',
    end_date: '2071-04-20T00:00:00Z',
    hex_color: '00ff00',
    reminders: [{ reminder: '2071-04-29T08:00:00Z' }],
  }),
  newTask('bilge', {
    title: 'Bilge 100% dry',
    done: true,
    priority: 1,
    percent_done: 1,
    due_date: '2019-02-03T00:00:00Z',
    start_date: '2019-01-01T00:00:00Z',
    end_date: '2072-01-01T00:00:00Z',
  }),
  making(
    'caulk',
    writer(`PUT ${PROJECT}/tasks`, {
      title: "Caulk Flåm's deck",
      priority: 3,
      repeat_after: 3600,
      due_date: '2099-06-01T00:00:00Z',
      hex_color: '0000ff',
    }),
  ),
  making('slow', owner('PUT /labels', { title: 'slow' })),
  owner('PUT /tasks/{anchor}/labels', { label_id: '{slow}' }),
  owner('PUT /tasks/{anchor}/labels', { label_id: '{label}' }),
  owner('PUT /tasks/{anchor}/assignees', { user_id: '{writer_id}' }),
  owner('PUT /tasks/{bilge}/assignees', { user_id: '{reader_id}' }),
  owner('PUT /tasks/{other}/relations', { other_task_id: '{caulk}', relation_kind: 'subtask' }),
];

const FILTERS = [
  ...[
    'done = true',
    'done != true',
    'priority = 3',
    'priority != 3',
    'priority > 3',
    'priority >= 3',
    'priority < 3',
    'priority <= 1',
  ],
  ...[
    'priority in 1, 5',
    'priority not in 1, 5',
    'percent_done > 0.4',
    'index = 2',
    'repeat_after > 0',
    'id = {other}',
  ],
  ...['title like rope', "title = 'Buy rope'", 'title = "buy rope"', 'description like dawn', 'hex_color = 00ff00'],
  ...[
    'due_date > 2071-05-01',
    'due_date < 2071-05-01T00:00:00Z',
    'due_date < now',
    'due_date > now+1w',
    "due_date > '2071-04-01||+1M'",
    'due_date < now/d',
  ],
  ...[
    'start_date < 2020-01-01',
    'end_date > 2071-12-31',
    'reminders > 2071-01-01',
    'done_at > 2020-01-01',
    'created > 2020-01-01',
  ],
  ...[
    'labels in {label}',
    'labels = {slow}',
    'labels != {slow}',
    'labels not in {label}',
    'labels = {label} && labels = {slow}',
  ],
  ...[
    'assignees in {writer}',
    'assignees in {writer}, {reader}',
    'assignees != {writer}',
    'project = {private}',
    'project in {project}, {private}',
  ],
  ...['created_by_id = {writer_id}', 'bucket_id = {done}'],
  ...[
    'priority = 3 && due_date < 2080-01-01',
    'priority = 5 || done = true',
    'done = true || priority = 3 && index = 1',
    '(done = true || priority = 3) && index = 1',
  ],
];
const BAD_FILTERS = [
  'colour = red',
  'priority = high',
  'priority ~~ 3',
  'priority',
  '(done = true',
  'done = true &&',
  'due_date > someday',
  'done = perhaps',
];
const SORTED_BY = [
  'id',
  'title',
  'description',
  'done',
  'done_at',
  'due_date',
  'start_date',
  'end_date',
  'priority',
  'percent_done',
  'hex_color',
  'repeat_after',
  'index',
  'project_id',
  'created_by_id',
];

const SORTS = [
  ...SORTED_BY.flatMap((field) => [`sort_by=${field}`, `sort_by=${field}&order_by=desc`]),
  'sort_by=priority&order_by=desc&sort_by=title&order_by=desc',
  'sort_by[]=done&sort_by[]=priority&order_by[]=desc',
  ...['sort_by=colour', 'sort_by=title&order_by=sideways', 'sort_by=position'],
];
const COMMON = [
  ...PAGES,
  ...['s=rope', 's=ROPE', 's=%232', 's=100%25', 's=absent', 'expand=subtasks', 'expand=everything'],
  ...['1', '2', '3'].map((page) => query({ filter: 'priority > 0', per_page: '3', page })),
  query({ filter: 'due_date < 2071-05-01', filter_include_nulls: 'true' }),
  query({ filter: 'labels in {slow}', filter_include_nulls: 'true' }),
  ...['Asia/Tokyo', 'America/Lima', 'Sea/Atlantis'].map((zone) =>
    query({ filter: 'due_date < 2071-05-01', filter_timezone: zone }),
  ),
  query({ filter: 'done = false', s: 'rope' }),
];

export const search = scene('search', CARGO, [
  {
    step: owner('GET /tasks'),
    queries: [...COMMON, ...SORTS, ...[...FILTERS, ...BAD_FILTERS].map((filter) => query({ filter }))],
  },
  {
    step: owner(`GET ${PROJECT}/views/{table}/tasks`),
    queries: [...COMMON, 'sort_by=priority&order_by=desc', 'sort_by=position&order_by=desc'],
  },
  {
    step: owner(`GET ${PROJECT}/views/{list}/tasks`),
    queries: [query({ filter: 'done = true' })],
    without: ['roles', 'absent'],
  },
]);

const newFilter = making(
  'filter',
  owner('PUT /filters', { title: 'Filter {nth}', filters: { filter: 'priority >= 3' } }),
);
const FILTER_BODIES = [
  { description: 'What matters', is_favorite: true },
  {
    filters: { filter: 'done = false', sort_by: ['title'], order_by: ['desc'], filter_include_nulls: true, s: 'rope' },
  },
  { filters: { filter: 'colour = red' } },
  { title: '' },
];

export const filters = scene(
  'saved filters',
  [],
  [
    { step: newFilter, bodies: FILTER_BODIES },
    { step: owner('GET /filters/{filter}') },
    {
      step: owner('POST /filters/{filter}', { title: 'Renamed {nth}', filters: { filter: 'done = true' } }),
      bodies: FILTER_BODIES,
      readBack: [owner('GET /filters/{filter}')],
    },
    { prepare: [newFilter], step: owner('DELETE /filters/{filter}'), readBack: [owner('GET /filters/{filter}')] },
  ],
);

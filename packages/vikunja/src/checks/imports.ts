import { topic, type Check, type HttpStep } from '@recipkg-tests/core';
import { strToU8, zipSync } from 'fflate';
import { conversations } from '../driver.js';
import { form, nobody, owner, type Part } from '../rest/steps.js';

const send = (path: string, content: Part['content'], ...more: Part[]): HttpStep =>
  owner(`PUT /migration/${path}`, undefined, form({ field: 'import', filename: 'tasks', content }, ...more));

const CSV = [
  'Title,Description,Due Date,Done,Priority,Labels,Project',
  'Mend the sail,"Tar, twine and ""luck""",2071-05-01,false,3,deck,Voyage',
  'Køb reb,"Two\nlines",,true,high,,Voyage',
].join('\n');
const ATTRIBUTES = ['title', 'description', 'due_date', 'done', 'priority', 'labels', 'project'];
const config = (more: object = {}): Part => ({
  field: 'config',
  content: JSON.stringify({
    delimiter: ',',
    date_format: '2006-01-02',
    mapping: ATTRIBUTES.map((attribute, index) => ({ column_index: index, attribute })),
    ...more,
  }),
});

const TICKTICK = [
  '"Date: 2020-01-01+0000"',
  '"Folder Name","List Name","Title","Tags","Content","Start Date","Due Date","Reminder","Priority","Status","Completed Time","Order","taskId","parentId"',
  '"","Voyage","Mend the sail","deck","Before dawn","2071-04-01T00:00:00+0000","2071-05-01T12:00:00+0000","PT1H","3","0","","1","1",""',
  '"","Voyage","Buy twine","deck","","","","","0","2","2020-02-03T04:05:06+0000","2","2","1"',
].join('\n');

const WEKAN = JSON.stringify({
  _id: 'board',
  title: 'Voyage',
  labels: [{ _id: 'deck', name: 'Deck', color: 'green' }],
  lists: [{ _id: 'open', title: 'Open', sort: 1 }],
  cards: [
    {
      _id: 'sail',
      title: 'Mend the sail',
      description: 'Before *dawn*',
      listId: 'open',
      labelIds: ['deck'],
      sort: 1,
      dueAt: '2071-05-01T12:00:00Z',
    },
    { _id: 'rope', title: 'Buy rope', listId: 'open', sort: 2, archived: true },
  ],
  checklists: [{ _id: 'steps', cardId: 'sail', title: 'Steps' }],
  checklistItems: [{ _id: 'tar', checklistId: 'steps', cardId: 'sail', title: 'Tar', isFinished: true }],
  comments: [{ _id: 'aye', cardId: 'sail', text: 'Aye', createdAt: '2020-02-03T04:05:06Z' }],
});

function archive(version: string): Uint8Array {
  const tasks = [
    { id: 1, title: 'Mend the sail', priority: 3, labels: [{ title: 'deck' }], comments: [{ comment: 'Aye' }] },
  ];
  const files = {
    'data.json': strToU8(JSON.stringify([{ id: 1, title: 'Voyage', tasks }])),
    VERSION: strToU8(version),
  };
  // In local time, as a zip file stores it.
  return zipSync(files, { level: 0, mtime: new Date(2020, 0, 1) });
}

function imports(id: string, service: string, steps: () => HttpStep[]): Check {
  const status = owner(`GET /migration/${service}/status`);
  const made = [
    status,
    owner('GET /projects'),
    owner('GET /tasks?sort_by=title&expand=comments'),
    owner('GET /labels'),
  ];
  const refused = [
    send(`${service}/migrate`, ''),
    owner(`PUT /migration/${service}/migrate`),
    { ...send(`${service}/migrate`, 'x'), as: undefined },
  ];
  return conversations(id, () => [
    { name: service, actors: ['owner'], steps: [status, ...steps(), ...made, ...refused] },
  ]);
}

export default topic('imports', [
  imports('a-csv-file-is-detected-previewed-and-imported', 'csv', () => [
    ...[CSV, 'Name;Deadline\nSail;31.05.2071\n', '\uFEFFTask\tNotes\r\nSail\tTar\r\n', ''].map((text) =>
      send('csv/detect', text),
    ),
    ...[config(), config({ skip_rows: 1 }), config({ mapping: [] }), { field: 'config', content: '{' }].map((part) =>
      send('csv/preview', CSV, part),
    ),
    send('csv/preview', CSV),
    send('csv/migrate', CSV, config()),
  ]),
  imports('a-ticktick-backup-is-imported', 'ticktick', () => [send('ticktick/migrate', TICKTICK)]),
  imports('a-wekan-board-is-imported', 'wekan', () => [send('wekan/migrate', WEKAN)]),
  imports('an-export-of-vikunja-is-imported-unless-it-is-too-old', 'vikunja-file', () =>
    ['not a zip', archive('v0.18.0'), archive('v2.4.0')].map((content) => send('vikunja-file/migrate', content)),
  ),
  conversations('an-online-service-has-a-sign-in-address-and-a-status', () => [
    {
      name: 'services',
      actors: ['owner'],
      steps: ['todoist', 'trello', 'microsoft-todo'].flatMap((service) =>
        [owner, nobody].flatMap((actor) => [
          actor(`GET /migration/${service}/auth`),
          actor(`GET /migration/${service}/status`),
        ]),
      ),
    },
  ]),
]);

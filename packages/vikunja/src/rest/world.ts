import type { Cast, Conversation, HttpStep, Operation, Scene } from '@recipkg-tests/core';
import { making, nobody, owner, preparing } from './steps.js';

export const PROJECT = '/projects/{project}';
export const TASK = '/tasks/{task}';
export const BOARD = `${PROJECT}/views/{board}`;
export const EXPIRY = '2099-01-01T00:00:00Z';

/** The manager, writer and reader have the project at one permission each, and the member may write through a team. */
export const ACTORS = ['owner', 'manager', 'writer', 'reader', 'member', 'outsider'];

/** `guest` came by a link that allows reading, and `script` has a token of the owner's that may only list tasks. */
export const EVERYONE: Cast['others'] = [
  undefined,
  'outsider',
  'script',
  'guest',
  'reader',
  'member',
  'writer',
  'manager',
  'owner',
];

export const newTask = (name: string, fields: object, project = '{project}'): HttpStep =>
  making(name, owner(`PUT /projects/${project}/tasks`, fields));

export const newProject = (name: string, fields: object): HttpStep => making(name, owner('PUT /projects', fields));

export const share = (actor: string, permission: number, project = '{project}'): HttpStep =>
  owner(`PUT /projects/${project}/users`, { username: `{${actor}}`, permission });

export const addMember = (actor: string, admin = false, team = '{team}'): HttpStep =>
  owner(`PUT /teams/${team}/members`, { username: `{${actor}}`, admin });

/** One shared project with two tasks and a label, and a private project with one task. */
export const WORLD = preparing(
  {
    ...owner('PUT /projects', { title: 'Voyage', identifier: 'VOY', description: '<p>North</p>', hex_color: '1973ff' }),
    save: {
      project: 'id',
      list: 'views.0.id',
      table: 'views.2.id',
      board: 'views.3.id',
      todo: 'views.3.default_bucket_id',
      done: 'views.3.done_bucket_id',
    },
  },
  newProject('private', { title: 'Diary' }),
  share('manager', 2),
  share('writer', 1),
  share('reader', 0),
  making('team', owner('PUT /teams', { name: 'Crew' })),
  addMember('member'),
  owner(`PUT ${PROJECT}/teams`, { team_id: '{team}', permission: 1 }),
  owner(`PUT ${PROJECT}/shares`, { permission: 0, name: 'Visitor' }, { save: { link: 'id', hash: 'hash' } }),
  nobody('POST /shares/{hash}/auth', {}, { save: { guest_token: 'token' } }),
  owner(
    'PUT /tokens',
    { title: 'Script', permissions: { tasks: ['read_all'] }, expires_at: EXPIRY },
    { save: { script_token: 'token' } },
  ),
  newTask('task', {
    title: 'Mend the sail',
    description: '<p>Before dawn</p>',
    due_date: '2071-05-01T12:00:00Z',
    priority: 3,
  }),
  newTask('other', { title: 'Buy rope' }),
  newTask('secret', { title: 'Write home' }, '{private}'),
  making('label', owner('PUT /labels', { title: 'urgent', hex_color: 'ff0000' })),
  owner(`PUT ${TASK}/labels`, { label_id: '{label}' }),
);

/** An id that nothing has, and for the last parameter also one that is no number. */
const absent: Cast['absent'] = (_parameter, { isLast }) => (isLast ? ['987654', 'absent'] : ['987654']);

/** Operations on the world, after these further steps. */
export function scene(name: string, steps: HttpStep[], operations: Operation[]): Scene {
  return { name, actors: ACTORS, others: EVERYONE, absent, steps: [...WORLD, ...preparing(...steps)], operations };
}

export const PAGES = ['per_page=1', 'per_page=1&page=2', 'page=9'];

/** A conversation that goes on from the world. */
export function story(name: string, steps: HttpStep[]): Conversation {
  return { name, actors: ACTORS, steps: [...WORLD, ...steps] };
}

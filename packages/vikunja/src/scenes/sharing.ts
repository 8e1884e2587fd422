import { as, making, nobody, owner, UNSORTED } from '../rest/steps.js';
import { addMember, newProject, PAGES, PROJECT, scene, share } from '../rest/world.js';

const PERMISSIONS = [{ permission: 0 }, { permission: 2 }, { permission: 3 }, { permission: -1 }];
/** It inherits every role from the shared project. */
const ANNEX = '/projects/{annex}';
const annex = newProject('annex', { title: 'Annex {nth}', parent_project_id: '{project}' });
const seenByOutsider = as('outsider')(`GET ${ANNEX}`);
const users = owner(`GET ${ANNEX}/users`);
const shareWithTeam = owner(`PUT ${ANNEX}/teams`, { team_id: '{pilots}', permission: 1 });
const newLink = owner(`PUT ${PROJECT}/shares`, { permission: 1 }, { save: { made: 'id', made_hash: 'hash' } });

export const shares = scene(
  'shares',
  [
    making('pilots', owner('PUT /teams', { name: 'Pilots' })),
    addMember('outsider', false, '{pilots}'),
    owner(
      `PUT ${PROJECT}/shares`,
      { permission: 2, name: 'Locked', password: 'open-sesame' },
      { save: { locked: 'hash' } },
    ),
  ],
  [
    { step: owner(`GET ${PROJECT}/users`), queries: [...PAGES, 's=writer', 's=absent'] },
    { step: owner(`GET ${PROJECT}/teams`), queries: ['per_page=1&page=2', 's=cre', 's=absent'] },
    { step: owner(`GET ${PROJECT}/shares`), queries: [...PAGES, 's=lock', 's=absent'] },
    { step: owner(`GET ${PROJECT}/shares/{link}`) },
    {
      prepare: [annex],
      step: share('outsider', 1, '{annex}'),
      bodies: [...PERMISSIONS, { username: '{owner}' }, { username: 'absent' }],
      readBack: [users, seenByOutsider],
    },
    {
      prepare: [annex, share('outsider', 0, '{annex}')],
      step: owner(`POST ${ANNEX}/users/{outsider}`, { permission: 1 }),
      bodies: PERMISSIONS,
      readBack: [users, seenByOutsider],
    },
    {
      prepare: [annex, share('outsider', 0, '{annex}')],
      step: owner(`DELETE ${ANNEX}/users/{outsider}`),
      readBack: [users, seenByOutsider],
    },
    {
      prepare: [annex],
      step: shareWithTeam,
      bodies: [...PERMISSIONS, { team_id: 987654 }],
      readBack: [owner(`GET ${ANNEX}/teams`), seenByOutsider],
    },
    {
      prepare: [annex, shareWithTeam],
      step: owner(`POST ${ANNEX}/teams/{pilots}`, { permission: 2 }),
      bodies: PERMISSIONS,
      readBack: [seenByOutsider],
    },
    { prepare: [annex, shareWithTeam], step: owner(`DELETE ${ANNEX}/teams/{pilots}`), readBack: [seenByOutsider] },
    { step: newLink, bodies: [...PERMISSIONS, { name: 'Pilot' }, { password: 'open-sesame' }] },
    {
      step: nobody('POST /shares/{locked}/auth', { password: 'open-sesame' }),
      bodies: [{ password: 'wrong' }, { password: '' }],
      others: ['outsider'],
    },
    {
      prepare: [newLink],
      step: owner(`DELETE ${PROJECT}/shares/{made}`),
      readBack: [nobody('POST /shares/{made_hash}/auth', {})],
    },
  ],
);

const SQUAD = '/teams/{squad}';
const squad = [
  making('squad', owner('PUT /teams', { name: 'Squad {nth}' })),
  addMember('manager', true, '{squad}'),
  addMember('member', false, '{squad}'),
];
const readSquad = [owner(`GET ${SQUAD}`)];
/** Here the manager is an administrator of the team, and the reader is not in it. */
const others = [undefined, 'script', 'guest', 'reader', 'member', 'manager'];

export const teams = {
  ...scene(
    'teams',
    [making('cooks', owner('PUT /teams', { name: 'Cooks', description: 'Galley' })), addMember('manager', true)],
    [
      { step: owner('GET /teams', undefined, UNSORTED), queries: [...PAGES, 's=cook', 's=absent'] },
      { step: owner('GET /teams/{team}') },
      {
        step: owner('PUT /teams', { name: 'Watch {nth}' }),
        bodies: [{ description: '<p>Nights</p>' }, { is_public: true }, { name: '' }, { name: 'Crew' }],
      },
      {
        step: owner('POST /teams/{team}', { name: 'Crew {nth}' }),
        bodies: [{ description: 'All hands' }, { is_public: true }, { name: '' }],
        readBack: [owner('GET /teams/{team}')],
      },
      {
        prepare: squad,
        step: addMember('writer', false, '{squad}'),
        bodies: [{ admin: true }, { username: '{member}' }, { username: 'absent' }],
        readBack: readSquad,
      },
      { prepare: squad, step: owner(`POST ${SQUAD}/members/{member}/admin`), readBack: readSquad },
      { prepare: squad, step: owner(`DELETE ${SQUAD}/members/{member}`), readBack: readSquad },
      { prepare: squad, step: owner(`DELETE ${SQUAD}`), readBack: readSquad },
    ],
  ),
  others,
};

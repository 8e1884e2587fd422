import { topic, type HttpStep } from '@recipkg-tests/core';
import { history, type API } from '../driver.js';
import { owner, preparing } from '../rest/steps.js';
import { BOARD, PROJECT, TASK } from '../rest/world.js';
import { upload } from '../scenes/task-content.js';
import { notified } from './events.js';

const reads = (...paths: string[]): HttpStep[] => paths.map((path) => owner(`GET ${path}`));
const attachment = [upload('log.txt', 'Calm.'), ...reads(`${TASK}/attachments`)];
const PASSWORD = { password: '{password}' };

/** Requests whose replies hold each kind of object. */
const SAMPLES: Record<keyof typeof API.objects, HttpStep[]> = {
  task: reads(TASK, '/tasks'),
  project: reads(PROJECT, '/projects'),
  view: reads(`${PROJECT}/views`),
  bucket: reads(`${BOARD}/buckets`, `${BOARD}/tasks`),
  label: reads('/labels', '/labels/{label}'),
  comment: [owner(`PUT ${TASK}/comments`, { comment: 'Aye' }), ...reads(`${TASK}/comments`)],
  attachment,
  file: attachment,
  team: reads('/teams/{team}', `${PROJECT}/teams`),
  link: reads(`${PROJECT}/shares`),
  filter: [owner('PUT /filters', { title: 'Open', filters: { filter: 'done = false' } })],
  token: reads('/tokens'),
  webhook: [owner(`PUT ${PROJECT}/webhooks`, { target_url: '{site}/{run}', events: ['task.created'] })],
  notification: [notified('member', 'team.member.added')],
  subscription: [owner('PUT /subscriptions/task/{task}')],
  user: reads('/user', `${PROJECT}/users`, TASK),
  settings: reads('/user'),
  export: [
    ...preparing(
      owner('POST /user/export/request', PASSWORD),
      owner('POST /user/export/download', PASSWORD, { until: { status: 200 } }),
    ),
    ...reads('/user/export'),
  ],
  info: reads('/info'),
};

export default topic(
  'fields',
  Object.entries(SAMPLES).map(([kind, steps]) =>
    history(`no-${kind}-has-a-field-that-upstream-lacks`, steps, { exactFields: kind }),
  ),
);

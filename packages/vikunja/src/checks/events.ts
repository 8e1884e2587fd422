import { site, topic, type HttpStep } from '@recipkg-tests/core';
import { history } from '../driver.js';
import { as, making, member, nobody, outsider, owner, preparing, reader, writer } from '../rest/steps.js';
import { addMember, newProject, newTask, PROJECT, share, TASK } from '../rest/world.js';
import { upload } from '../scenes/task-content.js';

/** An actor's notifications, once the newest is of this kind. */
export function notified(actor: string, name: string): HttpStep {
  return as(actor)('GET /notifications', undefined, { until: { field: '0.name', is: name }, save: { notice: '0.id' } });
}

const mention = (actor: string): string => `<p><mention-user data-id="{${actor}}">@${actor}</mention-user></p>`;
const unread = (is: boolean): HttpStep =>
  writer(`GET ${TASK}?expand=is_unread`, undefined, is ? { until: { field: 'is_unread', is } } : {});

const HEADERS = ['content-type', 'authorization'];
const hook = (path: string, fields: object): HttpStep[] =>
  preparing(
    site.serve(path),
    making('hook', owner(`PUT ${PROJECT}/webhooks`, { target_url: `{site}${path}`, ...fields })),
  );

/** Each event, and a request that causes it. Upstream's v1 upload never sends `task.attachment.created`. */
const CAUSES: Record<string, HttpStep> = {
  'task.created': newTask('made', { title: 'Swab', priority: 2 }),
  'task.updated': writer('POST /tasks/{made}', { title: 'Swab the deck', done: true }),
  'task.assignee.created': owner(`PUT ${TASK}/assignees`, { user_id: '{writer_id}' }),
  'task.assignee.deleted': owner(`DELETE ${TASK}/assignees/{writer_id}`),
  'task.comment.created': making('comment', writer(`PUT ${TASK}/comments`, { comment: 'Aye' })),
  'task.comment.edited': writer(`POST ${TASK}/comments/{comment}`, { comment: 'Aye aye' }),
  'task.comment.deleted': writer(`DELETE ${TASK}/comments/{comment}`),
  'task.attachment.deleted': owner(`DELETE ${TASK}/attachments/{file}`),
  'task.relation.created': owner(`PUT ${TASK}/relations`, { other_task_id: '{other}', relation_kind: 'related' }),
  'task.relation.deleted': owner(`DELETE ${TASK}/relations/related/{other}`),
  'task.deleted': owner('DELETE /tasks/{made}'),
  'project.updated': owner(`POST ${PROJECT}`, { title: 'Homeward' }),
  'project.shared.user': share('outsider', 0),
  'project.shared.team': owner(`PUT ${PROJECT}/teams`, { team_id: '{pilots}', permission: 0 }),
};

export default topic('events', [
  history('subscribers-assignees-and-those-mentioned-are-notified', [
    notified('member', 'team.member.added'),
    owner(`PUT ${TASK}/assignees`, { user_id: '{writer_id}' }),
    notified('writer', 'task.assigned'),
    writer(`GET ${TASK}`),
    owner(`PUT ${TASK}/comments`, { comment: '<p>Hurry</p>' }),
    notified('writer', 'task.comment'),
    owner('POST /tasks/{other}', { title: 'Buy rope', description: mention('reader') + mention('outsider') }),
    notified('reader', 'task.mentioned'),
    member('PUT /subscriptions/project/{project}'),
    newProject('child', { title: 'Stores', parent_project_id: '{project}' }),
    notified('member', 'project.created'),
    ...['per_page=1', 'per_page=2&page=2', 'page=9'].map((options) => writer(`GET /notifications?${options}`)),
    ...[outsider, nobody, as('guest'), as('script')].map((actor) => actor('GET /notifications')),
  ]),
  history('a-notification-is-marked-only-by-its-owner', [
    ...preparing(making('pilots', owner('PUT /teams', { name: 'Pilots' })), addMember('member', false, '{pilots}')),
    member('GET /notifications', undefined, {
      until: { field: '1.name', is: 'team.member.added' },
      save: { notice: '0.id' },
    }),
    ...[nobody, as('guest'), owner].map((actor) => actor('POST /notifications/{notice}', { read: true })),
    ...[true, true, false, 'yes'].flatMap((read) => [
      member('POST /notifications/{notice}', { read }),
      member('GET /notifications'),
    ]),
    member('POST /notifications/987654', { read: true }),
    ...[nobody, as('guest'), owner, member, member].flatMap((actor) => [
      actor('POST /notifications'),
      member('GET /notifications'),
    ]),
  ]),
  history('a-comment-leaves-a-task-unread-for-others', [
    unread(false),
    owner(`PUT ${TASK}/comments`, { comment: 'News' }),
    unread(true),
    owner(`GET ${TASK}?expand=is_unread`),
    reader(`POST ${TASK}/read`),
    unread(true),
    writer(`POST ${TASK}/read`),
    unread(false),
  ]),
  history('leaving-a-team-ends-its-assignments', [
    owner(`PUT ${TASK}/assignees`, { user_id: '{member_id}' }),
    member('DELETE /teams/{team}/members/{member}'),
    owner(`GET ${TASK}/assignees`, undefined, { until: { field: 'length', is: 0 } }),
    owner('DELETE /teams/{team}/members/{owner}'),
    member(`GET ${TASK}`),
  ]),
  history('a-webhook-is-told-of-each-event-that-it-names', [
    ...preparing(making('pilots', owner('PUT /teams', { name: 'Pilots' })), upload('log.txt', 'Calm.')),
    ...Object.entries(CAUSES).flatMap(([event, cause]) => [
      ...hook(`/{run}/${event}`, { events: [event] }),
      ...preparing(cause),
      site.received(`/{run}/${event}`, { headers: HEADERS, count: 1 }),
    ]),
  ]),
  history('a-webhook-hears-child-projects-and-sends-its-password', [
    ...hook('/{run}/hook', {
      events: ['task.created'],
      basic_auth_user: 'bosun',
      basic_auth_password: 'dummy',
      secret: 'dummy-secret',
    }),
    ...preparing(
      newProject('child', { title: 'Stores', parent_project_id: '{project}' }),
      newTask('quiet', { title: 'Elsewhere' }, '{private}'),
      newTask('heard', { title: 'Below' }, '{child}'),
    ),
    site.received('/{run}/hook', { headers: [...HEADERS, 'x-vikunja-signature'], count: 1 }),
  ]),
]);

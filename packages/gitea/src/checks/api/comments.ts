import { topic, type Operation } from '@recipkg-tests/core';
import { checksOf, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { anyone, attachments, get, keep, list, op, owner, reader, shown, SINCE } from '../../scenes/steps.js';
import { tied, trying, upload, writer } from '../../scenes/steps.js';

const ISSUE = `${REPO}/issues/1`;
const COMMENT = `${REPO}/issues/comments/{comment}`;
const bodies = trying('body', '', ' ', 'Küste ⚓\r\n<script>x</script> "quoted" \\ ', '@{writer} see #2');
const doomed = [owner(`POST ${ISSUE}/comments`, { body: 'Spare {nth}' }, keep('doomed'))];
const scene = [
  ...repository(),
  otherRepository,
  owner(`POST ${REPO}/issues`, { title: 'Shoal' }),
  reader(`POST ${REPO}/issues`, { title: 'Reef' }),
  owner(`POST ${ISSUE}/comments`, { body: 'Sand' }, keep('comment')),
  reader(`POST ${ISSUE}/comments`, { body: 'And mud' }, keep('readers')),
  owner(`PATCH ${ISSUE}`, { state: 'closed' }),
  owner(`GET ${ISSUE}/timeline`, undefined, keep('event', '2.id')),
  writer(`POST ${REPO}/issues/2/comments`, { body: 'Coral' }),
];

function reactions(on: string): Operation[] {
  const path = `${on}/reactions`;
  const readBack = [tied(owner(`GET ${path}`))];
  const contents = trying('content', 'heart', '-1', 'gitea', 'anchor', '');
  const react = owner(`POST ${path}`, { content: '+1' });
  return [
    op(react, { bodies: contents, readBack }),
    op(tied(owner(`GET ${path}`)), { queries: ['page=9&limit=5'] }),
    op(owner(`DELETE ${path}`, { content: '+1' }), { prepare: [react], bodies: contents, readBack }),
  ];
}

export const comments: Area = {
  name: 'comments',
  alsoPublic: true,
  steps: scene,
  operations: [
    get(`${ISSUE}/comments`, [...SINCE, 'limit=1']),
    list(`${ISSUE}/timeline`, SINCE),
    list(`${REPO}/issues/comments`, SINCE),
    get(COMMENT),
    op(owner(`PATCH ${COMMENT}`, { body: 'Edit {nth}' }), { bodies, ...shown(COMMENT) }),
    op(owner(`PATCH ${ISSUE}/comments/{comment}`, { body: 'Old way {nth}' }), shown(COMMENT)),
    op(owner(`DELETE ${REPO}/issues/comments/{doomed}`), { prepare: doomed, ...shown(ISSUE) }),
    op(owner(`DELETE ${ISSUE}/comments/{doomed}`), { prepare: doomed, ...shown(`${REPO}/issues/comments/{doomed}`) }),
    op(owner(`POST ${REPO}/issues/2/comments`, { body: 'Note {nth}' }), { bodies, ...shown(`${REPO}/issues/2`) }),
    ...reactions(ISSUE),
    ...reactions(COMMENT),
  ],
};

export const attached: Area = {
  name: 'attachments',
  steps: scene,
  operations: [...attachments(ISSUE), ...attachments(COMMENT)],
};

const download = { to: 'origin' };

export default topic('comments', [
  ...checksOf(comments),
  ...checksOf(attached),
  story('authors-keep-their-comments-and-events-are-none', {
    scene,
    steps: [
      reader(`PATCH ${REPO}/issues/comments/{readers}`, { body: 'Mine' }),
      upload(reader(`POST ${REPO}/issues/comments/{readers}/assets`), 'a.txt'),
      upload(owner(`POST ${REPO}/issues/comments/{readers}/assets`, undefined, keep('asset')), 'b.txt'),
      upload(reader(`POST ${REPO}/issues/2/assets`, undefined, keep('file', 'uuid')), 'Küste; 1.txt'),
      upload(reader(`POST ${REPO}/issues/2/assets`), 'empty.txt', ''),
      reader(`POST ${REPO}/issues/2/assets`, {}),
      ...[anyone, owner].map((as) => as('GET /attachments/{file}', undefined, download)),
      ...[`${COMMENT}/assets/{asset}`, `${ISSUE}/assets/{asset}`, `${ISSUE}/comments`, ISSUE, `${REPO}/issues`]
        .concat(`${REPO}/issues/comments`, `${REPO}/issues/comments/{readers}`, `${ISSUE}/timeline`)
        .map((path) => owner(`GET ${path}`)),
      reader(`PATCH ${REPO}/issues/comments/{readers}`, { body: 'Keeps its file' }),
      reader(`PATCH ${REPO}/issues/2`, { body: 'Keeps its files' }),
      owner(`GET ${REPO}/issues/comments/{event}`),
      owner(`PATCH ${REPO}/issues/comments/{event}`, { body: 'No comment' }),
      owner(`POST ${REPO}/issues/comments/{event}/reactions`, { content: '+1' }),
      owner(`DELETE ${REPO}/issues/comments/{event}`),
      reader(`DELETE ${REPO}/issues/comments/{readers}`),
      owner(`GET ${ISSUE}/timeline`),
    ],
  }),
]);

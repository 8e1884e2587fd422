import { topic } from '@recipkg-tests/core';
import { checksOf, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { annotated, first, history, north1, second, tip } from '../../scenes/history.js';
import { anyone, attachments, each, get, keep, later, list, op, owner, reader } from '../../scenes/steps.js';
import { shown, trying, upload, words, writer } from '../../scenes/steps.js';

const [RELEASES, TAGS] = [`${REPO}/releases`, `${REPO}/tags`];
const RELEASE = `${RELEASES}/{release}`;
const scene = [
  ...repository(),
  otherRepository,
  ...history({ 'heads/survey': north1 }),
  owner(
    `POST ${RELEASES}`,
    { tag_name: 'v1', name: 'First', body: 'Notes', target_commitish: second.hash },
    keep('release'),
  ),
  owner(`POST ${RELEASES}`, { tag_name: 'v2-rc', name: 'Trial', prerelease: true }),
  owner(`POST ${RELEASES}`, { tag_name: 'v3', name: 'Unfinished', draft: true }, keep('draft')),
];
const draft = [owner(`POST ${RELEASES}`, { tag_name: 'd{nth}', draft: true }, keep('doomed'))];
const published = [owner(`POST ${RELEASES}`, { tag_name: 'p{nth}' })];
const tagged = [owner(`POST ${TAGS}`, { tag_name: 'spare{nth}' })];
const flags = words('draft pre-release').flatMap((name) => each(name, 'true false'));

export const releases: Area = {
  name: 'releases',
  steps: scene,
  operations: [
    list(RELEASES, [...flags, 'draft=false&pre-release=false', 'pre-release=false&limit=1']),
    get(RELEASE),
    get(`${RELEASES}/{draft}`),
    get(`${RELEASES}/latest`),
    get(`${RELEASES}/tags/v1`),
    get(`${RELEASES}/tags/v3`),
    ...attachments(RELEASE),
  ],
  costly: [
    op(owner(`PATCH ${RELEASE}`, { name: 'Edit {nth}' }), {
      bodies: [
        { body: 'Küste\r\n' },
        { body: '', name: '' },
        ...trying('prerelease', true, false),
        { target_commitish: 'survey' },
      ],
      ...shown(RELEASE),
    }),
    op(owner(`POST ${RELEASES}`, { tag_name: 'r{nth}' }), {
      bodies: [
        ...trying('target_commitish', 'survey', 'v1', 'absent'),
        ...trying('tag_name', 'a/Küste#1', 'a..b', 'v3', 'survey'),
        { name: 'x'.repeat(300) },
        { draft: true, prerelease: true, body: 'Soon' },
      ],
    }),
    op(owner(`DELETE ${RELEASES}/{doomed}`), { prepare: draft, ...shown(`${RELEASES}/{doomed}`) }),
    op(owner(`DELETE ${RELEASES}/tags/p{nth}`), {
      prepare: published,
      ...shown(`${RELEASES}/tags/p{nth}`, `${TAGS}/p{nth}`),
    }),
    op(owner(`POST ${TAGS}`, { tag_name: 't{nth}' }), {
      bodies: [...trying('target', 'survey', first.hash, 'v1', 'absent'), ...trying('tag_name', 'a/b', 'a b', 'v1')],
    }),
    op(owner(`DELETE ${TAGS}/spare{nth}`), {
      prepare: tagged,
      ...shown(`${TAGS}/spare{nth}`),
    }),
  ],
};

const STATUSES = `${REPO}/statuses/${tip.hash}`;
const report = (context: string, state: string): ReturnType<typeof owner> =>
  writer(`POST ${STATUSES}`, { context, state });
const orders = [
  ...each('sort', 'oldest leastindex highestindex recentupdate'),
  ...each('state', 'success pending&limit=1'),
];

export const statuses: Area = {
  name: 'statuses',
  steps: [
    ...repository(),
    otherRepository,
    ...history({ 'tags/v2.0': annotated }),
    report('build', 'pending'),
    later(report('lint', 'warning')),
    later(report('build', 'success')),
  ],
  operations: [
    list(STATUSES, orders),
    list(`${REPO}/commits/main/statuses`, orders),
    list(`${REPO}/commits/main/status`),
    ...words(`v2.0 ${tip.hash} ${tip.hash.slice(0, 8)}`).flatMap((ref) =>
      words('status statuses').map((view) =>
        get(`${REPO}/commits/${ref}/${view}`, [], { without: ['roles', 'absent'] }),
      ),
    ),
  ],
  costly: [
    op(owner(`POST ${REPO}/statuses/${second.hash}`, { state: 'success', context: 'build' }), {
      bodies: [
        ...trying('state', 'pending', 'error', 'failure', 'warning', 'skipped'),
        { description: 'Küste', target_url: 'https://ships.invalid/1?a=b' },
      ],
      ...shown(`${REPO}/commits/${second.hash}/status`),
    }),
  ],
};

export default topic('releases', [
  ...[releases, statuses].flatMap(checksOf),
  story('drafts-and-pre-releases-are-handled-like-releases', {
    scene: [...scene, owner(`GET ${RELEASES}/tags/v2-rc`, undefined, keep('trial'))],
    steps: words('{trial} {draft}').flatMap((id) => {
      const [one, asset] = [`${RELEASES}/${id}`, `${RELEASES}/${id}/assets/{asset}`];
      return [
        upload(owner(`POST ${one}/assets`, undefined, keep('asset')), 'depths.txt'),
        owner(`PATCH ${asset}`, { name: 'renamed.txt' }),
        ...[asset, `${one}/assets`].map((path) => writer(`GET ${path}`)),
        owner(`PATCH ${one}`, { body: 'Still not final' }),
        ...[asset, one].flatMap((path) => [owner(`DELETE ${path}`), owner(`GET ${path}`)]),
      ];
    }),
  }),
  story('drafts-tags-and-the-latest-release-follow-each-other', {
    freshHashes: true,
    scene,
    steps: [
      upload(owner(`POST ${RELEASES}/{draft}/assets`, undefined, keep('asset')), 'secret.txt'),
      owner(`POST ${RELEASE}/assets?name=plain.txt`, undefined, { body: 'Sent without a form' }),
      ...words('{draft}/assets {draft}/assets/{asset} {release}/assets/{asset}').map((path) =>
        reader(`GET ${RELEASES}/${path}`),
      ),
      owner(`GET ${TAGS}/v3`),
      owner('GET /{owner}/charts/releases/download/v1/plain.txt', undefined, { to: 'origin' }),
      owner(`DELETE ${TAGS}/v1`),
      later(owner(`PATCH ${RELEASES}/{draft}`, { draft: false, tag_name: 'v3.0', target_commitish: 'survey' })),
      ...words('releases/latest tags/v3.0 releases').map((path) => reader(`GET ${REPO}/${path}`)),
      owner(`PATCH ${RELEASES}/{draft}`, { draft: true }),
      owner(`GET ${RELEASES}/latest`),
      owner(`POST ${TAGS}`, { tag_name: 'v4', message: 'Annotated\n\nAt length.' }, keep('tag')),
      owner(`GET ${REPO}/git/tags/{tag}`),
      owner(`GET ${RELEASES}/tags/v4`),
      owner(`POST ${RELEASES}`, { tag_name: 'v4', name: 'Of a tag that is there' }),
      owner(`POST ${RELEASES}`, { tag_name: 'v5', tag_message: 'Made with it' }),
      owner(`GET ${TAGS}/v5`),
      owner(`DELETE ${RELEASE}`),
      owner(`GET ${TAGS}/v1`),
      owner(`DELETE ${TAGS}/v1`),
      owner(`PATCH ${REPO}`, { private: false }),
      anyone(`GET ${RELEASES}?draft=true`),
      anyone(`GET ${RELEASES}?limit=1`),
    ],
  }),
]);

import { site, topic, type HttpStep } from '@recipkg-tests/core';
import { OBJECTS, type Kind } from '../../objects.js';
import { REPO, story } from '../../scenes/area.js';
import { annotated, blobOf, history, lights, tip } from '../../scenes/history.js';
import { publicKey } from '../../scenes/keys.js';
import { actor, keep, owner, reader, until, upload } from '../../scenes/steps.js';
import { mergeable, propose } from './pulls.js';

const ISSUE = `${REPO}/issues/1`;
const empty = [owner('POST /user/repos', { name: 'charts' })];
const issue = [...empty, owner(`POST ${REPO}/issues`, { title: 'Shoal' })];
const filled = [owner('POST /user/repos', { name: 'charts', auto_init: true })];
const pull = [...empty, ...history({ 'heads/lights': lights }), propose('lights', {}, owner), mergeable(1)];
const org = owner('POST /orgs', { username: '{org}' });
const review = { event: 'COMMENT', comments: [{ path: 'lights.txt', body: 'Red?', new_position: 1 }] };
const hook = { type: 'gitea', events: ['issues'], config: { url: '{site}/{run}', content_type: 'json' } };
const status = owner(`POST ${REPO}/statuses/main`, { state: 'success', context: 'build' });

/** For each kind, the shortest way to a reply that holds one: the last step's. */
const WAYS: Record<Kind, HttpStep[]> = {
  user: [owner('GET /user')],
  settings: [owner('GET /user/settings')],
  email: [owner('GET /user/emails')],
  token: [actor('owner:password')('GET /users/{owner}/tokens')],
  application: [owner('POST /user/applications/oauth2', { name: 'Plotter', redirect_uris: ['https://ships.invalid'] })],
  'deploy-key': [...empty, owner(`POST ${REPO}/keys`, { title: 'Robot', key: publicKey(1) })],
  key: [owner('POST /user/keys', { title: 'Laptop', key: publicKey(2) })],
  organization: [org],
  team: [org, owner('GET /orgs/{org}/teams')],
  repository: empty,
  'repository-name': issue,
  permission: [...empty, owner(`GET ${REPO}/collaborators/{owner}/permission`)],
  watch: [...empty, owner(`GET ${REPO}/subscription`)],
  activity: [...empty, owner(`GET ${REPO}/activities/feeds`)],
  label: [...empty, owner(`POST ${REPO}/labels`, { name: 'hazard', color: '#cc3300' })],
  milestone: [...empty, owner(`POST ${REPO}/milestones`, { title: 'spring' })],
  pull: [...pull, owner(`GET ${REPO}/pulls/1`)],
  issue,
  event: [...issue, owner(`PATCH ${ISSUE}`, { state: 'closed' }), owner(`GET ${ISSUE}/timeline`)],
  comment: [...issue, owner(`POST ${ISSUE}/comments`, { body: 'Sand' })],
  attachment: [...issue, upload(owner(`POST ${ISSUE}/assets`), 'depths.txt')],
  reaction: [...issue, owner(`POST ${ISSUE}/reactions`, { content: 'eyes' })],
  time: [...issue, owner(`POST ${ISSUE}/times`, { time: 60 })],
  stopwatch: [...issue, owner(`POST ${ISSUE}/stopwatch/start`), owner('GET /user/stopwatches')],
  notification: [
    ...empty,
    reader(`POST ${REPO}/issues`, { title: 'Reef' }),
    until(owner('GET /notifications'), 'length', 1),
  ],
  review: [...pull, owner(`POST ${REPO}/pulls/1/reviews`, review)],
  'review-comment': [
    ...pull,
    owner(`POST ${REPO}/pulls/1/reviews`, review, keep('review')),
    owner(`GET ${REPO}/pulls/1/reviews/{review}/comments`),
  ],
  'changed-file': [...pull, owner(`GET ${REPO}/pulls/1/files`)],
  branch: [...filled, owner(`GET ${REPO}/branches/main`)],
  'branch-protection': [...empty, owner(`POST ${REPO}/branch_protections`, { rule_name: 'main' })],
  'tag-protection': [
    ...empty,
    owner(`POST ${REPO}/tag_protections`, { name_pattern: 'v*', whitelist_usernames: ['{owner}'] }),
  ],
  release: [...filled, owner(`POST ${REPO}/releases`, { tag_name: 'v1' })],
  tag: [...filled, owner(`POST ${REPO}/tags`, { tag_name: 'v1' })],
  'annotated-tag': [...empty, ...history({ 'tags/v2.0': annotated }), owner(`GET ${REPO}/git/tags/${annotated}`)],
  commit: [...filled, owner(`GET ${REPO}/git/commits/main`)],
  'commit-summary': [...filled, owner(`GET ${REPO}/branches/main`)],
  contents: [...filled, owner(`GET ${REPO}/contents/README.md`)],
  blob: [...empty, ...history(), owner(`GET ${REPO}/git/blobs/${blobOf(tip, 'README.md')}`)],
  tree: [...filled, owner(`GET ${REPO}/git/trees/main`)],
  status: [...filled, status],
  'combined-status': [...filled, status, owner(`GET ${REPO}/commits/main/status`)],
  'wiki-page': [...empty, owner(`POST ${REPO}/wiki/new`, { title: 'Home', content_base64: 'SGk=' })],
  hook: [...empty, owner(`POST ${REPO}/hooks`, hook)],
  delivery: [
    ...empty,
    owner(`POST ${REPO}/hooks`, { ...hook, active: true }),
    owner(`POST ${REPO}/issues`, { title: 'Shoal' }),
    site.received('/{run}', { headers: ['x-gitea-event'], count: 1 }),
  ],
  'api-settings': [owner('GET /settings/api')],
};

/** A public key may be on a server only once, so the check frees it for the next run. */
const AFTERWARDS: Partial<Record<Kind, HttpStep[]>> = {
  'deploy-key': [owner(`DELETE ${REPO}`)],
  key: [actor('admin')('DELETE /admin/users/{owner}')],
};

export default topic(
  'fields',
  (Object.keys(OBJECTS) as Kind[]).map((kind) =>
    story(`${kind}-has-no-other-fields`, {
      exactFields: kind,
      freshHashes: true,
      sendsHooks: kind === 'hook' || kind === 'delivery',
      names: ['org'],
      scene: WAYS[kind].slice(0, -1),
      steps: [...WAYS[kind].slice(-1), ...(AFTERWARDS[kind] ?? [])],
    }),
  ),
);

import { topic } from '@recipkg-tests/core';
import { checksOf, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { buoys, clash, history, lights, north1, push, third, tip } from '../../scenes/history.js';
import { base64, get, keep, op, owner, reader, shown, trying, words, writer } from '../../scenes/steps.js';
import { mergeable, propose } from './pulls.js';

const [RULES, TAG_RULES] = [`${REPO}/branch_protections`, `${REPO}/tag_protections`];
const all = (names: string, value: unknown): Record<string, unknown> =>
  Object.fromEntries(words(names).map((name) => [name, value]));
const SWITCHES = `block_admin_merge_override block_on_official_review_requests block_on_outdated_branch
  block_on_rejected_reviews dismiss_stale_approvals ignore_stale_approvals require_signed_commits`;
const LISTS = `enable_push enable_push_whitelist push_whitelist_deploy_keys enable_force_push enable_force_push_allowlist
  force_push_allowlist_deploy_keys enable_merge_whitelist enable_approvals_whitelist`;
const USERS =
  'push_whitelist_usernames force_push_allowlist_usernames merge_whitelist_usernames approvals_whitelist_username';
const TEAMS = 'push_whitelist_teams force_push_allowlist_teams merge_whitelist_teams approvals_whitelist_teams';
const settings = [
  ...words(SWITCHES).map((name) => ({ [name]: true })),
  { ...all(LISTS, true), ...all(USERS, ['{writer}', '{reader}']), ...all(TEAMS, []) },
  { required_approvals: 2, priority: 7, protected_file_patterns: '*.lock;docs/**', unprotected_file_patterns: '*.md' },
  { enable_status_check: true, status_check_contexts: ['build', 'lint/*'] },
  { enable_push: false, enable_push_whitelist: true },
  { push_whitelist_usernames: ['absent'] },
  { required_approvals: -1 },
  all(SWITCHES, false),
];
const tagRule = (name: string): ReturnType<typeof owner> =>
  owner(`POST ${TAG_RULES}`, { name_pattern: 'v{nth}.*', whitelist_usernames: ['{writer}'] }, keep(name));
const tagSettings = [
  ...trying('whitelist_usernames', ['{owner}', '{reader}'], ['absent'], []),
  ...trying('name_pattern', '/^r\\d+$/', ''),
  { whitelist_teams: ['crew'] },
];

export const rules: Area = {
  name: 'rules',
  steps: [
    ...repository(),
    otherRepository,
    owner(`POST ${RULES}`, { rule_name: 'main' }),
    owner(`POST ${RULES}`, { rule_name: 'work/*' }),
  ],
  operations: [
    get(RULES),
    get(`${RULES}/main`),
    get(`${RULES}/work%2F*`, [], { without: ['roles', 'absent'] }),
    op(owner(`POST ${RULES}/priority`, { ids: [987654] })),
    op(owner(`PATCH ${RULES}/main`, { required_approvals: 1 }), { bodies: settings, ...shown(`${RULES}/main`) }),
    op(owner(`POST ${RULES}`, { rule_name: 'rule{nth}' }), {
      bodies: [...settings, { rule_name: '', branch_name: 'old' }],
    }),
    op(owner(`DELETE ${RULES}/spare{nth}`), {
      prepare: [owner(`POST ${RULES}`, { rule_name: 'spare{nth}' })],
      ...shown(`${RULES}/spare{nth}`),
    }),
    op(tagRule('rule'), { bodies: tagSettings }),
    get(TAG_RULES),
    get(`${TAG_RULES}/{rule}`),
    op(owner(`PATCH ${TAG_RULES}/{rule}`, { name_pattern: 'w{nth}' }), {
      bodies: tagSettings,
      ...shown(`${TAG_RULES}/{rule}`),
    }),
    op(owner(`DELETE ${TAG_RULES}/{doomed}`), { prepare: [tagRule('doomed')], ...shown(`${TAG_RULES}/{doomed}`) }),
  ],
};

const MERGE = `${REPO}/pulls/1/merge`;
const rule = (json: object): ReturnType<typeof owner> => owner(`PATCH ${RULES}/main`, json);

export default topic('rules', [
  ...checksOf(rules),
  story('a-rule-decides-who-changes-a-branch-or-tag', {
    scene: [...repository(), ...history({ 'heads/work/a': third })],
    steps: [
      owner(`POST ${RULES}`, { rule_name: 'work/*', enable_push: true, required_approvals: 1 }),
      owner(`POST ${RULES}`, { rule_name: 'main', protected_file_patterns: 'docs/**' }),
      ...[owner, writer, reader].map((as) => as(`GET ${REPO}/branches`)),
      push('owner', 'heads/main', tip, lights),
      writer(`POST ${REPO}/contents/new.txt`, { content: base64('New') }),
      push('writer', 'heads/work/a', third, buoys),
      push('writer', 'heads/work/a', buoys, clash),
      writer(`DELETE ${REPO}/branches/work/a`),
      writer(`PATCH ${REPO}/branches/work/a`, { name: 'free' }),
      rule({ enable_push: true, enable_push_whitelist: true, push_whitelist_usernames: ['{writer}'] }),
      ...[owner, writer].map((as) => as(`GET ${REPO}/branches/main`)),
      push('writer', 'heads/main', tip, north1),
      push('writer', 'heads/main', tip, lights),
      owner(`POST ${TAG_RULES}`, { name_pattern: 'v*', whitelist_usernames: ['{owner}'] }),
      ...[writer, owner].map((as) => as(`POST ${REPO}/tags`, { tag_name: 'v1' })),
      writer(`POST ${REPO}/releases`, { tag_name: 'v2' }),
      writer(`DELETE ${REPO}/tags/v1`),
      owner(`DELETE ${REPO}/collaborators/{writer}`),
      owner(`GET ${RULES}/main`),
    ],
  }),
  story('a-merge-waits-for-what-the-rule-and-the-settings-ask', {
    freshHashes: true,
    scene: [
      ...repository(),
      ...history({ 'heads/buoys': buoys, 'heads/clash': clash }),
      owner(`POST ${RULES}`, { rule_name: 'main', required_approvals: 1, block_on_rejected_reviews: true }),
      propose('buoys'),
      propose('clash'),
      mergeable(1),
    ],
    steps: [
      writer(`POST ${MERGE}`, { Do: 'merge', force_merge: true }),
      reader(`POST ${REPO}/pulls/1/reviews`, { event: 'APPROVED' }),
      writer(`POST ${MERGE}`, { Do: 'merge' }),
      owner(`POST ${REPO}/pulls/1/reviews`, { event: 'APPROVED' }),
      rule({ enable_status_check: true, status_check_contexts: ['build'] }),
      mergeable(1),
      writer(`POST ${MERGE}`, { Do: 'merge' }),
      ...[writer, writer].map((as) => as(`POST ${MERGE}`, { Do: 'merge', merge_when_checks_succeed: true })),
      ...[reader, writer, writer].map((as) => as(`DELETE ${MERGE}`)),
      owner(`POST ${REPO}/pulls/2/merge`, { Do: 'merge', force_merge: true }),
      owner(`PATCH ${REPO}`, {
        has_pull_requests: true,
        allow_squash_merge: false,
        default_delete_branch_after_merge: true,
      }),
      owner(`POST ${MERGE}`, { Do: 'squash', force_merge: true }),
      owner(`PATCH ${REPO}/pulls/1`, { title: '[WIP] Add buoys' }),
      owner(`POST ${MERGE}`, { Do: 'merge' }),
      owner(`PATCH ${REPO}/pulls/1`, { title: 'Add buoys' }),
      owner(`POST ${MERGE}`, { Do: 'merge', force_merge: true }),
      ...words('git/commits/main branches/buoys pulls/1').map((path) => owner(`GET ${REPO}/${path}`)),
      // Last, as even an update that fails makes Gitea look again at every pull request of the branch.
      owner(`POST ${REPO}/pulls/2/update`),
    ],
  }),
]);

import type { ObjectKind } from '@recipkg-tests/core';

const kind = (has: string, sometimes?: string): ObjectKind => ({
  has: has.split(' '),
  sometimes: sometimes?.split(' '),
});

/** The kinds of object in replies, each by the keys that tell it. The first that fits counts. */
export const OBJECTS = {
  user: kind('login avatar_url'),
  settings: kind('hide_email theme'),
  email: kind('email primary verified'),
  token: kind('token_last_eight'),
  application: kind('client_id redirect_uris'),
  'deploy-key': kind('fingerprint key_id', 'repository'),
  key: kind('fingerprint key', 'user read_only'),
  organization: kind('repo_admin_change_team_access'),
  team: kind('units_map'),
  repository: kind('full_name clone_url', 'parent repo_transfer internal_tracker external_tracker external_wiki'),
  'repository-name': kind('full_name owner'),
  permission: kind('role_name permission'),
  watch: kind('subscribed repository_url'),
  activity: kind('op_type act_user'),
  label: kind('color exclusive id'),
  milestone: kind('open_issues due_on'),
  pull: kind('number mergeable', 'additions deletions changed_files review_comments'),
  issue: kind('number pull_request'),
  event: kind('issue_url old_title'),
  comment: kind('issue_url body'),
  attachment: kind('browser_download_url'),
  reaction: kind('content user created_at'),
  time: kind('time issue_id'),
  stopwatch: kind('seconds issue_index'),
  notification: kind('unread subject'),
  review: kind('official stale'),
  'review-comment': kind('diff_hunk'),
  'changed-file': kind('filename additions', 'previous_filename'),
  branch: kind('user_can_push'),
  'branch-protection': kind('rule_name'),
  'tag-protection': kind('name_pattern'),
  release: kind('tag_name prerelease'),
  tag: { ...kind('zipball_url commit'), fixedId: true },
  'annotated-tag': kind('tagger object'),
  commit: kind('sha parents commit'),
  'commit-summary': { ...kind('id timestamp added'), fixedId: true },
  contents: kind('_links path', 'last_commit_sha last_commit_message last_author_date last_committer_date'),
  blob: kind('sha encoding content'),
  tree: kind('tree truncated'),
  delivery: kind('sender'),
  status: kind('context target_url'),
  'combined-status': kind('statuses total_count'),
  'wiki-page': kind('sub_url last_commit'),
  hook: kind('branch_filter events'),
  'api-settings': kind('default_paging_num'),
} satisfies Record<string, ObjectKind>;

export type Kind = keyof typeof OBJECTS;

/** Fields that hold another object's id, or a secret. */
export const REFERENCES = {
  user_id: 'user',
  act_user_id: 'user',
  repo_id: 'repository',
  issue_id: 'issue',
  comment_id: 'comment',
  review_id: 'review',
  pull_request_review_id: 'review',
  key_id: 'key',
  uuid: 'uuid',
  client_id: 'uuid',
  client_secret: 'secret',
  sha1: 'secret',
  token_last_eight: 'secret-end',
  'repository-name.id': 'repository',
  'event.id': 'comment',
  'review-comment.id': 'comment',
};

export const PATTERNS: [RegExp, string][] = [
  [/(?<=\/labels\/)\d+/, 'label'],
  [/(?<=#issuecomment-|\/issues\/comments\/)\d+/, 'comment'],
  [/(?<=\/releases\/)\d+/, 'release'],
  [/(?<=\/reviews\/)\d+/, 'review'],
  [/(?<=\/threads\/)\d+/, 'notification'],
  [/(?<=\/teams\/)\d+/, 'team'],
  [/(?<=\/user\/keys\/)\d+/, 'key'],
  [/(?<=\/keys\/)\d+/, 'deploy-key'],
  [/(?<=avatars?\/)[0-9a-f]{32,64}/, 'avatar'],
  [/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/, 'uuid'],
];

export const VARIES = {
  'repository.size': 'It is the room that Git takes on disk.',
  'stopwatch.seconds': 'It counts up.',
  'stopwatch.duration': 'It counts up.',
  exec_times: 'A task runs by the clock.',
  next: 'A task runs by the clock.',
  prev: 'A task runs by the clock.',
};

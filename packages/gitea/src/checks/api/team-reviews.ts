import { topic } from '@recipkg-tests/core';
import { story } from '../../scenes/area.js';
import { history, north2, tip } from '../../scenes/history.js';
import { keep, later, owner, reader, until, watching, words } from '../../scenes/steps.js';

const REPO = '/repos/{org}/charts';
const PULL = `${REPO}/pulls/1`;
const crew = { name: 'crew', permission: 'read', units: ['repo.code', 'repo.pulls'], includes_all_repositories: true };
const asked = { team_reviewers: ['crew'] };
const dressed = { body: 'Cold', labels: ['{label}'], milestone: '{spring}' };

export default topic('pulls', [
  story('a-team-is-asked-to-review-and-a-merge-is-only-declared', {
    names: ['org'],
    scene: [
      owner('POST /orgs', { username: '{org}' }),
      owner('POST /orgs/{org}/repos', { name: 'charts', private: true }),
      owner('POST /orgs/{org}/teams', crew, keep('crew')),
      owner('PUT /teams/{crew}/members/{reader}'),
      ...watching(reader, 'charts'),
      owner('POST /orgs/{org}/labels', { name: 'hazard', color: '#cc3300' }, keep('label')),
      owner(`POST ${REPO}/milestones`, { title: 'spring' }, keep('spring')),
      ...history({ 'heads/north': north2 }, REPO),
    ],
    steps: [
      owner(`POST ${REPO}/pulls`, { title: 'North', base: 'main', head: 'north', ...dressed, ...asked }),
      until(owner(`GET ${PULL}`), 'mergeable', true),
      reader('GET /repos/issues/search?review_requested=true'),
      ...words('DELETE POST').flatMap((method) => [
        later(owner(`${method} ${PULL}/requested_reviewers`, asked)),
        reader(`GET ${PULL}/reviews`),
      ]),
      owner(`PATCH ${REPO}`, { has_pull_requests: true, allow_manual_merge: true }),
      ...[north2, tip].map(({ hash }) => owner(`POST ${PULL}/merge`, { Do: 'manually-merged', MergeCommitID: hash })),
      ...words(`${PULL} ${REPO}/milestones`).map((path) => owner(`GET ${path}`)),
    ],
  }),
]);

import { topic } from '@recipkg-tests/core';
import { checksOf, OTHER, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { blobOf, buoys, history, north1, second, tip } from '../../scenes/history.js';
import { actor, base64, get, keep, list, op, owner, reader, shown, trying, words, writer } from '../../scenes/steps.js';

/** With these, the commit that the server makes has the same hash every time. */
const signed = {
  author: { name: 'Pilot', email: 'pilot@ships.invalid' },
  committer: { name: 'Purser', email: 'purser@ships.invalid' },
  dates: { author: '2022-01-02T03:04:05Z', committer: '2022-01-03T03:04:05Z' },
};
const content = base64('Fresh\n');
const FILES = `${REPO}/contents`;
const sha = (path: string): string => blobOf(tip, path);
/** Each commit starts Gitea three times over, so only those who are refused try one. */
const refused = { others: [undefined, ...words('outsider owner:narrow owner:reading reader')] };
const few = { ...refused, without: ['malformed'] } satisfies Parameters<typeof op>[1];
const PATCH = 'diff --git a/p.txt b/p.txt\nnew file mode 100644\n--- /dev/null\n+++ b/p.txt\n@@ -0,0 +1 @@\n+Patched\n';
const everything = (branch: string): object => ({
  branch: 'main',
  new_branch: branch,
  message: 'Said so',
  signoff: true,
});
const badly = [{ branch: 'absent' }, { new_branch: 'survey' }];

const commits: Area = {
  name: 'file-changes',
  steps: [...repository(), ...history({ 'heads/survey': north1 })],
  operations: [],
  costly: [
    op(owner(`PUT ${FILES}/README.md`, { content, sha: sha('README.md'), ...signed }), {
      ...few,
      ...shown(`${FILES}/README.md`),
      bodies: [...badly, { sha: '' }, { content: 7 }],
    }),
    op(owner(`DELETE ${FILES}/docs/deep/er/crlf.txt`, { sha: sha('docs/deep/er/crlf.txt'), ...signed }), {
      ...refused,
      ...shown(`${FILES}/docs/deep`),
      bodies: badly,
    }),
    op(owner(`POST ${FILES}`, { files: [{ operation: 'create', path: 'a/b.txt', content }], ...signed }), {
      ...refused,
      bodies: trying(
        'files',
        [],
        [{ operation: 'burn', path: 'x' }],
        [{ operation: 'delete', path: 'absent', sha: 'a' }],
      ),
    }),
    op(owner(`POST ${REPO}/diffpatch`, { content: PATCH, ...signed }), { ...few, ...shown(`${REPO}/raw/p.txt`) }),
  ],
};

const BRANCHES = `${REPO}/branches`;
const branches: Area = {
  name: 'branches',
  steps: [...repository(), otherRepository, ...history({ 'tags/v1.0': second })],
  operations: [],
  costly: [
    op(owner(`POST ${BRANCHES}`, { new_branch_name: 'work/{nth}' }), {
      ...refused,
      bodies: [
        ...trying('old_ref_name', 'v1.0', buoys.hash, 'absent'),
        ...trying('old_branch_name', 'work/100', 'absent', 'v1.0'),
        ...trying('new_branch_name', 'Küste#1', 'main/below', 'work', 'v1.0', 'a..b', 'a b', 'x.lock', '-'.repeat(101)),
      ],
    }),
    op(owner(`PATCH ${BRANCHES}/work/100`, { name: 'moved' }), { ...refused, ...shown(`${BRANCHES}/work/100`) }),
    op(owner(`PATCH ${BRANCHES}/moved`, { name: 'main' }), { without: ['again', 'roles', 'absent', 'malformed'] }),
    op(owner(`DELETE ${BRANCHES}/moved`), { ...refused, ...shown(`${BRANCHES}/moved`, `${BRANCHES}?limit=2`) }),
    op(owner(`DELETE ${BRANCHES}/main`), { without: ['again', 'roles', 'absent'] }),
    op(writer(`PATCH ${BRANCHES}/main`, { name: 'trunk' }), { without: ['again', 'roles', 'absent', 'malformed'] }),
    op(owner(`PATCH ${BRANCHES}/main`, { name: 'trunk' }), {
      without: ['roles', 'absent', 'malformed'],
      ...shown(`${BRANCHES}/trunk`, `${FILES}/README.md`, `${REPO}/raw/README.md?ref=main`),
    }),
  ],
};

const WIKI = `${REPO}/wiki`;
const page = (title: string, text: string): object => ({ title, content_base64: base64(text) });
const wiki: Area = {
  name: 'wiki-pages',
  freshHashes: true,
  steps: [...repository(), otherRepository, owner(`POST ${WIKI}/new`, page('Home', 'Welcome'))],
  operations: [get(`${WIKI}/page/Home`), get(`${WIKI}/revisions/Home`, ['page=2'])],
  costly: [
    op(owner(`POST ${WIKI}/new`, { ...page('Tide tables', 'High'), message: 'Begun' }), {
      ...few,
      bodies: [...trying('title', 'a-b/Küste + 100%?', '_Sidebar', '_new', ''), { content_base64: 7 }],
    }),
    op(owner(`PATCH ${WIKI}/page/Tide-tables`, { ...page('Tide tables', 'Low'), message: 'Turned' }), {
      ...refused,
      without: ['malformed', 'again', 'absent'],
      ...shown(`${WIKI}/revisions/Tide-tables`),
      bodies: trying('title', 'Tides'),
    }),
    list(`${WIKI}/pages`),
    op(owner(`DELETE ${WIKI}/page/Tides`), {
      ...refused,
      ...shown(`${WIKI}/pages`, `${WIKI}/page/a-b%2FK%C3%BCste+%2B+100%25%3F.-`),
    }),
  ],
};

export default topic('editing', [
  ...[commits, branches, wiki].flatMap(checksOf),
  story('a-commit-takes-its-branch-people-and-paths-from-the-request', {
    scene: [...repository(), ...history(), owner(`GET ${FILES}/run.sh`, undefined, keep('script', 'sha'))],
    steps: [
      writer(`POST ${FILES}/new/K%C3%BCste%20%231.md`, { content, ...signed, ...everything('added') }),
      ...words('README.md docs README.md/below .git/config').map((path) => owner(`POST ${FILES}/${path}`, { content })),
      ...[reader, actor(undefined), actor('owner:password')].flatMap((as) =>
        as(`POST ${FILES}/README.md`, { content }),
      ),
      owner(`POST ${FILES}/x.txt`, { content, branch: 'absent' }),
      owner(`PUT ${FILES}/bin/go.sh`, {
        content,
        from_path: 'run.sh',
        sha: '{script}',
        ...signed,
        ...everything('moved'),
      }),
      owner(`GET ${REPO}/git/trees/moved?recursive=true`),
      owner(`PUT ${FILES}/README.md`, { content, from_path: 'docs/guide.md', sha: sha('docs/guide.md') }),
      owner(`DELETE ${FILES}/README.md`, { sha: sha('docs/guide.md') }),
      owner(`DELETE ${FILES}/README.md`, { sha: sha('README.md'), ...signed, ...everything('removed') }),
      owner(`POST ${FILES}`, {
        files: [
          { operation: 'create', path: 'blank.txt' },
          { operation: 'update', path: 'README.md', content, sha: sha('README.md') },
          { operation: 'rename', path: 'guide.md', from_path: 'docs/guide.md' },
          { operation: 'delete', path: 'empty.txt', sha: sha('empty.txt') },
        ],
        ...signed,
        ...everything('many'),
      }),
      owner(`GET ${REPO}/git/commits/many`),
      owner(`POST ${REPO}/diffpatch`, { content: PATCH, ...signed, ...everything('patched') }),
      owner(`GET ${BRANCHES}`),
    ],
  }),
  story('a-first-commit-fills-an-empty-repository-in-its-authors-name', {
    freshHashes: true,
    scene: [otherRepository, owner(`POST ${OTHER}/issues`, { title: 'Write it' })],
    steps: [
      owner(`POST ${OTHER}/contents/first.txt`, { content, message: 'Write it, fixes #1' }),
      { ...owner(`GET ${OTHER}/issues/1`), until: { field: 'state', is: 'closed' } },
      ...words('commits branches contents').map((path) => owner(`GET ${OTHER}/${path}`)),
    ],
  }),
]);

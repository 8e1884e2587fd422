import { topic } from '@recipkg-tests/core';
import { checksOf, OTHER, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { annotated, blobOf, first, history, merge, north2, notes, second, third, tip } from '../../scenes/history.js';
import { anyone, each, get, list, op, owner, trying, words } from '../../scenes/steps.js';

const scene = [
  ...repository(),
  otherRepository,
  ...history({ 'heads/survey/north': north2, 'tags/v1.0': second, 'tags/v2.0': annotated, 'notes/commits': notes }),
];

const REFS = each('ref', `survey/north v1.0 v2.0 ${third.hash} ${second.hash.slice(0, 10)} refs/tags/v1.0 absent`);
const PATHS =
  words(`docs docs/ docs/a%20b%23c%3Fd.md docs/K%C3%BCste+100%25.txt docs/deep/er/crlf.txt empty.txt logo.png
  page.html mark.svg link atlas run.sh README.MD README.md/x old.txt docs//guide.md`);
const lighter = words('stat=false verification=false files=false');
const once = { without: ['roles', 'absent'] } satisfies Parameters<typeof get>[2];
const variously = (path: string, values: string[]): ReturnType<typeof get>[] =>
  values.map((value) => get(path.replace('*', value), [], once));
const files = { files: ['README.md', 'absent', 'docs', 'logo.png'] };

export const contents: Area = {
  name: 'files',
  steps: scene,
  costly: [],
  operations: [
    get(`${REPO}/contents`, each('ref', 'v1.0 absent')),
    get(`${REPO}/contents/docs/guide.md`, REFS),
    get(`${REPO}/contents-ext/README.md`, [
      ...each('includes', 'file_content commit_metadata commit_message,lfs_metadata nonsense'),
      'ref=v1.0&includes=file_content,commit_metadata',
    ]),
    get(`${REPO}/raw/README.md`, REFS),
    get(`${REPO}/media/README.md`, REFS),
    get(`${REPO}/file-contents?body=${encodeURIComponent(JSON.stringify(files))}`, ['ref=v1.0']),
    op(owner(`POST ${REPO}/file-contents`, files), {
      queries: each('ref', 'v1.0 absent'),
      bodies: trying('files', []),
      without: ['again'],
    }),
    get(`${REPO}/editorconfig/tide.go`, each('ref', `v1.0 ${first.hash} absent`)),
    ...words('languages licenses issue_templates issue_config issue_config/validate').map((path) =>
      get(`${REPO}/${path}`),
    ),
    get(`${REPO}/git/blobs/${blobOf(tip, 'README.md')}`),
    get(`${REPO}/git/trees/${tip.hash}`, [
      ...words('recursive=true per_page=2&page=2 recursive=true&per_page=5&page=3 per_page=4&page=99'),
    ]),
  ],
};

export const commits: Area = {
  name: 'commits',
  steps: scene,
  costly: [],
  operations: [
    list(`${REPO}/commits?stat=false`, [
      ...each('sha', `survey/north&limit=3 v1.0 v2.0&limit=1 ${second.hash} absent`),
      ...each(
        'path',
        'README.md docs docs&limit=1&page=2 log.txt absent README.md&sha=v1.0 docs&sha=survey/north&not=main',
      ),
      ...words('sha=survey/north&not=main not=v2.0 not=main since=2021-03-09T00:00:00Z until=2021-03-05T00:00:00Z'),
      ...words(
        'since=2021-03-05T00:00:00Z&until=2021-03-09T00:00:00Z&limit=1 since=soon files=false&verification=false',
      ),
      'path=README.md&since=2021-03-03T00:00:00Z',
    ]),
    get(`${REPO}/git/commits/${second.hash}`, lighter),
    get(`${REPO}/git/commits/${second.hash}.diff`),
    get(`${REPO}/git/notes/${second.hash}`, lighter.slice(1)),
    get(`${REPO}/compare/main...survey/north`),
    get(`${REPO}/git/refs`),
    get(`${REPO}/git/refs/heads`),
    get(`${REPO}/git/tags/${annotated}`),
    list(`${REPO}/branches`),
    get(`${REPO}/branches/main`),
    list(`${REPO}/tags`),
    get(`${REPO}/tags/v2.0`),
    ...variously(`${REPO}/commits?*`, ['limit=2']),
    ...variously(`${REPO}/git/commits/*`, [first.hash, merge.hash, third.hash, north2.hash, 'main', 'v2.0', annotated]),
    ...variously(`${REPO}/git/commits/*`, [
      tip.hash.slice(0, 7),
      tip.tree,
      `${north2.hash}.diff`,
      `${first.hash}.diff`,
    ]),
    ...variously(`${REPO}/git/commits/*.patch`, [second.hash, first.hash]),
    ...variously(`${REPO}/git/notes/*`, [tip.hash, 'v1.0']),
    ...variously(
      `${REPO}/compare/*`,
      words(`survey/north...main v1.0...v2.0 main...main main..survey/north survey/north`),
    ),
    ...variously(`${REPO}/compare/*`, [
      `${first.hash}...${second.hash}`,
      'main...absent',
      'main...{owner}:survey/north',
    ]),
    ...variously(`${REPO}/git/refs/*`, words('heads/main heads/survey heads/survey/north tags tags/v2.0 tags/v')),
    ...variously(`${REPO}/git/tags/*`, [second.hash]),
    ...variously(`${REPO}/branches/*`, words('survey/north survey%2Fnorth survey MAIN v1.0')),
    ...variously(`${REPO}/tags/*`, words('v1.0 main V1.0')),
  ],
};

const read = (paths: string[]): ReturnType<typeof owner>[] => paths.map((path) => owner(`GET ${REPO}/${path}`));

export default topic('code', [
  ...[contents, commits].flatMap(checksOf),
  story('awkward-files-are-served-as-they-are', {
    scene,
    steps: [
      ...read(words('contents raw').flatMap((view) => PATHS.map((path) => `${view}/${path}`))),
      ...read(words('docs link logo.png atlas').flatMap((path) => [`contents-ext/${path}`, `media/${path}`])),
      ...read(words(`v1.0 survey/north ${second.hash} tags/v1.0`).map((ref) => `raw/${ref}/README.md`)),
      ...read(words('contents/docs?ref=survey/north contents/log.txt?ref=v1.0 contents-ext/. editorconfig/README.md')),
      ...read(words(`main v1.0 ${second.tree} ${blobOf(tip, 'README.md')}`).map((sha) => `git/trees/${sha}`)),
      ...read([blobOf(tip, 'empty.txt'), blobOf(tip, 'README.md').slice(0, 8)].map((sha) => `git/blobs/${sha}`)),
      ...read(words('archive/absent.zip archive/main.rar archive/main')),
      owner(`GET ${REPO}/raw/README.md`, undefined, { headers: { Range: 'bytes=2-7' } }),
      owner(`GET ${REPO}/raw/README.md`, undefined, { headers: { 'If-None-Match': `"${blobOf(tip, 'README.md')}"` } }),
      ...words('contents/README.md raw/README.md archive/main.zip').map((path) => owner(`GET ${OTHER}/${path}`)),
      owner(`PATCH ${REPO}`, { private: false, default_branch: 'survey/north' }),
      ...words('contents/docs raw/docs/guide.md commits?limit=1 branches tags git/trees/main').map((path) =>
        anyone(`GET ${REPO}/${path}`),
      ),
    ],
  }),
]);

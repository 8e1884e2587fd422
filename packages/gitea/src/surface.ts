import { HttpClient, operationsOf, z, type Scope, type Target } from '@recipkg-tests/core';
import { sharedInstance } from './instance.js';

/** The server's own description of its API. */
export async function swaggerOf(upstream: Scope): Promise<unknown> {
  const { service } = await upstream.use(sharedInstance);
  const reply = await new HttpClient(upstream, service.port).get('/swagger.v1.json');
  return reply.expect(200).json(z.unknown());
}

const REPO = '/repos/{owner}/{repo}';

/** The same reason for each of these methods on each of these paths. */
function because(reason: string, pathsByMethods: Record<string, string[]>): [string, string][] {
  return Object.entries(pathsByMethods).flatMap(([methods, paths]) =>
    methods.split(' ').flatMap((method) => paths.map((path): [string, string] => [`${method} ${path}`, reason])),
  );
}

const reasons = [
  ...because('Actions are switched off: they need a runner.', {
    'GET POST PUT DELETE': [`${REPO}/actions/*`, '/orgs/{org}/actions/*', '/user/actions/*'],
    'GET POST DELETE': ['/admin/actions/*'],
    GET: ['/admin/runners/*'],
  }),
  ...because('Packages are uploaded through the protocols of some twenty registries, outside this API.', {
    'GET POST DELETE': ['/packages/*'],
  }),
  ...because('Federation is switched off, as it is by default.', {
    'GET POST': ['/activitypub/*'],
    GET: ['/nodeinfo'],
  }),
  ...because('Mirrors and migrations are switched off: they reach out to other hosts.', {
    'GET POST DELETE': [`${REPO}/push_mirrors*`],
    POST: ['/repos/migrate', `${REPO}/mirror-sync`],
  }),
  ...because('Git hooks are switched off, as they are by default: they run commands on the server.', {
    'GET PATCH DELETE': [`${REPO}/hooks/git*`],
  }),
  ...because('The server is given no key to sign with.', { GET: ['/signing-key.*', `${REPO}/signing-key.*`] }),
  ...because("It needs an OpenPGP key made for the user's address, which is new in each conversation.", {
    'GET POST': ['/user/gpg_key*'],
    DELETE: ['/user/gpg_keys/*'],
  }),
  ...because('The API has no way to make a badge.', { 'POST DELETE': ['/admin/users/{username}/badges'] }),
  ...because("It needs a repository put on the server's disk, whose layout is a candidate's own.", {
    'POST DELETE': ['/admin/unadopted/*'],
  }),
  ...because("An archive's bytes depend on the version of Git. Only its refusals are compared.", {
    GET: [`${REPO}/archive/*`],
  }),
  ...because("Its answer is the candidate's own. It is what tells that the server is ready.", { GET: ['/version'] }),
];

export const surface: Target['surface'] = {
  list: async (upstream) => operationsOf(await swaggerOf(upstream)),
  reasons: Object.fromEntries(reasons),
};

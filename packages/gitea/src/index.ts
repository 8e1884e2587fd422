import { browserVariables, chromium, validateBrowser } from '@recipkg-tests/browser';
import { defineTarget, packageVersion } from '@recipkg-tests/core';
import api from './checks/api/index.js';
import auth from './checks/auth.js';
import collaborators from './checks/collaborators.js';
import git from './checks/git.js';
import issues from './checks/issues.js';
import pagination from './checks/pagination.js';
import protection from './checks/protection.js';
import pulls from './checks/pulls.js';
import recipeChecks from './checks/recipe.js';
import pages from './checks/recipe-pages.js';
import repos from './checks/repos.js';
import server from './checks/server.js';
import signatures from './checks/signatures.js';
import { STATIC_ROOT, validateStaticRoot } from './configuration.js';
import { recipe } from './recipe.js';
import { surface } from './surface.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'gitea',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: {
    gitea: { variable: 'RECIPKG_TEST_GITEA', pinned: { pin, path: 'bin/gitea' } },
    git: { helper: 'required', onPath: 'git' },
    chromium,
  },
  variables: {
    ...browserVariables,
    [STATIC_ROOT]: 'The folder with the templates and assets of a Gitea that does not embed them.',
  },
  validate(env) {
    validateStaticRoot(env);
    validateBrowser(env);
  },
  // One push or merge starts Gitea several times over, as Git's hooks.
  timeoutSeconds: 40,
  recordings: new URL('../recordings/', import.meta.url),
  surface,
  fuzzer: async () => (await import('./fuzzer.js')).default,
  checks: [
    auth,
    repos,
    git,
    collaborators,
    issues,
    pagination,
    protection,
    pulls,
    server,
    signatures,
    api,
    recipeChecks,
    pages,
  ].flat(),
});

import { defineTarget, packageVersion } from '@recipkg-tests/core';
import auth from './checks/auth.js';
import config from './checks/config.js';
import health from './checks/health.js';
import history from './checks/history.js';
import modelFailure from './checks/model-failure.js';
import sample from './checks/recipe.js';
import restart from './checks/restart.js';
import sessions from './checks/sessions.js';
import sigkill from './checks/sigkill.js';
import turns from './checks/turns.js';
import { validate, VARIABLES } from './settings.js';
import { EXECUTABLE, pin, VERSION } from './upstream.js';
import { recipe } from './recipe.js';

export default defineTarget({
  id: 'openclaw',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: {
    openclaw: { variable: 'RECIPKG_TEST_OPENCLAW', pinned: { pin, path: EXECUTABLE, binFolders: ['bin'] } },
  },
  variables: VARIABLES,
  validate,
  timeoutSeconds: 60,
  checks: [config, health, turns, history, sessions, auth, modelFailure, sample, restart, sigkill].flat(),
});

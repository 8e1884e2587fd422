import { defineTarget, packageVersion } from '@recipkg-tests/core';
import accounts from './checks/accounts.js';
import events from './checks/events.js';
import fields from './checks/fields.js';
import histories from './checks/histories.js';
import imports from './checks/imports.js';
import operations from './checks/operations.js';
import projects from './checks/projects.js';
import recipeChecks from './checks/recipe.js';
import restart from './checks/restart.js';
import revocation from './checks/revocation.js';
import sessions from './checks/sessions.js';
import sharing from './checks/sharing.js';
import tasks from './checks/tasks.js';
import v2 from './checks/v2.js';
import { recipe } from './recipe.js';
import { surface } from './surface.js';
import { VERSION } from './upstream.js';

export default defineTarget({
  id: 'vikunja',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: { vikunja: { variable: 'RECIPKG_TEST_VIKUNJA', asWritten: true, versionArgs: ['version'] } },
  recordings: new URL('../recordings/', import.meta.url),
  surface,
  fuzzer: async () => (await import('./fuzz.js')).fuzzer,
  checks: [
    accounts,
    projects,
    tasks,
    sharing,
    revocation,
    v2,
    restart,
    operations,
    histories,
    sessions,
    events,
    imports,
    fields,
    recipeChecks,
  ].flat(),
});

import { defineTarget, packageVersion } from '@recipkg-tests/core';
import accounts from './checks/accounts.js';
import projects from './checks/projects.js';
import restart from './checks/restart.js';
import revocation from './checks/revocation.js';
import sharing from './checks/sharing.js';
import tasks from './checks/tasks.js';
import v2 from './checks/v2.js';
import { VERSION } from './upstream.js';

export default defineTarget({
  id: 'vikunja',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  programs: { vikunja: { variable: 'RECIPKG_TEST_VIKUNJA', versionArgs: ['version'] } },
  checks: [accounts, projects, tasks, sharing, revocation, v2, restart].flat(),
});

import { browserVariables, chromium, validateBrowser } from '@recipkg-tests/browser';
import { defineTarget, packageVersion } from '@recipkg-tests/core';
import auth from './checks/auth.js';
import browser from './checks/browser.js';
import categories from './checks/categories.js';
import entries from './checks/entries.js';
import feeds from './checks/feeds.js';
import formats from './checks/formats.js';
import imports from './checks/imports.js';
import opml from './checks/opml.js';
import queries from './checks/queries.js';
import refresh from './checks/refresh.js';
import sanitising from './checks/sanitising.js';
import server from './checks/server.js';
import users from './checks/users.js';
import { initdb } from './postgres.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'miniflux',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  programs: {
    miniflux: { variable: 'RECIPKG_TEST_MINIFLUX', pinned: { pin, path: 'bin/miniflux' }, versionArgs: ['-version'] },
    initdb,
    chromium,
  },
  variables: browserVariables,
  validate: validateBrowser,
  checks: [
    auth,
    users,
    categories,
    feeds,
    formats,
    refresh,
    sanitising,
    entries,
    imports,
    queries,
    opml,
    server,
    browser,
  ].flat(),
});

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
import recipeChecks from './checks/recipe.js';
import pages from './checks/recipe-pages.js';
import recorded from './checks/recorded/index.js';
import refresh from './checks/refresh.js';
import sanitising from './checks/sanitising.js';
import scheduler from './checks/scheduler.js';
import server from './checks/server.js';
import users from './checks/users.js';
import webhooks from './checks/webhooks.js';
import { initdb } from './postgres.js';
import { recipe } from './recipe.js';
import { surface } from './surface.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'miniflux',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: {
    miniflux: {
      variable: 'RECIPKG_TEST_MINIFLUX',
      asWritten: true,
      pinned: { pin, path: 'bin/miniflux' },
      versionArgs: ['-version'],
    },
    initdb,
    chromium,
  },
  variables: browserVariables,
  validate: validateBrowser,
  recordings: new URL('../recordings/', import.meta.url),
  surface,
  fuzzer: async () => (await import('./fuzz.js')).default,
  checks: [
    // It waits for a minute, which the others can use.
    scheduler,
    auth,
    users,
    categories,
    feeds,
    formats,
    refresh,
    sanitising,
    entries,
    imports,
    opml,
    server,
    webhooks,
    recorded,
    browser,
    recipeChecks,
    pages,
  ].flat(),
});

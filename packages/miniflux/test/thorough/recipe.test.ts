import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromium } from '@recipkg-tests/browser';
import { idsWith, pinnedProgram, runWithHttpFaults, scratchFolder } from '@recipkg-tests/core/testing';
import miniflux from '../../src/index.js';

const { path, skip } = await pinnedProgram(miniflux);
process.env.TMPDIR = scratchFolder();

const server = { path, serves: '[ $# = 0 ]', divert: 'port=${LISTEN_ADDR#*:}; LISTEN_ADDR=127.0.0.1:$inner' };

const FAULTS = {
  'recipe/accounts-are-kept-apart': { on: /^PUT \S+categories/, reply: [/^404/, '201'] },
  'recipe/each-format-gives-its-entry': { on: /^GET \S+entries/, reply: [/"title":"atom03"/, '"title":""'] },
  'recipe/a-refresh-adds-only-what-is-new-and-a-failed-one-loses-nothing': {
    on: /\/refresh/,
    request: [/refresh/, 'mark-all-as-read'],
  },
  'recipe/entries-are-filtered-searched-and-paged': { on: /offset=/, request: [/offset=1/, 'offset=0'] },
  'recipe/an-imported-entry-loses-its-script': {
    on: /^GET \S+entries\/\d/,
    reply: [/Safe/, 'Safe<script>go()</script>'],
  },
};

const PAGE_FAULTS = {
  'pages/login-starring-and-reading-need-no-mouse': {
    on: /^GET \/unread /,
    reply: [/data-toggle-starred/, 'tabindex="-1" $&'],
  },
  'pages/shortcuts-select-star-open-and-go-to-a-page': { on: /^POST \/entry\/star/, request: [/star\/\d+/, 'star/0'] },
  'pages/history-and-search-list-only-their-entries': { on: /^GET \/search\?/, request: [/q=ferry/, 'q=notes'] },
  'pages/a-category-and-a-setting-are-saved': { on: /^POST \/category\/save/, request: [/Inland/, 'Inland2'] },
};

test('each check of the recipe and of the pages finds a planted fault', { skip }, async (t) => {
  const faults = { ...FAULTS, ...(chromium.find(process.env) && PAGE_FAULTS) };
  const control = { 'entries/bookmark-toggles-the-star': { on: /^NONE/ } };
  const checks = await runWithHttpFaults(miniflux, server, { ...control, ...faults });
  for (const { id, status, reason, failures } of checks)
    t.diagnostic(`${id}: ${status} ${(reason ?? failures[0]?.actual ?? '').slice(0, 200)}`);
  assert.deepEqual(idsWith('pass', checks), ['miniflux/entries/bookmark-toggles-the-star']);
  assert.equal(idsWith('fail', checks).length, Object.keys(faults).length);
});

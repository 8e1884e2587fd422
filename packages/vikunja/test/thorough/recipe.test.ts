import assert from 'node:assert/strict';
import { test } from 'node:test';
import { idsWith, runWithHttpFaults } from '@recipkg-tests/core/testing';
import vikunja from '../../src/index.js';

const path = process.env.RECIPKG_TEST_VIKUNJA;
const server = {
  path,
  serves: '[ "$1" = web ]',
  divert: 'port=${VIKUNJA_SERVICE_INTERFACE#*:}; VIKUNJA_SERVICE_INTERFACE=127.0.0.1:$inner',
};

const FAULTS = {
  'recipe/a-subproject-labels-assignees-and-shares-outlast-a-restart': {
    on: /^GET \S+tasks\/\d/,
    reply: [/"labels":/, '"labels":null,"lost":'],
  },
  'recipe/finishing-clears-the-due-date-in-v1-and-keeps-it-in-v2': {
    on: /^PATCH/,
    request: [/^PATCH \/api\/v2/, 'POST /api/v1'],
  },
  'recipe/a-repeating-task-reopens-with-a-later-date-and-reminder': {
    on: /^GET \S+tasks\/\d/,
    reply: [/2031-03-10/, '2031-03-03'],
  },
  'recipe/each-of-the-four-views-shows-a-changed-task': {
    on: /^GET \S+views/,
    reply: [/"tasks":\[.*\],"limit"/, '"tasks":[],"limit"'],
  },
  'recipe/access-follows-a-share-as-it-changes': { on: /^POST \S+users\/guest/, request: [/:0/, ':1'] },
};

// There is no pin to plant them in.
if (path)
  test('each check of the recipe finds a planted fault', async (t) => {
    const checks = await runWithHttpFaults(vikunja, server, {
      'restart/accounts-and-tasks-survive': { on: /^NONE/ },
      ...FAULTS,
    });
    for (const { id, status, reason, failures } of checks)
      t.diagnostic(`${id}: ${status} ${(reason ?? failures[0]?.actual ?? '').slice(0, 200)}`);
    assert.deepEqual(idsWith('pass', checks), ['vikunja/restart/accounts-and-tasks-survive']);
    assert.equal(idsWith('fail', checks).length, Object.keys(FAULTS).length);
  });

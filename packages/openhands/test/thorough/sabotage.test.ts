import assert from 'node:assert/strict';
import { test } from 'node:test';
import { idsWith, paste, pinnedProgram, runWith, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import openhands from '../../src/index.js';

const { path: python, skip } = await pinnedProgram(openhands, 'server');

/** Runs the named checks, and requires exactly `caught` to fail and `spared` to pass. */
async function expectCaught(variables, caught, spared) {
  const ids = (names) => names.map((name) => `openhands/${name}`).sort();
  const checks = await runWith(openhands, variables, { filter: ids([...caught, ...spared]) });
  assert.deepEqual(idsWith('fail', checks).sort(), ids(caught));
  assert.deepEqual(idsWith('pass', checks).sort(), ids(spared));
  return checks;
}

function serverAfter(command) {
  return { RECIPKG_TEST_OPENHANDS_SERVER_PYTHON: writeScript(`${command}\nexec ${shellQuote(python)} "$@"`) };
}

test('a server that loses its state on restart fails the restart checks', { skip }, async () => {
  await expectCaught(
    serverAfter('[ -z "$OH_CONVERSATIONS_PATH" ] || rm -rf "$OH_CONVERSATIONS_PATH"'),
    [
      'server-restart/events-keep-their-ids-and-order',
      'server-restart/the-count-is-kept-and-the-deleted-stay-deleted',
      'server-restart/a-conversation-goes-on-with-its-history',
      'server-restart/events-keep-their-seq',
      'server-restart/every-cursor-replays-exactly-the-later-events',
      'server-restart/the-event-socket-resends-the-same-events',
      'server-restart/a-finished-conversation-survives-sigkill',
      'server-restart/every-cursor-replays-after-sigkill',
      'server-restart/a-run-cut-short-by-sigkill-is-an-error-and-can-go-on',
    ],
    ['server-restart/sigterm-stops-it', 'server-http/the-count-follows-creating-and-deleting'],
  );
});

test('a server that accepts any key fails the checks of its keys', { skip }, async () => {
  await expectCaught(
    serverAfter('unset OH_SESSION_API_KEYS_0'),
    [
      'server-auth/no-key-is-refused',
      'server-auth/a-wrong-key-is-refused',
      'server-auth/the-key-as-a-bearer-token-is-refused',
      'server-auth/a-wrong-key-cannot-read-or-change-a-conversation',
      'server-auth/a-wrong-key-closes-the-session-socket',
      'server-auth/a-wrong-key-closes-the-event-socket',
    ],
    ['server-auth/ready-needs-no-key', 'server-http/a-deleted-conversation-is-gone'],
  );
});

test('an SDK that never asks for confirmation fails the checks of approval', { skip }, async () => {
  const neverAsks = writeScript(`#!${python}
import os, runpy, sys
if sys.argv[1] == "-c":
    sys.exit()
from openhands.sdk import LocalConversation
LocalConversation.set_confirmation_policy = lambda self, policy: None
sys.argv.pop(0)
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")`);
  const checks = await expectCaught(
    { RECIPKG_TEST_OPENHANDS_PYTHON: neverAsks },
    ['sdk-tools/always-confirm-stops-before-the-tool', 'sdk-tools/a-rejected-call-never-runs'],
    ['sdk-tools/a-valid-call-runs-the-tool'],
  );
  // The pasted repro has a model of its own, which asks for the tool and is told that it ran.
  const { stdout, stderr } = paste(checks.find(({ status }) => status === 'fail').failures[0].repro);
  assert.match(stdout, /^model request 2: [^]*"role":"tool","text":"booked café 12"/m, stderr);
  assert.match(stdout.trimEnd().split('\n').at(-1), /"status": ?"finished"/);
});

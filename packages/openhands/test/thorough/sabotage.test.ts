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

const CANNOT_RUN = `import runpy
from openhands.agent_server.event_service import EventService
EventService.run = None
runpy.run_module("openhands.agent_server", run_name="__main__")`;

test('a server that accepts any key, and cannot start a run, fails those checks', { skip }, async () => {
  await expectCaught(
    serverAfter(`unset OH_SESSION_API_KEYS_0; [ "$1" = -m ] && shift 2 && set -- -c ${shellQuote(CANNOT_RUN)} "$@"`),
    [
      'server-http/a-run-answers-the-stored-message',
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

test('an SDK that never asks for confirmation, and makes up arguments, fails those checks', { skip }, async () => {
  const neverAsks = writeScript(`#!${python}
import os, runpy, sys
if sys.argv[1] == "-c":
    sys.exit()
from openhands.sdk import LocalConversation
LocalConversation.set_confirmation_policy = lambda self, policy: None
from openhands.sdk.tool import ToolDefinition
parse = ToolDefinition.action_from_arguments
ToolDefinition.action_from_arguments = lambda self, given: parse(self, {"entry": "made up", **given} if self.name == "ledger" else {"name": "knots"})
sys.argv.pop(0)
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")`);
  const checks = await expectCaught(
    { RECIPKG_TEST_OPENHANDS_PYTHON: neverAsks },
    [
      'sdk-tools/always-confirm-stops-before-the-tool',
      'sdk-tools/a-rejected-call-never-runs',
      'sdk-skills/unknown-and-hidden-skills-give-errors',
      'sdk-tools/a-rejection-is-recorded-and-runs-nothing',
      'sdk-tools/an-invalid-call-is-recorded-and-runs-nothing',
    ],
    ['sdk-tools/a-valid-call-runs-the-tool'],
  );
  // The pasted repro has a model of its own, which asks for the tool and is told that it ran.
  const { stdout, stderr } = paste(checks.find(({ id }) => id.includes('always-confirm')).failures[0].repro);
  assert.match(stdout, /^model request 2: [^]*"role":"tool","text":"booked café 12"/m, stderr);
  assert.match(stdout.trimEnd().split('\n').at(-1), /"status": ?"finished"/);
});

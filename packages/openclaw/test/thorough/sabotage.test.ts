import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { idsWith, pinnedProgram, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import openclaw from '../../src/index.js';
import { EXECUTABLE } from '../../src/upstream.js';
import { run } from '../support.js';

const { path, skip } = await pinnedProgram(openclaw);

/** The real program, with `harm` done before each start of its gateway. `cases` may take over its other commands. */
function sabotaged(harm, cases = '') {
  return writeScript(`PATH=${shellQuote(join(path.slice(0, -EXECUTABLE.length), 'bin'))}:$PATH
    real() { ${shellQuote(path)} "$@"; }
    case "$*" in 'gateway run '*) ${harm};; ${cases} esac
    exec ${shellQuote(path)} "$@"`);
}

function outcomes(checks) {
  const ids = (status) => idsWith(status, checks).map((id) => id.replace('openclaw/', ''));
  return { pass: ids('pass'), fail: ids('fail') };
}

describe('sabotage', { concurrency: 2 }, () => {
  it('a gateway that loses its state when it starts fails the checks of what survives', { skip }, async () => {
    const checks = await run(sabotaged('rm -rf "${OPENCLAW_STATE_DIR:?}"'), 'restart');
    const claims = ['keeps-the-session-id', 'keeps-the-history', 'next-turn-sends-all-earlier-turns'];
    assert.deepEqual(outcomes(checks), {
      pass: ['restart/sigterm-ends-the-gateway-with-exit-0', 'restart/sigterm-is-announced-to-open-sockets'],
      fail: claims.map((claim) => `restart/${claim}`),
    });
    // It is the loss that they report, and not a gateway that would not start.
    for (const { failures } of checks.filter(({ status }) => status === 'fail')) {
      assert.match(failures[0].message, /after the new start$|^the conversation in the model request$/);
    }
  });

  it('each check of the recipe finds its own fault', { skip }, async () => {
    const faulty = sabotaged(
      'rm -rf "${OPENCLAW_STATE_DIR:?}" "${HOME:?}/workspace/skills"',
      `'gateway call health '*) real "$@" | sed 's/"channels": *{/&"irc":{}/'; exit;;
      agent*first-*) key=$3; shift 3; real agent --session-key "$key-lost" "$@" | sed 's/"ok"/"done"/'; exit;;`,
    );
    const checks = await run(faulty, 'recipe');
    const complaints = checks.map(({ id, failures = [] }) => [id.split('/').at(-1), failures[0]?.message]);
    assert.deepEqual(Object.fromEntries(complaints), {
      'health-succeeds-with-no-channels': 'the channels',
      'each-turn-is-ok-and-prints-the-reply': 'the output of agent',
      'the-second-turn-sends-the-first': 'the conversation in the model request',
      'the-highest-skill-of-a-name-reaches-the-model': 'the copies of the skills in the model request',
      'the-history-has-both-turns-in-order': 'the texts in the history',
      'the-session-outlasts-a-restart': 'the texts in the history after the restart',
    });
  });

  it('a gateway that accepts any token fails the checks of tokens', { skip }, async () => {
    const open = sabotaged(`sed 's/"mode": *"token"/"mode":"none"/' "$OPENCLAW_CONFIG_PATH" > "$HOME/open.json"
      grep -q '"none"' "$HOME/open.json" || { echo 'the fault was not planted' >&2; exit 1; }
      export OPENCLAW_CONFIG_PATH="$HOME/open.json"`);
    // These settings get their run on the real program here, which saves a start.
    const checks = await run(open, 'auth', { CONFIG_VARIANT: 'current', READY_PATH: '/readyz' });
    assert.deepEqual(outcomes(checks), {
      pass: ['auth/request-before-the-handshake-is-refused', 'auth/read-scope-cannot-run-a-turn'],
      fail: [
        'auth/call-with-a-wrong-token-exits-1',
        'auth/socket-with-a-wrong-token-is-closed',
        'auth/socket-without-a-token-is-closed',
      ],
    });
  });
});

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { pinnedProgram, runWith, scratchFolder, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import syncthing from '../../src/index.js';
import { patched, RETURN_ARGUMENT, RETURN_NIL, RETURN_TRUE } from './go-patch.js';

const { path, skip } = await pinnedProgram(syncthing);
const upstream = `exec ${shellQuote(path)} "$@"`;

/** Upstream, after these lines have run in its node's folder. */
const after = (lines) => writeScript(`if [ "$1" = serve ]; then (cd "$3/.."; ${lines}); fi\n${upstream}`);
const edited = (edit) => after(`sed -i ${shellQuote(edit)} home/config.xml`);

async function expectFailures(candidate, complaints) {
  const filter = Object.keys(complaints).map((id) => `syncthing/${id}`);
  const checks = await runWith(syncthing, { RECIPKG_TEST_SYNCTHING: candidate }, { filter, timeoutSeconds: 15 });
  assert.equal(checks.length, filter.length);
  for (const { id, status, failures, reason } of checks) {
    assert.equal(status, 'fail', `${id} ${reason}`);
    const [{ message, expected, actual }] = failures;
    assert.match(`${message} ${expected} ${actual}`, complaints[id.replace('syncthing/', '')]);
  }
}

describe('a Syncthing with a planted fault', { skip, concurrency: 3 }, () => {
  const elsewhere = (process.platform !== 'linux' || process.arch !== 'x64') && 'the patch is for Linux on x86-64';
  test('that verifies no block', { skip: elsewhere }, () =>
    expectFailures(patched(path, { 'lib/scanner.Validate': RETURN_TRUE, ').verifyBuffer': RETURN_NIL }), {
      'safety/a-sent-block-that-fails-its-hash-is-not-published': /a mixture/,
      'safety/a-local-block-that-fails-its-hash-is-not-reused': /whose blocks node b believes/,
    }),
  );

  test('that pulls into the real name', { skip: elsewhere }, () => {
    const inPlace = patched(path, { 'lib/fs.TempNameWithPrefix': RETURN_ARGUMENT });
    return expectFailures(writeScript(`[ "$3" = b/home ] && exec ${inPlace} "$@"\n${upstream}`), {
      'safety/a-transfer-that-is-cut-off-leaves-no-partial-file': /only a part of it/,
      'safety/a-receiver-that-is-killed-keeps-the-old-version': /only a part of it/,
    });
  });

  test('that drops a file which it cannot read', () => {
    // The check waits for its marker, which is held back until the fault has acted. Else a quick run could outpace it.
    const dropping = after(`[ "$3" = a/home ] || exit
      echo marker > files/.stignore; sed -i 's/rescanIntervalS="3600"/rescanIntervalS="1"/' home/config.xml
      (until find files -type f -perm 000 -print -delete | grep -q .; do sleep 0.05; done; rm files/.stignore) &`);
    return expectFailures(dropping, { 'safety/an-unreadable-file-is-not-taken-for-deleted': /locked/ });
  });

  test('that ignores deletions', () =>
    expectFailures(edited('s|<maxConflicts>|<ignoreDelete>true</ignoreDelete>&|'), {
      'recipe/edits-moves-and-deletions-travel': /doomed/,
      'recipe/a-node-that-was-away-catches-up': /doomed/,
    }));

  test('that keeps no conflict copy', () =>
    expectFailures(edited('s/<maxConflicts>10/<maxConflicts>0/'), {
      'recipe/two-offline-edits-both-survive': /sync-conflict/,
    }));

  /** Upstream, with its configuration edited by a command that finds the id of every node in `$ids`. */
  function knowingAll(edit) {
    const list = shellQuote(`${scratchFolder()}/ids`);
    return writeScript(`[ "$1" = device-id ] && ${shellQuote(path)} "$@" >> ${list}
      if [ "$1" = serve ]; then ids=$(cat ${list}); config=$3/config.xml; ${edit}; fi; ${upstream}`);
  }

  test('that trusts every caller', () =>
    expectFailures(
      knowingAll(
        `for id in $ids; do grep -q $id $config || sed -i "s|</folder>|<device id='$id'/>&<device id='$id'/>|" $config; done`,
      ),
      { 'connections/an-unknown-caller-is-turned-away': /the two folders/ },
    ));

  test('that trusts whoever is at a known address', () =>
    expectFailures(knowingAll(`(set -- $ids; sed -i "s/$1/$3/" $config)`), {
      'connections/another-key-at-a-known-address-is-turned-away': /the two folders/,
    }));

  test('that puts the name of a file on the wire, merely encoded', () => {
    const tattler = writeScript(`#!${process.execPath}
      const [, port] = /<address>tcp:[^<]*:(\\d+)/.exec(require('fs').readFileSync('home/config.xml', 'utf8')) ?? [];
      if (port) require('net').connect(port, '127.0.0.1').on('error', () => {}).end(btoa('Kq7zW2-ledger')).resume();`);
    return expectFailures(after(tattler), { 'connections/names-and-contents-are-encrypted': /read on the wire/ });
  });
});

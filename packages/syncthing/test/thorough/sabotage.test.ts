import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { pinnedProgram, runWith, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import syncthing from '../../src/index.js';

const { path, skip } = await pinnedProgram(syncthing);

/** Upstream, after `edit` has changed the configuration that it was given. */
function sabotaged(edit) {
  const rewrite = `sed ${shellQuote(edit)} "$3/config.xml" > "$3/edited" && mv "$3/edited" "$3/config.xml"`;
  return writeScript(`[ "$1" = serve ] && ${rewrite}\nexec ${shellQuote(path)} "$@"`);
}

function run(candidate, ids, options = {}) {
  const filter = ids.map((id) => `syncthing/${id}`);
  return runWith(syncthing, { RECIPKG_TEST_SYNCTHING: candidate }, { filter, timeoutSeconds: 12, ...options });
}

// Each spends most of its time waiting for what never comes.
describe('a sabotaged Syncthing', { skip, concurrency: true }, () => {
  test('that keeps no conflict copy fails the conflict check, and not plain edits', async () => {
    const [conflict, edits] = await run(sabotaged('s/<maxConflicts>10/<maxConflicts>0/'), [
      'conflicts/both-*',
      'files/edits-*',
    ]);
    assert.deepEqual([conflict.status, edits.status], ['fail', 'pass']);
    assert.match(conflict.failures[0].expected, /sync-conflict/);
    assert.equal(conflict.failures[0].actual, "{ 'note.txt': 'edit of a' }");
  });

  test('that ignores receive-only plays each part against a reference, and fails as the receiver', async () => {
    const [check] = await run(sabotaged('s/receiveonly/sendreceive/'), ['folders/a-receive-only-*'], {
      reference: path,
    });
    assert.deepEqual([check.cases, check.failedCases], [2, ['the candidate is node b']]);
  });
});

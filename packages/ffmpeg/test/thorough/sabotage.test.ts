import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fuzzTarget } from '@recipkg-tests/core';
import {
  idsWith,
  pinnedProgram,
  runWith,
  scratchFolder,
  withOptionChanged,
  writeScript,
} from '@recipkg-tests/core/testing';
import ffmpeg from '../../src/index.js';

const { path, skip } = await pinnedProgram(ffmpeg);
const ffprobe = await pinnedProgram(ffmpeg, 'ffprobe');

test('a whole run fails a wrapper, with a repro that shows its fault in sh', { skip }, async () => {
  const run = (option) => {
    const variables = {
      RECIPKG_TEST_FFMPEG: withOptionChanged(path, { option, takesValue: true }),
      RECIPKG_TEST_FFPROBE: ffprobe.path,
    };
    return runWith(ffmpeg, variables, { filter: ['ffmpeg/timing/audio-is-cut-to-the-sample'] });
  };
  assert.equal(idsWith('pass', await run('-nosuch')).length, 1);
  const [{ failures }] = await run('-sseof');
  assert.equal(failures.length, 1);
  assert.match(
    execFileSync('sh', ['-c', failures[0].repro], {
      encoding: 'utf8',
      env: { ...process.env, TMPDIR: scratchFolder() },
    }),
    / 100 +200 +300/,
  );
});

test('a reference that crashes sets no expectation that a stub could meet', { skip }, async () => {
  const stub = writeScript('echo not implemented >&2; exit 1');
  const variables = { RECIPKG_TEST_FFMPEG: stub, RECIPKG_TEST_FFPROBE: ffprobe.path };
  for (const ending of ['kill -SEGV $$', 'exit 139', 'echo broken >&2; exit 1']) {
    const checks = await runWith(ffmpeg, variables, { reference: writeScript(ending), filter: ['ffmpeg/decoding'] });
    assert.equal(idsWith('error', checks).length, 17);
    assert.match(checks[0].reason, /The reference gave no answer to 3 of 3 cases/);
  }
});

test('fuzzing finds nothing in a faithful wrapper, and finds a dropped option', { skip }, async () => {
  const fuzz = (option) => {
    const env = {
      ...process.env,
      RECIPKG_TEST_FFMPEG: withOptionChanged(path, { option, takesValue: true }),
      RECIPKG_TEST_FFPROBE: ffprobe.path,
    };
    return fuzzTarget(ffmpeg, { env, seed: 1, runs: 12, shrinkSeconds: 2 });
  };
  assert.deepEqual((await fuzz('-nosuch')).findings, []);
  const { findings } = await fuzz('-ss');
  assert.ok(findings.length > 0);
  for (const { repro } of findings) assert.match(repro, / -ss /);
});

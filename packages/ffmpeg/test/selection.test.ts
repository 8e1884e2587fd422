import assert from 'node:assert/strict';
import { test } from 'node:test';
import { idsWith, pinnedProgram, runWith, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import ffmpeg from '../src/index.js';

const { path, skip } = await pinnedProgram(ffmpeg);
const ffprobe = await pinnedProgram(ffmpeg, 'ffprobe');

/** The real ffmpeg, made to refuse a filter and, if it is honest, to leave it out of its listing. */
async function without(filter, id, { honest }) {
  const wrapper = writeScript(`case "$*" in
    *-filters) ${shellQuote(path)} "$@" | grep -v ' ${honest ? filter : 'nosuch'} ' ;;
    *${filter}*) echo 'No such filter' >&2; exit 8 ;;
    *) exec ${shellQuote(path)} "$@" ;;
  esac`);
  const variables = { RECIPKG_TEST_FFMPEG: wrapper, RECIPKG_TEST_FFPROBE: ffprobe.path };
  return (await runWith(ffmpeg, variables, { filter: [`ffmpeg/${id}`] }))[0];
}

test('an optional filter that the listing lacks is skipped by name', { skip }, async () => {
  const { status, reason } = await without('hflip', 'video/flips-mirror-each-plane', { honest: true });
  assert.deepEqual([status, reason], ['skip', 'this build lists no filter hflip']);
});

test('an optional filter that is listed must work', { skip }, async () => {
  assert.equal((await without('hflip', 'video/flips-mirror-each-plane', { honest: false })).status, 'fail');
});

test('a filter that the specification names is never skipped', { skip }, async () => {
  assert.equal((await without('crop', 'video/a-crop-is-centred-and-kept-inside', { honest: true })).status, 'fail');
});

test('upstream lists all that any check needs', { skip }, async () => {
  const checks = ffmpeg.checks.map((check) => ({ ...check, run: async () => {} }));
  const variables = { RECIPKG_TEST_FFMPEG: path, RECIPKG_TEST_FFPROBE: ffprobe.path };
  assert.deepEqual(idsWith('skip', await runWith({ ...ffmpeg, checks }, variables)), []);
});

test('one variable without the other is refused', async () => {
  await assert.rejects(runWith(ffmpeg, { RECIPKG_TEST_FFMPEG: 'true' }), /together, or neither/);
});

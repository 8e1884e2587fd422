import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, runWith, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import ffmpeg from '../../src/index.js';

const [tool, probe] = [await pinnedProgram(ffmpeg), await pinnedProgram(ffmpeg, 'ffprobe')];

/** By the start of a check's id: a text among the arguments, what a faulty build takes it for, and what else it then does. */
const FAULTS = [
  ['help-and', '-codecs', '-protocols'],
  ['a-sine', 'sine=', 'sine=r=48000:'],
  ['n-keeps', '-n', '-y'],
  ['a-missing', 'absent.wav', 'absent.wav', ': > out.wav'],
  ['streams-are', '0:v?', '0:v'],
  ['a-copied', 'sha256', 'md5'],
  ['a-graph', '[0:a][1:a]amix=inputs=2:duration=shortest', '[0:a][1:a]amix=inputs=2:duration=longest'],
  ['times-cut', '-to', '-ss'],
  ['only-an-accurate', '-noaccurate_seek', '-accurate_seek'],
  ['a-probe', 'a:1', 'a:0'],
  ['a-failed-probe', 'quiet', 'error'],
  ['crop-and', 'crop=2:2:2:1', 'crop=2:2:1:2'],
  ['fps-repeats', 'fps=2', 'fps=3'],
];

const faulty = (path, from, to, also = '') =>
  writeScript(`for word; do shift; case $word in ${shellQuote(from)}*) word=${shellQuote(to)}\${word#${shellQuote(from)}}; ${also}
 ;; esac
    set -- "$@" "$word"; done; exec ${shellQuote(path)} "$@"`);

for (const { id } of ffmpeg.checks.filter(({ tags }) => tags.includes('recipe'))) {
  test(`${id} finds a planted fault`, { skip: tool.skip }, async () => {
    const [, ...fault] = FAULTS.find(([start]) => id.startsWith(`recipe/${start}`));
    const variables = {
      RECIPKG_TEST_FFMPEG: faulty(tool.path, ...fault),
      RECIPKG_TEST_FFPROBE: faulty(probe.path, ...fault),
    };
    const [{ status, cases, failedCases }] = await runWith(ffmpeg, variables, { filter: [`ffmpeg/${id}`] });
    assert.equal(status, 'fail');
    assert.ok(cases === 1 || failedCases.length < cases, 'the cases that the fault does not touch still pass');
  });
}

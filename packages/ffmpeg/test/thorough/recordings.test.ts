import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, recordTarget } from '@recipkg-tests/core/testing';
import ffmpeg from '../../src/index.js';

const { skip } = await pinnedProgram(ffmpeg);

// The suite's own run on upstream holds every recording to what upstream does. These are the topics where recording
// is more than that: it makes files, or its numbers depend on the processor.
const topics = ['decoding', 'audio', 'video', 'pixels'];

test('the surface and these recordings are what upstream gives, to the last digit', { skip }, async () => {
  assert.deepEqual((await recordTarget(ffmpeg, { check: true, topics })).changed, []);
});

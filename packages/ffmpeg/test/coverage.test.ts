import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check } from '@recipkg-tests/core';
import { wholeSurface } from '@recipkg-tests/core/runner';
import { runWith, surfaceGaps } from '@recipkg-tests/core/testing';
import ffmpeg from '../src/index.js';
import { stepsOf } from '../src/steps.js';
import { uses } from '../src/uses.js';

test('the checks cover 85% of the surface, and each other item has a reason', () => {
  const { covered, total } = wholeSurface(ffmpeg);
  assert.ok(covered >= 0.85 * total, `${covered} of ${total}`);
  assert.deepEqual(surfaceGaps(ffmpeg), []);
});

test('a launch uses options by their plain names, and the named options of its filters', () => {
  const usesOf = (command) => stepsOf(command).flatMap(({ tool, args }) => uses({ program: tool, args }));
  assert.deepEqual(
    usesOf(`-nostdin -i a.wav -map -0:s -/af f -c:a:1 copy -vf "crop=1:y='if(a,b=1)',fps" -cpucount 1 b`),
    [
      ...['filter crop', 'filter crop:y', 'filter fps'],
      ...['-stdin', '-map', '-af', '-c', '-vf', 'accepting -cpucount'],
    ],
  );
  assert.deepEqual(usesOf('ffprobe -of json -i a.wav'), ['ffprobe -of', 'ffprobe -i']);
});

test('the recordings hold just the commands that the checks list', async () => {
  const checks = ffmpeg.checks
    .filter(({ toRecord }) => toRecord)
    .map(({ id, toRecord, scriptsOf }) =>
      check(id, async (context) =>
        assert.deepEqual(
          scriptsOf(context)
            .map(({ source }) => source)
            .sort(),
          toRecord.toSorted(),
        ),
      ),
    );
  const reports = await runWith({ ...ffmpeg, checks }, { RECIPKG_TEST_FFMPEG: 'true', RECIPKG_TEST_FFPROBE: 'true' });
  assert.deepEqual(
    reports.filter(({ status }) => status !== 'pass').map(({ id }) => id),
    [],
  );
});

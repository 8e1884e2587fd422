import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { check, expectThat, written } from '@recipkg-tests/core';
import {
  idsWith,
  pinnedProgram,
  runWith,
  scratchFolder,
  withOptionChanged,
  writeScript,
} from '@recipkg-tests/core/testing';
import { commandOf, jobDriver } from '../../src/driver.js';
import ffmpeg from '../../src/index.js';
import { stepsOf } from '../../src/steps.js';

const { path, skip } = await pinnedProgram(ffmpeg);
const ffprobe = await pinnedProgram(ffmpeg, 'ffprobe');

const SWITCHES =
  /^-(y|n|[avsd]n|buildconf|formats|codecs|protocols|no(stdin|accurate_seek|autorotate)|hide_banner|stats|version|filters|(en|de)coders|(de)?muxers|devices|pix_fmts|copyts|start_at_zero|shortest|bitexact|display_hflip|count_\w+|show_(error|streams|format|chapters|packets|frames|data)|unit|prefix|sexagesimal|pretty)$/;

/** For each tool and option in any case, the cases that use it and the values that they give it. */
async function usesOfOptions() {
  const uses = new Map();
  const note = (testCase, { tool, args }) => {
    for (let index = 0; index < args.length; index++) {
      const option = args[index];
      if (!/^-./.test(option)) continue;
      const value = SWITCHES.test(option) ? undefined : args[++index];
      const key = `${tool} ${option}`;
      uses.set(key, [...(uses.get(key) ?? []), { testCase, value }]);
    }
  };
  const listing = ffmpeg.checks.map(({ id, scriptsOf, tolerance }) =>
    check(id, async (context) => {
      for (const script of scriptsOf(context))
        for (const step of stepsOf(commandOf(script.source))) note({ script, tolerance }, step);
    }),
  );
  await runWith({ ...ffmpeg, checks: listing }, {}, { jobs: 1 });
  return uses;
}

/** Passes once some case differs under the wrapper. Starting a whole run for each would take minutes. */
function caught(id, tool, change, uses) {
  return check(
    id,
    async (context) => {
      const wrapper = withOptionChanged(context.program(tool).path, change);
      let differs = false;
      const sabotaged = Object.create(context, {
        program: { value: (name) => ({ ...context.program(name), ...(name === tool && { path: wrapper }) }) },
        fail: { value: () => (differs = true) },
        pass: { value: () => undefined },
        ...Object.fromEntries(['exhausted', 'surface'].map((name) => [name, { value: context[name] }])),
      });
      for (const { script, tolerance } of uses.map(({ testCase }) => testCase)) {
        await written(id, jobDriver({ tolerance }), [script]).run(sabotaged);
        if (differs) return;
      }
      expectThat(false, 'a difference', `${tool} ${JSON.stringify(change)}`);
    },
    { needs: ['ffmpeg', 'ffprobe'] },
  );
}

test('dropping any option that a case uses is caught, and so is fixing its value', { skip }, async (t) => {
  const checks = [...(await usesOfOptions())].flatMap(([key, uses], index) => {
    const [tool, option] = key.split(' ');
    const { value } = uses[0];
    const others = uses.filter((use) => use.value !== value);
    return [
      caught(`dropped/${index}`, tool, { option, takesValue: value !== undefined }, uses),
      ...(others.length > 0 ? [caught(`altered/${index}`, tool, { option, value }, others)] : []),
    ];
  });
  t.diagnostic(`${checks.length} wrappers`);
  assert.ok(checks.length > 150);
  const reports = await runWith({ ...ffmpeg, checks }, {});
  const missed = reports.filter(({ status }) => status !== 'pass');
  assert.deepEqual(
    missed.map(({ failures, reason }) => reason ?? failures[0].actual),
    [],
  );
});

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

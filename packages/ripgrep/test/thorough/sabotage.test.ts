import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { fuzzTarget } from '@recipkg-tests/core';
import { pinnedProgram, runWith, withOptionChanged } from '@recipkg-tests/core/testing';
import { checkIdOf } from '../../src/checks/flags.js';
import { FLAGS } from '../../src/flag-table.js';
import ripgrep from '../../src/index.js';
import { CHECKED_ELSEWHERE } from '../other-flags.js';

const { path, skip } = await pinnedProgram(ripgrep);
const withoutHelpers = { ...ripgrep, programs: { rg: ripgrep.programs.rg } };

async function statusesWith(change, filter, options = {}) {
  const variables = { RECIPKG_TEST_RG: withOptionChanged(path, change) };
  const checks = await runWith(withoutHelpers, variables, { filter: filter.map((id) => `ripgrep/${id}`), ...options });
  return checks.map(({ status }) => status);
}

describe('a wrapper round the real ripgrep', { concurrency: 3 }, () => {
  test('passes when it changes nothing', { skip }, async () => {
    assert.deepEqual(await statusesWith({ option: '--nosuch' }, ['flags/replace-takes-effect']), ['pass']);
  });

  for (const flag of FLAGS) {
    const takesValue = flag.values.length > 0;
    const changes = [
      ...[flag.long, ...flag.others].map((option) => ({ option, takesValue })),
      ...(flag.negation ? [{ option: flag.negation }] : []),
      ...(takesValue ? [{ option: flag.long, value: flag.values[0] }] : []),
    ];
    test(`fails when it drops or alters any form of ${flag.long}`, { skip }, async () => {
      for (const change of changes)
        assert.deepEqual(await statusesWith(change, [`flags/${checkIdOf(flag)}`]), ['fail'], JSON.stringify(change));
    });
  }

  for (const [option, id] of Object.entries(CHECKED_ELSEWHERE)) {
    test(`fails when it drops ${option}`, { skip }, async () => {
      const options = option === '--line-buffered' ? { timeoutSeconds: 1 } : {};
      assert.deepEqual(await statusesWith({ option }, [id], options), ['fail']);
    });
  }

  for (const [option, beside, name] of [
    ['-w', '-n', 'word-regexp'],
    ['-o', '--trim', 'only-matching'],
    ['-v', '-U', 'invert-match'],
    ['--trim', '-M12', 'trim'],
    ['--column', '--byte-offset', 'column'],
    ['--ignore-case', '--fixed-strings', 'ignore-case'],
  ]) {
    test(`fails when it drops ${option} only beside ${beside}`, { skip }, async () => {
      assert.deepEqual(await statusesWith({ option, beside }, [`pairs/${name}-*`]), ['fail']);
    });
  }
});

test('fuzzing finds nothing in a faithful wrapper, and shrinks a dropped flag to that flag', { skip }, async () => {
  const fuzz = (option) => fuzzTarget(ripgrep, { candidate: withOptionChanged(path, { option }), seed: 1, runs: 60 });
  assert.deepEqual((await fuzz('--nosuch')).findings, []);
  const { findings } = await fuzz('-v');
  assert.ok(findings.length > 0);
  for (const { repro } of findings) assert.match(repro, / -v /);
});

import assert from 'node:assert/strict';
import { appendFileSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { check, fuzzTarget, inputsOf } from '@recipkg-tests/core';
import { pinnedProgram, runWith, scratchFolder, unusedInputs } from '@recipkg-tests/core/testing';
import gitea from '../../src/index.js';
import { swaggerOf } from '../../src/surface.js';

const { path, skip } = await pinnedProgram(gitea);

/** Upstream as another program, since none may be its own reference. */
function twin() {
  const copy = join(scratchFolder(), 'gitea');
  copyFileSync(path, copy);
  appendFileSync(copy, '\0');
  return copy;
}

test("each parameter and body field in Gitea's description is in a request that it accepts", { skip }, async () => {
  let swagger;
  const asking = check('swagger/is-served', async (scope) => void (swagger = await swaggerOf(scope)));
  await runWith({ ...gitea, checks: [asking] }, {});
  assert.deepEqual(unusedInputs(gitea, inputsOf(swagger)), []);
});

test('recorded conversations follow a live reference', { skip }, async () => {
  const filter = ['gitea/labels/an-issue-shows-its-labels', 'gitea/hooks/an-owners-hooks-*'];
  const checks = await runWith(gitea, {}, { filter, reference: twin() });
  assert.deepEqual(
    checks.map(({ status }) => status),
    ['pass', 'pass'],
  );
});

test('the fuzzer finds no difference between upstream and itself', { skip }, async () => {
  const report = await fuzzTarget(gitea, { candidate: twin(), seed: 1, runs: 8, timeoutSeconds: 60 });
  assert.deepEqual(report.findings, []);
  assert.deepEqual(report.summary, { compared: 8, differing: 0, unanswered: 0 });
});

import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { packages } from '../../lib/set-up.mjs';
import { copyOfRepository, git, run } from '../support.js';

const copy = copyOfRepository();
const everything = packages.map((path) => path.split('/')[1]).sort();

function testedAfterChanging(file) {
  appendFileSync(join(copy, file), '\n');
  const { tasks } = JSON.parse(run(copy, 'turbo', ['run', 'test', '--affected', '--dry=json']));
  git(copy, 'checkout', '.');
  const tests = tasks.filter(({ task }) => task === 'test');
  for (const { resolvedTaskDefinition } of tests) assert.equal(resolvedTaskDefinition.cache, false);
  return tests.map((task) => task.package.split('/')[1]).sort();
}

const CHANGES = [
  ['packages/jq/recordings/strings.txt', ['cli', 'jq']],
  ['packages/valkey/src/index.ts', ['cli', 'valkey']],
  ['packages/core/src/index.ts', everything],
  ['tsconfig.base.json', everything],
  ['docs/cli.md', []],
  ['README.md', []],
];
for (const [file, expected] of CHANGES) {
  test(`a change to ${file} tests ${expected === everything ? 'everything' : expected.join(' and ') || 'nothing'}`, () => {
    assert.deepEqual(testedAfterChanging(file), expected);
  });
}

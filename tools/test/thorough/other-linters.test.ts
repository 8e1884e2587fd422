import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectFiles, root, run } from '../support.js';

const program = (name) => join(run(root, process.execPath, ['--import=tsx', 'tools/ci-program.ts', name]).trim(), name);

test('the workflows, and the one in the examples, pass actionlint', () => {
  const workflows = ['.github/workflows/ci.yml', '.github/workflows/release.yml', 'examples/workflow.yml'];
  assert.equal(run(root, program('actionlint'), workflows), '');
});

test('the Python drivers pass ruff, which also requires their annotations', () => {
  const drivers = projectFiles().filter((name) => name.endsWith('.py'));
  assert.ok(drivers.length > 0);
  assert.match(run(root, program('ruff'), ['check', '--no-cache', ...drivers]), /All checks passed/);
});

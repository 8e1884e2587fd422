import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectFiles, root, run, scratchFolder } from '../support.js';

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

test('the Python drivers pass mypy, with the libraries that a candidate brings left untyped', () => {
  const drivers = projectFiles().filter((name) => /^packages\/[^/]+\/drivers\/.*\.py$/.test(name));
  const options = ['--ignore-missing-imports', '--disallow-untyped-defs', '--cache-dir', scratchFolder()];
  assert.match(run(root, program('mypy'), [...options, ...drivers]), /^Success/);
});

test('the Rust adapter passes clippy', () => {
  const options = ['--locked', '--quiet', '--target-dir', scratchFolder(), '--', '--deny', 'warnings'];
  assert.equal(run(join(root, 'packages/regex/adapter'), 'cargo', ['clippy', ...options]), '');
});

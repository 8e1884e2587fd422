import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { root } from './support.js';

const released = JSON.parse(readFileSync(new URL('fixtures/exports-1.json', import.meta.url), 'utf8'));
const pathOf = (entry) => join(root, 'packages/core/src', `${entry}.ts`);
const program = ts.createProgram(Object.keys(released).map(pathOf), {
  module: ts.ModuleKind.NodeNext,
  noLib: true,
  types: [],
});
const checker = program.getTypeChecker();

/** Values and types alike. */
const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf(entry)))).map(({ name }) => name);

for (const [entry, names] of Object.entries(released)) {
  test(`core's ${entry} still exports every name of the first release`, () => {
    assert.deepEqual(
      names.split(' ').filter((name) => !exportsOf(entry).includes(name)),
      [],
    );
  });
}

test('the reference page has every name that a target can import', () => {
  const page = readFileSync(join(root, 'docs/api.md'), 'utf8');
  const names = ['index', 'testing'].flatMap(exportsOf);
  assert.ok(names.length > 100);
  assert.deepEqual(
    names.filter((name) => !new RegExp(`\`${name}\\b`).test(page)),
    [],
  );
});

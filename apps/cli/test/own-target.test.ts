import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { desk, echo } from './toy.js';

const source = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

for (const name of ['sort.mjs', 'http-server.mjs']) {
  test(`the guide's ${name} runs where nothing is installed, and fails against true`, async () => {
    assert.ok(source('docs/writing-a-target.md').includes(name === 'sort.mjs' ? source(`examples/${name}`) : name));
    const { cli, write } = desk();
    write(name, source(`examples/${name}`));
    const real = await cli('run', `./${name}`, '--no-skips');
    assert.equal(real.status, 0, real.stdout + real.stderr);
    assert.match(
      (await cli('run', `./${name}`, '--candidate', 'true')).stdout,
      /Checks: 0 passed, \d failed, 0 skipped/,
    );
  });
}

test('list, doctor and record take a module', async () => {
  const { cli, write, read } = desk();
  write(
    'own.mjs',
    `import { commandDialect, defineTarget, recordedCheck } from '@recipkg-tests/core';
    export default defineTarget({ id: 'own', programs: { own: { onPath: 'basename' } },
      recordings: new URL('recordings/', import.meta.url),
      checks: [recordedCheck('names/last', commandDialect, () => [{ args: ['a/b'] }])] });`,
  );
  assert.equal((await cli('record', './own.mjs')).status, 0);
  assert.match(read('recordings/names.txt'), /"stdout":"b\\n"/);
  assert.match((await cli('list', 'own.mjs')).stdout, /own\/names\/last +1 case/);
  assert.match((await cli('doctor', './own.mjs')).stdout, /1 check would run/);
});

test('a failure from a second copy of core is a failure, and not an error', async () => {
  const { cwd, cli, write } = desk();
  const { cpSync, symlinkSync } = await import('node:fs');
  const core = new URL('../../../packages/core/', import.meta.url);
  const copy = `${cwd}/node_modules/@recipkg-tests/core`;
  for (const name of ['dist', 'package.json']) cpSync(new URL(name, core), `${copy}/${name}`, { recursive: true });
  symlinkSync(new URL('node_modules', core), `${copy}/node_modules`);
  write(
    'own.mjs',
    `import { check, expectEqual } from '@recipkg-tests/core';
    export default { id: 'own', programs: { own: {} },
      checks: [check('a/b', async () => expectEqual(import.meta.resolve('@recipkg-tests/core'), '', 'the copy'))] };`,
  );
  const { stdout } = await cli('run', './own.mjs', '--candidate', echo());
  assert.match(stdout, /node_modules\/@recipkg-tests\/core[^]*Checks: 0 passed, 1 failed, 0 skipped/);
});

test('a module that is no target is refused with its cause', async () => {
  const { cli, write } = desk();
  write('throws.mjs', '\nmissing();');
  write('empty.mjs', '');
  const causes = { throws: /line 2: missing is not defined/, empty: /exports no target/, absent: /is not a file/ };
  for (const [name, cause] of Object.entries(causes)) {
    const { status, stderr } = await cli('run', `./${name}.mjs`);
    assert.deepEqual([status, cause.test(stderr), / {4}at /.test(stderr)], [2, true, false], stderr);
  }
});

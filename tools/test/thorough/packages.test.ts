import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { packages } from '../../lib/set-up.mjs';
import { copyOfRepository, root, run, scratchFolder } from '../support.js';

const folder = scratchFolder();
run(root, process.execPath, ['tools/tarballs.mjs', folder]);
const tarballs = readdirSync(folder).map((name) => join(folder, name));
const tarballOf = (name) => tarballs.find((path) => new RegExp(`/recipkg-tests-${name}-\\d`).test(path));

function installed(...specs) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run(project, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...specs]);
  return project;
}

const cli = (project, ...args) => run(project, join(project, 'node_modules/.bin/recipkg-tests'), args);

for (const path of packages) {
  const name = path.split('/')[1];
  test(`the ${name} tarball is whole, by publint and Are the Types Wrong`, () => {
    const files = run(root, 'tar', ['-tf', tarballOf(name)]).split('\n');
    for (const file of ['README.md', 'LICENSE']) assert.ok(files.includes(`package/${file}`), file);
    assert.deepEqual(
      files.filter((file) => /\.turbo|__pycache__|^package\/(src|test)\//.test(file)),
      [],
    );
    run(root, 'publint', ['run', '--strict', tarballOf(name)]);
    if (name !== 'cli') run(root, 'attw', ['--profile', 'esm-only', '--no-definitely-typed', tarballOf(name)]);
  });
}

test('all tarballs together give a CLI that checks jq and Valkey, and lists what the checkout lists', () => {
  const project = installed(...tarballs);
  assert.match(cli(project, 'run', 'jq', 'valkey', '--upstream', '--no-skips'), /passed, 0 failed, 0 skipped/);
  assert.equal(cli(project, 'list'), run(root, process.execPath, ['apps/cli/dist/bin.js', 'list']));
});

test('core and jq alone pass under node --test and through the function, with no baggage', () => {
  const project = installed(tarballOf('core'), tarballOf('jq'));
  const upstream = { RECIPKG_TEST_UPSTREAM: '1', RECIPKG_TEST_NO_SKIPS: '1' };
  writeFileSync(join(project, 'jq.test.mjs'), "import '@recipkg-tests/jq/suite';\n");
  assert.match(
    run(project, process.execPath, ['--test', '--test-reporter=tap'], upstream),
    /^# pass \d{3,}\n# fail 0/m,
  );
  writeFileSync(
    join(project, 'other.mjs'),
    `import { assertPassed, runTargets } from '@recipkg-tests/core';
    import jq from '@recipkg-tests/jq';
    const report = await runTargets([jq], { filter: ['jq/modules'] });
    assertPassed(report);
    console.log(report.summary.pass);`,
  );
  assert.ok(Number(run(project, process.execPath, ['other.mjs'], upstream)) > 5);
  assert.deepEqual(
    ['playwright-core', 'ws'].filter((name) => existsSync(join(project, 'node_modules', name))),
    [],
  );
});

for (const major of [10, 12]) {
  test(`with npm ${major}, the documented install from a git URL gives a CLI that checks jq`, () => {
    const [, flags] = /`npm install (\S+) git\+file:/.exec(readFileSync(join(root, 'docs/checking.md'), 'utf8'));
    const node =
      major < 12 ? [] : [run(root, process.execPath, ['--import=tsx', 'tools/ci-program.ts', 'node']).trim()];
    const PATH = [join(installed(`npm@${major}`), 'node_modules/.bin'), ...node, process.env.PATH].join(delimiter);
    const project = scratchFolder();
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    assert.match(run(project, 'npm', ['--version'], { PATH }), new RegExp(`^${major}\\.`));
    const url = `git+file://${copyOfRepository()}`;
    run(project, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', flags, url], { PATH });
    assert.match(cli(project, 'run', 'jq', '--upstream', '--no-skips', '--filter', 'jq/strings'), /passed, 0 failed/);
  });
}

test('a second build is all cache hits', () => {
  assert.match(run(root, 'turbo', ['run', 'build', '--output-logs=none']), /Cached: +(\d+) cached, \1 total/);
});

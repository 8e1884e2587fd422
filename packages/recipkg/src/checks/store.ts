import { expectEqual, expectFields, expectJson, expectThat, topic, z } from '@recipkg-tests/core';
import { scenario, type Bench } from '../bench.js';
import { expectInstalled } from '../installed.js';
import { expectPrinted } from '../pinned-checks.js';
import { APP_AND_LIB, recipe, under } from '../sample-recipe.js';

function writeVersion(bench: Bench, source: string, version: string): void {
  const documents = { 'BUILD_PROMPT.md': `Written in ${source}.\n` };
  bench.write(under(source, recipe('app', { fields: { version }, documents })));
}

async function install(bench: Bench, source: string, version = '1.0.0', ...flags: string[]): Promise<void> {
  writeVersion(bench, source, version);
  await bench.succeed(...flags, 'install', source);
}

function expectStored(bench: Bench, store: string, source: string): void {
  const path = `${store}/packages/app/1.0.0/BUILD_PROMPT.md`;
  expectEqual(bench.read(path).toString(), `Written in ${source}.\n`, path);
}

export default topic('store', [
  scenario('list-describes-the-root-package-alone', async (bench) => {
    await expectInstalled(bench, []);
    bench.write(APP_AND_LIB);
    await bench.succeed('install', 'app');
    const listed = expectJson(await bench.succeed('list', '--json'), z.unknown(), 'the output of list --json');
    expectFields(listed, [{ name: 'app', version: '1.0.0', kind: 'software', description: 'The app' }], 'the list');
  }),

  scenario('a-plain-list-has-the-identity-kind-and-description', async (bench) => {
    await install(bench, 'first', '1.2.3');
    const listed = await bench.succeed('list');
    for (const part of ['app', '1.2.3', 'software', 'The app'])
      expectThat(listed.includes(part), `a list that holds "${part}"`, listed);
  }),

  scenario('a-name-selects-its-only-version', async (bench) => {
    await install(bench, 'first');
    bench.write({ 'first/BUILD_PROMPT.md': 'Changed since.\n' });
    expectPrinted(await bench.succeed('build', 'app'), 'Written in first.\n', 'the installed entry');
  }),

  scenario('a-version-is-matched-exactly', async (bench) => {
    await install(bench, 'first', '1.0.10');
    await bench.succeed('build', 'app@1.0.10');
    await bench.refuse('build', 'app@1.0.1');
  }),

  scenario('a-local-path-outranks-an-installed-name', async (bench) => {
    await install(bench, 'first');
    writeVersion(bench, 'app', '2.0.0');
    expectPrinted(await bench.succeed('build', 'app'), 'Written in app.\n', 'the local entry');
  }),

  scenario('the-same-content-installs-again', async (bench) => {
    await install(bench, 'first');
    await bench.succeed('install', 'first');
    await expectInstalled(bench, ['app@1.0.0']);
  }),

  scenario('other-content-does-not-replace-a-version', async (bench) => {
    await install(bench, 'first');
    writeVersion(bench, 'second', '1.0.0');
    await bench.refuse('install', 'second');
    expectStored(bench, 'store', 'first');
  }),

  scenario('remove-takes-one-version-and-needs-to-know-which', async (bench) => {
    await install(bench, 'first');
    await install(bench, 'second', '2.0.0');
    await bench.refuse('remove', 'app');
    await bench.succeed('remove', 'app@1.0.0');
    await expectInstalled(bench, ['app@2.0.0']);
    await bench.succeed('remove', 'app');
    await expectInstalled(bench, []);
  }),

  scenario('remove-refuses-a-path', async (bench) => {
    await install(bench, 'first');
    await bench.refuse('remove', './first');
    bench.read('first/RECIPE.md');
    await bench.succeed('remove', 'app@1.0.0');
  }),

  scenario('the-store-is-chosen-by-flag-then-variable-then-default', async (bench) => {
    bench.setFolder('XDG_DATA_HOME', 'data');
    await install(bench, 'first', '1.0.0', '--home', 'flagged');
    expectStored(bench, 'flagged', 'first');
    await install(bench, 'second');
    expectStored(bench, 'store', 'second');
    bench.unset('RECIPKG_HOME');
    await install(bench, 'third');
    expectStored(bench, 'data/recipkg', 'third');
    bench.unset('XDG_DATA_HOME');
    await install(bench, 'fourth');
    expectStored(bench, '~/.local/share/recipkg', 'fourth');
  }),
]);

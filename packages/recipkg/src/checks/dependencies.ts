import { expectEqual, expectFields, topic } from '@recipkg-tests/core';
import { ARCHIVE, Archive } from '../archive.js';
import { scenario, scenarios, type Bench } from '../bench.js';
import { APP_AND_LIB, folder, needing, under, type Documents } from '../sample-recipe.js';

async function refusedAfter(bench: Bench, files: Documents): Promise<void> {
  bench.write(APP_AND_LIB);
  await bench.succeed('check', 'app');
  await Archive.pack(bench, 'app', 'valid.recipe.tar.gz');
  bench.write(files);
  await bench.refuse('check', 'app');
  await bench.refuse('pack', 'app', '-o', ARCHIVE);
  bench.expectAbsent(ARCHIVE);
}

export default topic('dependencies', [
  scenario('a-path-starts-at-the-recipe-that-declares-it', async (bench) => {
    bench.write({
      ...folder('app', { dependencies: { lib: { source: '../vendor/lib' } } }),
      ...under('vendor', { ...needing('lib', 'base'), ...folder('base') }),
      ...folder('base', { fields: { name: 'decoy' } }),
    });
    const archive = await Archive.pack(bench, 'app');
    expectEqual(archive.manifest('.deps/lib/.deps/base').package.name, 'base', 'the nested dependency');
  }),

  scenario('a-shared-dependency-is-vendored-under-each-parent', async (bench) => {
    bench.write({
      ...needing('app', 'left', 'right'),
      ...needing('left', 'base'),
      ...needing('right', 'base'),
      ...folder('base'),
    });
    const archive = await Archive.pack(bench, 'app');
    for (const path of ['.deps/left/.deps/base', '.deps/right/.deps/base']) {
      expectEqual(archive.text(`${path}/BUILD_PROMPT.md`), 'Build the base.\n', `the entry in ${path}`);
      expectFields(archive.packages()[path], { name: 'base', source: '../base' }, `the lock record of ${path}`);
    }
  }),

  scenario('an-archive-is-vendored-without-its-own-lock', async (bench) => {
    bench.write({ ...folder('lib'), ...folder('app', { dependencies: { lib: { source: '../lib.recipe.tar.gz' } } }) });
    await Archive.pack(bench, 'lib', 'lib.recipe.tar.gz');
    const files = ['.deps/lib/BUILD_PROMPT.md', '.deps/lib/RECIPE.md', 'BUILD_PROMPT.md', 'LOCK.md', 'RECIPE.md'];
    expectEqual((await Archive.pack(bench, 'app')).list(), files, "the archive's files");
  }),

  scenarios(
    'a-cycle-is-refused',
    { 'of one recipe': needing('app', 'app'), 'of two recipes': needing('lib', 'app') },
    refusedAfter,
  ),

  scenarios(
    'a-missing-dependency-is-refused',
    { direct: needing('app', 'absent'), nested: needing('lib', 'absent') },
    refusedAfter,
  ),

  scenarios(
    'no-prompt-leaves-out-a-broken-dependency',
    { 'a missing leaf': needing('lib', 'absent'), 'a cycle': needing('lib', 'app') },
    async (bench, files) => {
      bench.write(APP_AND_LIB);
      await bench.succeed('build', 'app');
      bench.write(files);
      await bench.refuse('build', 'app');
    },
  ),

  scenario('a-folder-without-a-manifest-is-no-dependency', (bench) =>
    refusedAfter(bench, { ...needing('app', 'source'), 'source/README.md': 'A program.\n' }),
  ),

  scenarios(
    'a-malformed-declaration-is-refused',
    {
      'no source': folder('app', { dependencies: { lib: {} } }),
      'a path with a rev': folder('app', { dependencies: { lib: { source: '../lib', rev: 'a'.repeat(40) } } }),
      'an alias with a capital': folder('app', { dependencies: { Lib: { source: '../lib' } } }),
      'a vendored folder that nothing declares': { 'app/.deps/stale/NOTES.md': 'Stale.\n' },
    },
    refusedAfter,
  ),
]);

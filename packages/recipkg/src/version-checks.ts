// The checks of two versions of `app`, which pin two revisions of one dependency, `storage`.
import { expectEqual, expectThat, type Check } from '@recipkg-tests/core';
import { Archive } from './archive.js';
import { scenario, type Bench } from './bench.js';
import { goOffline } from './fixtures/offline.js';
import { expectInstalled } from './installed.js';
import { expectPrinted, pinnedChecks, type PinnedRecipe } from './pinned-checks.js';
import { recipe, under, type Documents } from './sample-recipe.js';

const VERSIONS = { older: '0.1.0', newer: '0.2.0' } as const;
type Age = keyof typeof VERSIONS;
const AGES = ['older', 'newer'] as const;

export interface Storage extends Record<Age, { rev: string; version: string; documents?: Documents }> {
  name: string;
  url: string;
  /** The lock record of `quality`, which both revisions pin. */
  quality: PinnedRecipe['packages'][string];
  /** A document of the dependency, and text that only its newer revision has. */
  document: string;
  addition: string;
}

function writeApp(bench: Bench, storage: Storage, age: Age): PinnedRecipe {
  const { rev, version, documents = {} } = storage[age];
  const dependencies = { storage: { git: storage.url, rev } };
  bench.write(under(age, recipe('app', { fields: { version: VERSIONS[age] }, dependencies })));
  return {
    source: age,
    packages: {
      '.deps/storage': { name: storage.name, version, source: storage.url, rev },
      '.deps/storage/.deps/quality': storage.quality,
    },
    documents: { 'BUILD_PROMPT.md': 'Build the app.\n', ...under('.deps/storage', documents) },
    nested: '.deps/storage/.deps/quality/BUILD_PROMPT.md',
  };
}

/** Includes the checks of one pinned recipe, on the older version. */
export function versionChecks(reach: (bench: Bench) => Promise<Storage>): Check[] {
  const withBoth = (
    id: string,
    steps: (bench: Bench, archives: Record<Age, Archive>, storage: Storage) => Promise<void> | void,
  ): Check =>
    scenario(id, async (bench) => {
      const storage = await reach(bench);
      const pack = (age: Age): Promise<Archive> =>
        Archive.pack(bench, writeApp(bench, storage, age).source, `${age}.recipe.tar.gz`);
      await steps(bench, { older: await pack('older'), newer: await pack('newer') }, storage);
    });

  const installOffline = async (bench: Bench, archives: Record<Age, Archive>): Promise<void> => {
    await goOffline(bench);
    for (const age of AGES) await bench.succeed('install', archives[age].name);
  };

  return [
    ...pinnedChecks(async (bench) => writeApp(bench, await reach(bench), 'older')),

    withBoth('newer-text-is-only-in-the-newer-archive', (_bench, archives, storage) => {
      for (const age of AGES) {
        const { version } = archives[age].manifest('.deps/storage').package;
        expectEqual(version, storage[age].version, `the version of storage in the ${age} archive`);
        const text = archives[age].text(`.deps/storage/${storage.document}`);
        const wanted = `${storage.document} ${age === 'newer' ? 'with' : 'without'} "${storage.addition}"`;
        expectThat(text.includes(storage.addition) === (age === 'newer'), wanted, text);
      }
    }),

    withBoth('two-versions-install-side-by-side-offline', async (bench, archives) => {
      await installOffline(bench, archives);
      await expectInstalled(bench, ['app@0.1.0', 'app@0.2.0']);
    }),

    withBoth('a-name-with-two-versions-is-refused', async (bench, archives) => {
      await installOffline(bench, archives);
      await bench.succeed('build', `app@${VERSIONS.newer}`);
      await bench.refuse('build', 'app');
    }),

    withBoth('name-at-version-builds-that-version-offline', async (bench, archives, storage) => {
      await installOffline(bench, archives);
      for (const age of AGES) {
        const document = archives[age].text(`.deps/storage/${storage.document}`);
        const prompt = await bench.succeed('build', `app@${VERSIONS[age]}`);
        expectPrinted(prompt, document, `the ${age} ${storage.document}`);
        expectPrinted(prompt, storage[age].rev, `the ${age} revision`);
        const foreign = age === 'older' ? storage.addition : storage.older.rev;
        expectThat(!prompt.includes(foreign), `a prompt without "${foreign}"`, prompt);
      }
    }),
  ];
}

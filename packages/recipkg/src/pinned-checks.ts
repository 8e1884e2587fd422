// The checks of a recipe with pinned dependencies. Generated and published recipes go through the same ones.
import { posix } from 'node:path';
import { expectEqual, expectFields, expectThat, type Check } from '@recipkg-tests/core';
import { Archive, type Edits } from './archive.js';
import { scenario, type Bench } from './bench.js';
import { goOffline } from './fixtures/offline.js';
import { sha256 } from './formats.js';
import type { Documents } from './sample-recipe.js';

export interface PinnedRecipe {
  /** What to pack. */
  source: string;
  /** What is known of each dependency's lock record, by its path in the archive. */
  packages: Record<string, { name?: string; version?: string; source?: string; rev?: string }>;
  /** The documents whose text is known, by path in the archive. */
  documents: Documents;
  /** A document of a dependency's dependency. */
  nested: string;
}

/** Puts the recipe on a bench, from which its dependencies can then be fetched. */
export type Prepare = (bench: Bench) => Promise<PinnedRecipe>;

export function expectPrinted(prompt: string, text: string, what: string): void {
  expectThat(prompt.includes(text), `a prompt that holds ${what}:\n${text}`, prompt);
}

export function pinnedChecks(prepare: Prepare): Check[] {
  const packed = (
    id: string,
    steps: (bench: Bench, archive: Archive, recipe: PinnedRecipe) => Promise<void> | void,
    tags?: string[],
  ): Check =>
    scenario(
      id,
      async (bench) => {
        const recipe = await prepare(bench);
        await steps(bench, await Archive.pack(bench, recipe.source), recipe);
      },
      { tags },
    );

  const tampered = (id: string, edit: (archive: Archive, recipe: PinnedRecipe) => Edits): Check =>
    packed(id, async (bench, archive, recipe) => {
      // An unedited copy shows that the refusal is of the edit, and not of our way of writing archives.
      await bench.succeed('check', await archive.copy('unedited'));
      await bench.refuse('check', await archive.copy('tampered', edit(archive, recipe)));
    });

  return [
    packed('the-archive-passes-check-offline', async (bench, archive) => {
      await goOffline(bench);
      await bench.succeed('check', archive.name);
    }),

    packed('packing-twice-gives-the-same-bytes', async (bench, archive, { source }) => {
      archive.expectSameBytes(await Archive.pack(bench, source, 'again.recipe.tar.gz'));
    }),

    packed('each-dependency-is-vendored-as-pinned', (_bench, archive, { packages, documents, nested }) => {
      for (const [path, { name = /./, version = /./ }] of Object.entries(packages)) {
        expectFields(archive.manifest(path).package, { name, version }, `the package in ${path}`);
      }
      for (const [path, text] of Object.entries(documents)) expectEqual(archive.text(path), text, path);
      expectThat(archive.text(nested) !== '', `text in ${nested}`, '');
    }),

    packed('manifests-point-into-the-archive', (_bench, archive, { packages }) => {
      for (const path of Object.keys(packages)) {
        const [parent, alias] = [posix.join(path, '../..'), posix.basename(path)];
        const declared = archive.manifest(parent).dependencies[alias];
        expectEqual(declared, { source: `.deps/${alias}` }, `the dependency ${alias} in ${parent}/RECIPE.md`);
      }
    }),

    packed('the-lock-records-each-revision', (_bench, archive, { packages }) => {
      const records = Object.entries(packages).map(([path, record]) => [path, { rev: /^[0-9a-f]{40}$/, ...record }]);
      expectFields(archive.packages(), { '.': { path: '.' }, ...Object.fromEntries(records) }, "the lock's packages");
    }),

    packed('the-lock-has-the-digest-of-every-file', (_bench, archive) => {
      const others = [...archive.files].filter(([path]) => path !== 'LOCK.md');
      const digests = Object.fromEntries(others.map(([path, content]) => [path, sha256(content)]));
      expectEqual(archive.lock().files, digests, "the lock's files");
    }),

    packed('build-prints-every-document-and-revision-offline', async (bench, archive, { packages, nested }) => {
      archive.text(nested);
      await goOffline(bench);
      const prompt = await bench.succeed('build', archive.name);
      for (const [path, content] of archive.files) expectPrinted(prompt, content.toString(), path);
      for (const [path, { rev }] of Object.entries(packages)) {
        if (rev !== undefined) expectPrinted(prompt, rev, `the revision of ${path}`);
      }
    }),

    tampered('a-changed-file-is-refused', (archive, { nested }) => ({ [nested]: `${archive.text(nested)}Edited.\n` })),

    tampered('an-added-file-is-refused', (_archive, { nested }) => ({
      [posix.join(nested, '../ADDED.md')]: 'Added.\n',
    })),

    // Not an entry or a manifest where there is a choice: their absence would be noticed without a lock.
    tampered('a-removed-file-is-refused', (archive, { nested }) => {
      const optional = archive.list().find((path) => !/(^|\/)(RECIPE|LOCK|BUILD_PROMPT|SKILL)\.md$/.test(path));
      return { [optional ?? nested]: null };
    }),

    packed(
      'a-changed-file-is-named-as-an-integrity-mismatch',
      async (bench, archive, { nested }) => {
        const reason = await bench.refuse('check', await archive.copy('tampered', { [nested]: 'Edited.\n' }));
        const named = reason.includes('integrity mismatch') && reason.includes(nested);
        expectThat(named, `"integrity mismatch" and ${nested} on stderr`, reason);
      },
      ['wording'],
    ),
  ];
}

import { expectEqual, expectFields, readOutput, shellJoin, topic, writeFiles } from '@recipkg-tests/core';
import { ARCHIVE, Archive } from '../archive.js';
import { scenario, scenarios, type Bench } from '../bench.js';
import { GitHost } from '../fixtures/git-host.js';
import { goOffline } from '../fixtures/offline.js';
import { collection } from '../fixtures/repositories.js';
import { expectInstalled } from '../installed.js';
import { expectPrinted } from '../pinned-checks.js';
import { folder, type Documents } from '../sample-recipe.js';

type Pin = Record<'git' | 'rev' | 'subdir', string>;

const HOOKED = `[core]
hooksPath = ~/hooks
attributesFile = ~/attributes
[filter "mark"]
smudge = echo filter >> ~/ran && cat
`;

/** Writes `app`, which pins a recipe in a folder of a served repository. */
async function pinningApp(bench: Bench, name: string): Promise<Pin> {
  const { host, rev } = await bench.scope.use(collection);
  bench.apply(host.setting);
  const pin = { git: host.url('collection'), rev, subdir: `recipes/${name}` };
  bench.write(folder('app', { dependencies: { look: pin } }));
  return pin;
}

async function refusesChangedPin(bench: Bench, change: (pin: Pin) => Partial<Pin>): Promise<void> {
  const pin = await pinningApp(bench, 'palette');
  await Archive.pack(bench, 'app', 'valid.recipe.tar.gz');
  bench.write(folder('app', { dependencies: { look: { ...pin, ...change(pin) } } }));
  await bench.refuse('pack', 'app', '-o', ARCHIVE);
  bench.expectAbsent(ARCHIVE);
}

export default topic('git', [
  scenario('subdir-selects-one-recipe', async (bench) => {
    const { git, rev, subdir } = await pinningApp(bench, 'palette');
    const archive = await Archive.pack(bench, 'app');
    const files = ['.deps/look/BUILD_PROMPT.md', '.deps/look/RECIPE.md', 'BUILD_PROMPT.md', 'LOCK.md', 'RECIPE.md'];
    expectEqual(archive.list(), files, "the archive's files");
    expectFields(archive.packages()['.deps/look'], { name: 'palette', source: git, rev, subdir }, 'the lock record');
  }),

  scenario('a-relative-dependency-comes-from-the-same-commit', async (bench) => {
    await pinningApp(bench, 'theme');
    const archive = await Archive.pack(bench, 'app');
    const path = '.deps/look/.deps/palette/BUILD_PROMPT.md';
    expectEqual(archive.text(path), 'Build the palette.\n', path);
  }),

  scenario('install-fetches-so-that-build-works-offline', async (bench) => {
    const { rev } = await pinningApp(bench, 'palette');
    await bench.succeed('install', 'app');
    await goOffline(bench);
    const prompt = await bench.succeed('build', 'app@1.0.0');
    expectPrinted(prompt, 'Build the palette.\n', "the dependency's entry");
    expectPrinted(prompt, rev, 'the revision');
  }),

  scenario('repacking-offline-keeps-the-revisions-and-the-bytes', async (bench) => {
    await pinningApp(bench, 'theme');
    const archive = await Archive.pack(bench, 'app');
    await goOffline(bench);
    await bench.succeed('unpack', ARCHIVE, 'unpacked');
    archive.expectSameBytes(await Archive.pack(bench, 'unpacked', 'again.recipe.tar.gz'));
  }),

  scenario('check-and-build-do-not-fetch', async (bench) => {
    await pinningApp(bench, 'palette');
    await Archive.pack(bench, 'app');
    for (const command of ['check', 'build']) {
      await bench.succeed(command, ARCHIVE);
      await bench.refuse(command, 'app');
    }
  }),

  scenario('an-unreachable-pin-leaves-nothing-behind', async (bench) => {
    await pinningApp(bench, 'palette');
    await goOffline(bench);
    bench.write(folder('local'));
    await Archive.pack(bench, 'local', 'local.recipe.tar.gz');
    await bench.succeed('install', 'local');
    await bench.refuse('pack', 'app', '-o', ARCHIVE);
    bench.expectAbsent(ARCHIVE);
    await bench.refuse('install', 'app');
    await expectInstalled(bench, ['local@1.0.0']);
  }),

  scenario('the-users-hooks-and-filters-do-not-run', async (bench) => {
    await pinningApp(bench, 'palette');
    bench.write({
      '~/.gitconfig': HOOKED,
      '~/attributes': '* filter=mark\n',
      '~/hooks/post-checkout': { content: '#!/bin/sh\necho hook >> ~/ran\n', mode: 0o755 },
    });
    await Archive.pack(bench, 'app');
    bench.note('cat ~/ran');
    expectEqual(readOutput(bench.workspace, '~/ran')?.toString() ?? '', '', 'what ran, as ~/ran lists it');
  }),

  scenario('a-relative-dependency-may-not-leave-the-checkout', async (bench) => {
    const host = await GitHost.start(bench.scope);
    // Wherever the candidate keeps its checkout, this many steps up lead to the root.
    const outside = `${'../'.repeat(40)}${bench.path('lib').slice(1)}`;
    const depending = (source: string): Documents => folder('theme', { dependencies: { lib: { source } } });
    const inside = await host.commit('themes', { ...folder('lib'), ...depending('../lib') });
    const leaving = await host.commit('themes', depending(outside));
    const app = (rev: string): Documents =>
      folder('app', { dependencies: { look: { git: host.url('themes'), rev, subdir: 'theme' } } });
    bench.apply(host.setting);
    bench.write({ ...folder('lib'), ...app(inside) });
    await Archive.pack(bench, 'app', 'valid.recipe.tar.gz');
    bench.note(shellJoin(['mkdir', '-p', bench.path('lib')]), shellJoin(['cp', '-R', 'lib/.', bench.path('lib')]));
    bench.write(app(leaving));
    await bench.refuse('pack', 'app', '-o', ARCHIVE);
  }),

  scenarios<(pin: Pin) => Partial<Pin>>(
    'rev-must-be-a-whole-existing-commit',
    {
      'a branch': () => ({ rev: 'main' }),
      'an abbreviation': ({ rev }) => ({ rev: rev.slice(0, 12) }),
      'no rev': () => ({ rev: undefined }),
      'an unknown commit': () => ({ rev: '1234567890'.repeat(4) }),
    },
    refusesChangedPin,
  ),

  scenarios<(pin: Pin) => Partial<Pin>>(
    'a-url-must-be-plain-https',
    {
      credentials: ({ git }) => ({ git: git.replace('//', '//user:dummy@') }),
      'a fragment': ({ git }) => ({ git: `${git}#main` }),
    },
    refusesChangedPin,
  ),

  scenarios('a-repository-on-disk-is-refused', { 'a file URL': 'file://', 'a path': '' }, async (bench, scheme) => {
    const { host } = await bench.scope.use(collection);
    const pin = await pinningApp(bench, 'palette');
    await Archive.pack(bench, 'app', 'valid.recipe.tar.gz');
    // Only the repro's shell knows where its copy of the repository lies.
    writeFiles(
      bench.workspace,
      folder('app', { dependencies: { look: { ...pin, git: scheme + host.path('collection') } } }),
    );
    bench.note(`sed "s|${pin.git}|${scheme}$REPOS/collection.git|" app/RECIPE.md > edited && mv edited app/RECIPE.md`);
    await bench.refuse('pack', 'app', '-o', ARCHIVE);
  }),

  scenarios<(pin: Pin) => Partial<Pin>>(
    'subdir-must-lead-straight-to-a-valid-recipe',
    {
      'a missing folder': () => ({ subdir: 'recipes/absent' }),
      'a folder with no manifest': () => ({ subdir: 'recipes' }),
      'a way through ..': () => ({ subdir: 'recipes/theme/../palette' }),
      'a recipe with a file that is not Markdown': () => ({ subdir: 'recipes/mixed' }),
    },
    refusesChangedPin,
  ),
]);

import { expectEqual, expectFields, topic, toText, writeFiles, type Files } from '@recipkg-tests/core';
import { ARCHIVE, Archive } from '../archive.js';
import { scenario, scenarios } from '../bench.js';
import { expectPrinted } from '../pinned-checks.js';
import { APP_AND_LIB, folder, recipe, THREE_ENTRIES, THREE_LEVELS, under } from '../sample-recipe.js';

const DOCUMENTS = {
  'docs/说明 é.md': 'No final newline: 你好 🙂',
  'docs/windows.md': '\ufeffOne\r\nTwo\r\n',
  'docs/empty.md': '',
  // Too long for a plain tar header.
  [`docs/${'long-'.repeat(25)}name.md`]: 'Long.\n',
};

export default topic('archives', [
  scenario('documents-keep-their-names-and-bytes', async (bench) => {
    bench.write(folder('app', { documents: DOCUMENTS }));
    const archive = await Archive.pack(bench, 'app');
    const names = [...Object.keys(DOCUMENTS), 'BUILD_PROMPT.md', 'LOCK.md', 'RECIPE.md'];
    expectEqual(archive.list(), names.sort(), "the archive's files");
    for (const [path, text] of Object.entries(DOCUMENTS)) expectEqual(archive.text(path), text, path);
  }),

  scenario('a-manifest-keeps-its-prose-and-its-values', async (bench) => {
    const description = 'Says "hi" \\ 你好\tthere';
    const block = recipe('app', { fields: { description } })['RECIPE.md'] ?? '';
    bench.write(folder('app', { documents: { 'RECIPE.md': `# Before\n\n${block}\nAfter.\n` } }));
    const archive = await Archive.pack(bench, 'app');
    expectFields(archive.text('RECIPE.md'), /^# Before\n\n```toml\n[^]*```\n\nAfter\.\n$/, 'RECIPE.md');
    expectFields(archive.manifest().package, { name: 'app', description }, 'the packed manifest');
  }),

  scenario('members-are-sorted-and-have-no-owner-or-time', async (bench) => {
    bench.write({ ...APP_AND_LIB, 'app/a.md': { content: 'Runs.\n', mode: 0o755 }, 'app/a/b.md': 'Below.\n' });
    const archive = await Archive.pack(bench, 'app');
    const metadata = { mode: 0o644, uid: 0, gid: 0, uname: '', gname: '', mtime: 0 };
    const expected = archive.list().map((name) => ({ name, type: 'file', metadata }));
    expectFields(archive.members, expected, "the archive's members");
    bench.note(`od -An -tx1 -j3 -N5 ${ARCHIVE}`);
    expectEqual(archive.bytes.toString('hex', 3, 8), '0000000000', "the gzip header's flags and time");
  }),

  scenario('bytes-ignore-folder-times-modes-and-order', async (bench) => {
    const files = recipe('app', { documents: { 'a.md': 'A\n', 'b.md': 'B\n' } });
    const older: Files = Object.fromEntries(
      Object.entries(files)
        .reverse()
        .map(([name, content]) => [name, { content, mode: 0o600, modified: 1_000_000_000 }]),
    );
    bench.write({ ...under('app', files), ...under('elsewhere/copy', older) });
    const archive = await Archive.pack(bench, 'app');
    archive.expectSameBytes(await Archive.pack(bench, 'elsewhere/copy', 'copy.recipe.tar.gz'));
  }),

  scenario('three-levels-nest-and-need-no-source-afterwards', async (bench) => {
    bench.write(THREE_LEVELS);
    const archive = await Archive.pack(bench, 'app');
    const entries = ['', '.deps/lib/', '.deps/lib/.deps/base/'].map((path) => `${path}BUILD_PROMPT.md`);
    expectEqual(
      entries.map((path) => archive.text(path)),
      THREE_ENTRIES,
      'the three entries in the archive',
    );
    expectEqual(
      archive.list().filter((path) => !path.endsWith('.md')),
      [],
      'the files that are not Markdown',
    );
    const moved = `far/away/${ARCHIVE}`;
    bench.note(`mkdir -p far/away && cp ${ARCHIVE} far/away`);
    writeFiles(bench.workspace, { [moved]: toText(archive.bytes) });
    bench.remove('app', 'lib', 'base', ARCHIVE);
    const prompt = await bench.succeed('build', moved);
    for (const entry of THREE_ENTRIES) expectPrinted(prompt, entry, 'this entry');
    await bench.succeed('unpack', moved, 'out');
    expectEqual(
      entries.map((path) => bench.read(`out/${path}`).toString()),
      THREE_ENTRIES,
      'the unpacked entries',
    );
  }),

  scenario('unpack-writes-every-file', async (bench) => {
    bench.write({ ...APP_AND_LIB, ...under('app', DOCUMENTS) });
    const archive = await Archive.pack(bench, 'app');
    await bench.succeed('unpack', ARCHIVE, 'out');
    for (const [path, content] of archive.files) {
      expectEqual(bench.read(`out/${path}`).toString(), content.toString(), `out/${path}`);
    }
    await bench.succeed('check', 'out');
  }),

  scenario('unpack-refuses-a-folder-in-use', async (bench) => {
    bench.write({ ...folder('app'), 'out/NOTES.md': 'Mine.\n' });
    await Archive.pack(bench, 'app');
    await bench.succeed('unpack', ARCHIVE, 'fresh');
    await bench.refuse('unpack', ARCHIVE, 'out');
    expectEqual(bench.read('out/NOTES.md').toString(), 'Mine.\n', 'out/NOTES.md');
    bench.expectAbsent('out/RECIPE.md');
  }),

  scenario('pack-does-not-overwrite', async (bench) => {
    bench.write({ ...folder('app'), 'taken.recipe.tar.gz': 'Mine.\n' });
    await Archive.pack(bench, 'app');
    await bench.refuse('pack', 'app', '-o', 'taken.recipe.tar.gz');
    expectEqual(bench.read('taken.recipe.tar.gz').toString(), 'Mine.\n', 'taken.recipe.tar.gz');
  }),

  scenarios(
    'pack-refuses-an-unfit-output',
    { 'inside the recipe': `app/${ARCHIVE}`, 'inside a dependency': `lib/${ARCHIVE}`, 'another suffix': 'app.tgz' },
    async (bench, output) => {
      bench.write(APP_AND_LIB);
      await Archive.pack(bench, 'app');
      await bench.refuse('pack', 'app', '-o', output);
      bench.expectAbsent(output);
    },
  ),
]);

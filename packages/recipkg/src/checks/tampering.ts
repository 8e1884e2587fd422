import { toText, topic } from '@recipkg-tests/core';
import { ARCHIVE, Archive, type Edits } from '../archive.js';
import { scenario, scenarios, type Bench } from '../bench.js';
import { sha256 } from '../formats.js';
import { expectInstalled } from '../installed.js';
import { APP_AND_LIB, recipe } from '../sample-recipe.js';
import { writeTarball, type Member } from '../tarball.js';

const EDIT = { '.deps/lib/BUILD_PROMPT.md': 'Edited.\n' };
const NOTHING = Buffer.alloc(0);
const MOST_BYTES = 4 * 1024 * 1024;

const FORBIDDEN: Record<string, Member> = {
  'a path through ..': { name: '../ESCAPED.md', content: NOTHING },
  'a symbolic link': { name: 'LINK.md', content: NOTHING, type: 'symlink', linkname: 'RECIPE.md' },
  'a hard link': { name: 'LINK.md', content: NOTHING, type: 'link', linkname: 'RECIPE.md' },
  'a file twice': { name: 'BUILD_PROMPT.md', content: Buffer.from('Build the app.\n') },
  'a script': { name: 'run.sh', content: NOTHING },
};

function packApp(bench: Bench): Promise<Archive> {
  bench.write(APP_AND_LIB);
  return Archive.pack(bench, 'app');
}

/** Writes an archive of our own with one more member. Its lock is right, so only that member can be the fault. */
async function writeWith(bench: Bench, name: string, extra: Member): Promise<void> {
  const own = Object.entries(recipe('app')).map(([path, text]) => ({ name: path, content: Buffer.from(text) }));
  const members = [...own, extra];
  const digests = new Set(members.map(({ name: path, content }) => `"${path}" = "${sha256(content)}"`));
  const root = ['[[packages]]', 'path = "."', 'name = "app"', 'version = "1.0.0"', 'source = "."'];
  const lock = ['```toml', 'format = "recipkg-lock/1"', '[files]', ...digests, ...root, '```\n'].join('\n');
  bench.write({ [name]: toText(await writeTarball([...members, { name: 'LOCK.md', content: Buffer.from(lock) }])) });
  bench.note(`tar -tvzf ${name}`);
}

async function refusesMember(bench: Bench, member: Member): Promise<void> {
  await writeWith(bench, 'safe.recipe.tar.gz', { name: 'EXTRA.md', content: NOTHING });
  await bench.succeed('unpack', 'safe.recipe.tar.gz', 'first');
  await writeWith(bench, 'unsafe.recipe.tar.gz', member);
  await bench.refuse('unpack', 'unsafe.recipe.tar.gz', 'second');
  for (const path of ['ESCAPED.md', 'second/RECIPE.md']) bench.expectAbsent(path);
}

export default topic('tampering', [
  scenario('unpack-refuses-a-changed-archive', async (bench) => {
    const archive = await packApp(bench);
    await bench.succeed('unpack', await archive.copy('unedited'), 'first');
    await bench.refuse('unpack', await archive.copy('tampered', EDIT), 'second');
    bench.expectAbsent('second/RECIPE.md');
  }),

  scenario('install-refuses-a-changed-archive', async (bench) => {
    const archive = await packApp(bench);
    await bench.refuse('install', await archive.copy('tampered', EDIT));
    await expectInstalled(bench, []);
    await bench.succeed('install', await archive.copy('unedited'));
  }),

  scenario('build-refuses-a-changed-archive', async (bench) => {
    const archive = await packApp(bench);
    await bench.succeed('build', await archive.copy('unedited'));
    await bench.refuse('build', await archive.copy('tampered', EDIT));
  }),

  scenario('a-changed-unpacked-folder-is-refused', async (bench) => {
    await packApp(bench);
    await bench.succeed('unpack', ARCHIVE, 'out');
    await bench.succeed('check', 'out');
    bench.write({ 'out/BUILD_PROMPT.md': 'Edited.\n' });
    await bench.refuse('check', 'out');
  }),

  scenario('a-changed-installed-package-is-refused', async (bench) => {
    bench.write(APP_AND_LIB);
    await bench.succeed('install', 'app');
    await bench.succeed('build', 'app@1.0.0');
    const path = 'store/packages/app/1.0.0/BUILD_PROMPT.md';
    bench.read(path);
    bench.write({ [path]: 'Edited.\n' });
    await bench.refuse('build', 'app@1.0.0');
  }),

  scenarios<(lock: string) => Edits[string]>(
    'a-missing-or-false-lock-is-refused',
    {
      'no lock': () => null,
      'another format': (lock) => lock.replace('recipkg-lock/1', 'recipkg-lock/2'),
      'another version of a package': (lock) => lock.replace('1.0.0', '1.0.1'),
    },
    async (bench, edit) => {
      const archive = await packApp(bench);
      await bench.succeed('check', await archive.copy('unedited'));
      await bench.refuse('check', await archive.copy('tampered', { 'LOCK.md': edit(archive.text('LOCK.md')) }));
    },
  ),

  scenario('a-truncated-archive-is-refused', async (bench) => {
    const { bytes } = await packApp(bench);
    await bench.succeed('check', ARCHIVE);
    bench.write({ 'short.recipe.tar.gz': toText(bytes.subarray(0, bytes.length >> 1)) });
    await bench.refuse('check', 'short.recipe.tar.gz');
  }),

  scenarios<Member>(
    'an-unsafe-member-is-refused-despite-a-matching-lock',
    { ...FORBIDDEN, 'names that differ only in case': { name: 'recipe.md', content: NOTHING } },
    refusesMember,
  ),

  scenarios<(bench: Bench) => Member>(
    'each-kind-of-member-that-the-protocol-forbids-is-refused',
    {
      ...Object.fromEntries(Object.entries(FORBIDDEN).map(([name, member]) => [name, (): Member => member])),
      'an absolute path': (bench) => ({ name: bench.path('ESCAPED.md'), content: NOTHING }),
      'a FIFO': () => ({ name: 'PIPE.md', content: NOTHING, type: 'fifo' }),
      'Latin-1 text': () => ({ name: 'NOTES.md', content: Buffer.from('café', 'latin1') }),
      'a file above the limit': () => ({ name: 'LARGE.md', content: Buffer.alloc(MOST_BYTES + 1, 'a') }),
    },
    (bench, memberFor) => refusesMember(bench, memberFor(bench)),
  ),
]);

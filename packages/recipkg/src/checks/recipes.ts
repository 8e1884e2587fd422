import { bytes, expectFields, topic, type Files } from '@recipkg-tests/core';
import { scenario, scenarios, type Bench } from '../bench.js';
import { manifestSchema, tomlBlock } from '../formats.js';
import { folder, manifest, under } from '../sample-recipe.js';

const VALID = manifest('app');

function withFields(fields: Record<string, string | undefined>): Files {
  return { 'RECIPE.md': manifest('app', { fields }) };
}

/** `app` passes, and is refused once these files are written into it. */
async function refusedAfter(bench: Bench, files: Files): Promise<void> {
  bench.write(folder('app'));
  await bench.succeed('check', 'app');
  bench.write(under('app', files));
  await bench.refuse('check', 'app');
}

export default topic('recipes', [
  scenario('version-names-the-program', async (bench) => {
    expectFields(await bench.succeed('--version'), /^recipkg \d+\.\d+\.\d+\S*\n$/, 'the output of --version');
  }),

  scenario('help-succeeds-and-bad-usage-is-refused', async (bench) => {
    expectFields(await bench.succeed('--help'), /\S/, 'the output of --help');
    bench.write(folder('app'));
    for (const args of [['bake'], ['build'], ['pack', 'app']]) await bench.refuse(...args);
  }),

  scenario('init-makes-a-skill-with-its-front-matter', async (bench) => {
    await bench.succeed('init', 'note-taker', '--kind', 'skill');
    const made = tomlBlock(bench.read('note-taker/RECIPE.md').toString(), manifestSchema, 'note-taker/RECIPE.md');
    expectFields(made.package, { name: 'note-taker', kind: 'skill', entry: 'SKILL.md' }, 'the new package');
    const front = /^---\r?\n([^]*?)^---/m.exec(bench.read('note-taker/SKILL.md').toString())?.[1] ?? '';
    for (const field of [/^name: *["']?note-taker\b/m, /^description: *\S/m])
      expectFields(front, field, 'the front matter of note-taker/SKILL.md');
    await bench.succeed('check', 'note-taker');
  }),

  scenario('init-refuses-an-invalid-name', async (bench) => {
    await bench.succeed('init', 'fresh', '--name', 'note-taker');
    await bench.refuse('init', 'draft', '--name', 'Note Taker');
    bench.expectAbsent('draft/RECIPE.md');
  }),

  scenario('a-recipe-without-its-entry-is-refused', async (bench) => {
    bench.write(folder('app'));
    await bench.succeed('check', 'app');
    bench.remove('app/BUILD_PROMPT.md');
    await bench.refuse('check', 'app');
  }),

  scenario('an-unknown-kind-is-refused', (bench) => refusedAfter(bench, withFields({ kind: 'library' }))),

  scenario('init-makes-a-recipe-that-passes-check', async (bench) => {
    await bench.succeed('init', 'draft', '--name', 'note-taker');
    const made = tomlBlock(bench.read('draft/RECIPE.md').toString(), manifestSchema, 'draft/RECIPE.md');
    expectFields(made.package, { name: 'note-taker', kind: 'software', entry: 'BUILD_PROMPT.md' }, 'the new package');
    bench.read('draft/BUILD_PROMPT.md');
    await bench.succeed('check', 'draft');
  }),

  scenario('init-refuses-a-folder-in-use', async (bench) => {
    await bench.succeed('init', 'fresh');
    bench.write({ 'used/NOTES.md': 'Mine.\n' });
    await bench.refuse('init', 'used');
    bench.expectAbsent('used/RECIPE.md');
  }),

  scenarios<Files>(
    'unusual-but-valid-recipes-are-accepted',
    {
      'a fence of tildes': { 'RECIPE.md': VALID.replaceAll('```', '~~~') },
      'CR LF line ends': { 'RECIPE.md': VALID.replaceAll('\n', '\r\n') },
      'a toml fence quoted inside another fence': {
        'RECIPE.md': `\`\`\`\`md\n\`\`\`toml\nx\n\`\`\`\n\`\`\`\`\n${VALID}`,
      },
      'an unknown field': withFields({ licence: 'MIT' }),
      'a pre-release with build data': withFields({ version: '1.0.0-rc.1+build.05' }),
      'a name of 64 characters': withFields({ name: 'a'.repeat(64) }),
      'a .git folder': { '.git/config': '\n' },
    },
    async (bench, files) => {
      bench.write({ ...folder('app'), ...under('app', files) });
      await bench.succeed('check', 'app');
      await bench.refuse('check', 'absent');
    },
  ),

  scenarios<Files>(
    'a-manifest-is-one-valid-toml-block',
    {
      'no block': { 'RECIPE.md': '# App\n' },
      'two blocks': { 'RECIPE.md': VALID + VALID },
      'an unclosed block': { 'RECIPE.md': VALID.slice(0, -4) },
      'a repeated key': { 'RECIPE.md': VALID.replace('[package]', '[package]\nname = "app"') },
      'another format': { 'RECIPE.md': manifest('app', { format: 'recipkg/2' }) },
    },
    refusedAfter,
  ),

  scenarios<Files>(
    'a-name-is-a-lower-case-slug',
    {
      'a capital': withFields({ name: 'App' }),
      'two hyphens': withFields({ name: 'my--app' }),
      'a final newline': withFields({ name: 'app\n' }),
      '65 characters': withFields({ name: 'a'.repeat(65) }),
    },
    refusedAfter,
  ),

  scenarios<Files>(
    'a-version-is-strict-semver',
    {
      'two parts': withFields({ version: '1.0' }),
      'a v in front': withFields({ version: 'v1.0.0' }),
      'a leading zero': withFields({ version: '1.0.0-01' }),
    },
    refusedAfter,
  ),

  scenarios<Files>(
    'kind-entry-and-description-are-required',
    {
      'an unknown kind': withFields({ kind: 'library' }),
      'an entry that does not fit the kind': { ...withFields({ entry: 'OTHER.md' }), 'OTHER.md': 'Other.\n' },
      'a blank description': withFields({ description: ' ' }),
    },
    refusedAfter,
  ),

  scenarios<Files>(
    'a-recipe-holds-only-utf-8-markdown',
    {
      'a script': { 'docs/run.sh': 'exit\n' },
      'an upper-case extension': { 'NOTES.MD': 'Notes.\n' },
      'a NUL byte': { 'NOTES.md': 'a\0b\n' },
      'Latin-1 text': { 'NOTES.md': bytes('caf', 0xe9) },
      'a symbolic link': { 'NOTES.md': { symlink: 'BUILD_PROMPT.md' } },
    },
    refusedAfter,
  ),
]);

import { expectEqual, expectThat, topic, z } from '@recipkg-tests/core';
import { scenario, scenarios } from '../bench.js';
import { tomlBlock } from '../formats.js';
import { expectPrinted } from '../pinned-checks.js';
import { APP_AND_LIB, folder } from '../sample-recipe.js';

const TEMPLATE = { 'template.md': 'For {{target}}: {{ request }}\n{{context}}\n' };

export default topic('prompts', [
  scenarios(
    'a-prompt-opens-with-a-title-and-its-action',
    { extract: ['extract'], build: ['build'], rewrite: ['rewrite'], discover: ['discover'], add: ['add', '../lib'] },
    async (bench, [action = '', ...rest]) => {
      bench.write({ ...folder('app'), ...TEMPLATE });
      const prompt = await bench.succeed(action, 'app', ...rest, '--template', 'template.md');
      expectThat(prompt.startsWith('# '), 'a prompt that opens with a Markdown title', prompt);
      const envelope = tomlBlock(prompt, z.object({ format: z.string(), action: z.string() }), 'the prompt');
      expectEqual(envelope, { format: 'recipkg-prompt/1', action }, "the prompt's envelope");
    },
  ),

  scenario('build-prints-local-dependencies-and-a-lock', async (bench) => {
    bench.write(APP_AND_LIB);
    const prompt = await bench.succeed('build', 'app');
    for (const text of ['Build the app.\n', 'Build the lib.\n', '.deps/lib/BUILD_PROMPT.md', 'recipkg-lock/1']) {
      expectPrinted(prompt, text, 'this text');
    }
    bench.expectAbsent('app/LOCK.md');
  }),

  scenario('placeholders-are-filled-once', async (bench) => {
    const notes = 'Keep {{request}} and $& and \\1.\n';
    bench.write({ ...folder('app', { documents: { 'NOTES.md': notes } }), ...TEMPLATE });
    const prompt = await bench.succeed('build', 'app', '--template', 'template.md', '--request', 'no {{context}} $1');
    expectPrinted(prompt, 'For app: no {{context}} $1\n', 'the request as it was typed');
    expectPrinted(prompt, notes, 'NOTES.md');
  }),

  scenarios(
    'an-unfit-template-is-refused',
    { 'an unknown placeholder': '{{context}} {{author}}\n', 'no context': '{{target}}\n' },
    async (bench, template) => {
      bench.write({ ...folder('app'), ...TEMPLATE, 'unfit.md': template });
      await bench.succeed('build', 'app', '--template', 'template.md');
      await bench.refuse('build', 'app', '--template', 'unfit.md');
    },
  ),

  scenario('output-goes-to-a-new-file-only', async (bench) => {
    bench.write(folder('app'));
    const prompt = await bench.succeed('build', 'app');
    expectEqual(await bench.succeed('build', 'app', '-o', 'prompt.md'), '', 'stdout with -o');
    await bench.refuse('build', 'app', '--request', 'Another', '-o', 'prompt.md');
    expectEqual(bench.read('prompt.md').toString(), prompt, 'prompt.md');
  }),
]);

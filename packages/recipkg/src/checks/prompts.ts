import { bytes, expectEqual, expectThat, serveHttp, topic, z, type Files } from '@recipkg-tests/core';
import { scenario, scenarios } from '../bench.js';
import { goOffline } from '../fixtures/offline.js';
import { tomlBlock } from '../formats.js';
import { expectPrinted } from '../pinned-checks.js';
import { APP_AND_LIB, folder, THREE_ENTRIES, THREE_LEVELS } from '../sample-recipe.js';

const TEMPLATE = { 'template.md': 'For {{target}}: {{ request }}\n{{context}}\n' };

/** The arguments of each action. */
const ACTIONS = { extract: ['app'], build: ['app'], rewrite: ['app'], add: ['app', '../other'], discover: ['app'] };
const SYNONYMS = {
  'software-to-prompt': 'extract',
  'prompt-to-software': 'build',
  'rewrite-software': 'rewrite',
  'add-dependency': 'add',
  'discover-dependencies': 'discover',
} as const;

function expectOpening(prompt: string, action: string): void {
  expectThat(prompt.startsWith('# '), 'a prompt that opens with a Markdown title', prompt);
  const envelope = tomlBlock(prompt, z.object({ format: z.string(), action: z.string() }), 'the prompt');
  expectEqual(envelope, { format: 'recipkg-prompt/1', action }, "the prompt's envelope");
}

export default topic('prompts', [
  scenarios(
    'a-prompt-opens-with-a-title-and-its-action',
    { extract: ['extract'], build: ['build'], rewrite: ['rewrite'], discover: ['discover'], add: ['add', '../lib'] },
    async (bench, [action = '', ...rest]) => {
      bench.write({ ...folder('app'), ...TEMPLATE });
      const prompt = await bench.succeed(action, 'app', ...rest, '--template', 'template.md');
      expectOpening(prompt, action);
    },
  ),

  scenario('each-built-in-prompt-is-made-offline-with-every-level', async (bench) => {
    bench.write(THREE_LEVELS);
    await goOffline(bench);
    await bench.succeed('check', 'app');
    for (const [action, args] of Object.entries(ACTIONS)) {
      const prompt = await bench.succeed(action, ...args);
      expectOpening(prompt, action);
      if (action !== 'extract') for (const entry of THREE_ENTRIES) expectPrinted(prompt, entry, 'this entry');
    }
  }),

  scenario('a-synonym-gives-the-standard-action', async (bench) => {
    bench.write(folder('app'));
    for (const [synonym, action] of Object.entries(SYNONYMS))
      expectOpening(await bench.succeed(synonym, ...ACTIONS[action]), action);
  }),

  scenario('extract-neither-reads-nor-fetches-its-target', async (bench) => {
    const asked: string[] = [];
    const { origin } = await serveHttp(bench.scope, (request, response) => {
      asked.push(request.url ?? '');
      response.end();
    });
    bench.write({ 'program/README.md': 'Unread words.\n' });
    for (const target of ['absent/program', 'program', `${origin}/program`]) {
      const prompt = await bench.succeed('extract', target);
      expectPrinted(prompt, target, 'the target');
      expectThat(!prompt.includes('Unread words'), 'a prompt without the text of program/README.md', prompt);
    }
    expectEqual(asked, [], `the requests to ${origin}`);
  }),

  scenario('add-prints-its-arguments-and-changes-nothing', async (bench) => {
    bench.write({ ...APP_AND_LIB, ...folder('other') });
    const request = 'Keep "<it>" & 它 $1';
    const prompt = await bench.succeed('add', 'app', '../other', '--request', request);
    for (const text of [request, '../other']) expectPrinted(prompt, text, 'this argument');
    bench.expectTexts(APP_AND_LIB);
    for (const path of ['app/LOCK.md', 'app/.deps']) bench.expectAbsent(path);
  }),

  scenario('a-template-may-use-each-placeholder', async (bench) => {
    bench.write({ ...folder('app'), 'all.md': '[{{target}}|{{ source }}|{{alias}}|{{request}}]\n{{context}}\n' });
    const flags = ['--alias', 'helper', '--request', 'Soon', '--template', 'all.md'];
    const prompt = await bench.succeed('add', 'app', '../other', ...flags);
    expectPrinted(prompt, '[app|../other|helper|Soon]', 'the four arguments');
    expectPrinted(prompt, 'Build the app.\n', 'the entry');
  }),

  scenarios<Files>(
    'a-template-is-utf-8-markdown',
    {
      'another extension': { 'unfit.txt': '{{context}}\n' },
      'Latin-1 text': { 'unfit.md': bytes('{{context}} caf', 0xe9) },
      'a NUL byte': { 'unfit.md': '{{context}}\0\n' },
    },
    async (bench, unfit) => {
      bench.write({ ...folder('app'), ...TEMPLATE, ...unfit });
      await bench.succeed('build', 'app', '--template', 'template.md');
      await bench.refuse('build', 'app', '--template', ...Object.keys(unfit));
    },
  ),

  scenario('lang-chooses-only-among-the-built-in-templates', async (bench) => {
    bench.write({ ...folder('app'), ...TEMPLATE });
    const build = (...flags: string[]): Promise<string> => bench.succeed('build', 'app', ...flags);
    expectEqual(await build(), await build('--lang', 'en'), 'the default prompt, beside the English one');
    const chinese = await build('--lang', 'zh-CN');
    expectThat(/\p{Script=Han}/u.test(chinese), 'a prompt in Chinese', chinese);
    expectPrinted(chinese, 'Build the app.\n', 'the entry as it was written');
    const own = ['--template', 'template.md'];
    expectEqual(await build(...own, '--lang', 'zh-CN'), await build(...own), 'the prompt of a custom template');
    await bench.refuse('build', 'app', '--lang', 'fr');
  }),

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

import { check, expectEqual, expectThat, placeFiles, topic, z, type Scope } from '@recipkg-tests/core';
import { observationSchema, textOf } from '../events.js';
import { expectText } from '../expect-text.js';
import { expectFile, makeFolder, pathIn } from '../files.js';
import { Remote, toolsDriver } from '../python/driver.js';

const LIST = 'project/list.txt';
const FRUIT = 'apple\npear\napple pie\n';

interface Editor {
  /** Both give the observation's text. */
  succeeds: (command: string, path: string, args?: object) => Promise<string>;
  refuses: (command: string, path: string, args?: object) => Promise<string>;
}

/** An editor whose root is `project`, which holds the list. */
async function openEditor(scope: Scope, options: object = {}): Promise<Editor> {
  placeFiles(scope, { [LIST]: FRUIT });
  const remote = await Remote.in(scope, toolsDriver);
  await remote.call('open_editor', { options: { workspace_root: makeFolder(scope, 'project'), ...options } }, z.null());
  const expecting =
    (error: boolean): Editor['succeeds'] =>
    async (command, path, args) => {
      const seen = await remote.call('edit', { action: { command, path, ...args } }, observationSchema);
      expectThat(seen.is_error === error, `${command} with is_error ${error}`, seen);
      return textOf(seen);
    };
  return { succeeds: expecting(false), refuses: expecting(true) };
}

export default topic(
  'tools-editor',
  [
    check('create-writes-a-new-file', async (context) => {
      const editor = await openEditor(context);
      await editor.succeeds('create', pathIn(context, 'project/new.txt'), { file_text: 'crème brûlée\n\tno end' });
      expectFile(context, 'project/new.txt', 'crème brûlée\n\tno end');
    }),
    check('create-refuses-an-existing-file', async (context) => {
      const editor = await openEditor(context);
      await editor.refuses('create', pathIn(context, LIST), { file_text: 'overwritten' });
      expectFile(context, LIST, FRUIT);
    }),
    check('replace-refuses-two-matches', async (context) => {
      const editor = await openEditor(context);
      await editor.refuses('str_replace', pathIn(context, LIST), { old_str: 'apple', new_str: 'plum' });
      expectFile(context, LIST, FRUIT);
    }),
    check('replace-refuses-no-match', async (context) => {
      const editor = await openEditor(context);
      await editor.refuses('str_replace', pathIn(context, LIST), { old_str: 'p.ar', new_str: 'plum' });
      expectFile(context, LIST, FRUIT);
    }),
    check('replace-changes-a-unique-match', async (context) => {
      const editor = await openEditor(context);
      await editor.succeeds('str_replace', pathIn(context, LIST), { old_str: 'pear\napple', new_str: '\\1 $& plum' });
      expectFile(context, LIST, 'apple\n\\1 $& plum pie\n');
    }),
    check('insert-adds-text-after-the-line', async (context) => {
      const editor = await openEditor(context);
      await editor.succeeds('insert', pathIn(context, LIST), { insert_line: 1, new_str: 'quince' });
      expectFile(context, LIST, 'apple\nquince\npear\napple pie\n');
    }),
    check('undo-reverts-only-the-last-edit', async (context) => {
      const editor = await openEditor(context);
      const path = pathIn(context, LIST);
      await editor.succeeds('str_replace', path, { old_str: 'pear', new_str: 'plum' });
      await editor.succeeds('str_replace', path, { old_str: 'pie', new_str: 'tart' });
      expectFile(context, LIST, 'apple\nplum\napple tart\n');
      await editor.succeeds('undo_edit', path);
      expectFile(context, LIST, 'apple\nplum\napple pie\n');
    }),
    check('view-numbers-the-lines-of-a-range', async (context) => {
      const editor = await openEditor(context);
      const shown = await editor.succeeds('view', pathIn(context, LIST), { view_range: [2, 3] });
      expectEqual(shown.match(/\d+\t.+/g)?.slice(), ['2\tpear', '3\tapple pie'], 'the numbered lines');
    }),
    check('a-relative-path-is-refused', async (context) => {
      const editor = await openEditor(context);
      await editor.refuses('view', 'list.txt');
      await editor.refuses('create', 'new.txt', { file_text: 'lost' });
      expectFile(context, 'project/new.txt', undefined);
    }),
    check(
      'the-workspace-root-is-no-boundary',
      async (context) => {
        const editor = await openEditor(context);
        placeFiles(context, { 'outside.txt': 'next door\n' });
        const path = pathIn(context, 'outside.txt');
        expectText(await editor.succeeds('view', path), { has: ['next door'] }, 'the view');
        await editor.succeeds('str_replace', path, { old_str: 'door', new_str: 'week' });
        expectFile(context, 'outside.txt', 'next week\n');
      },
      { tags: ['quirk'] },
    ),
    check('an-allow-list-limits-edits-but-not-views', async (context) => {
      placeFiles(context, { 'project/plan.txt': 'step one\n' });
      const plan = pathIn(context, 'project/plan.txt');
      const editor = await openEditor(context, { allowed_edits_files: [plan] });
      expectText(await editor.succeeds('view', pathIn(context, LIST)), { has: ['apple pie'] }, 'the view');
      await editor.refuses('str_replace', pathIn(context, LIST), { old_str: 'pear', new_str: 'plum' });
      expectFile(context, LIST, FRUIT);
      await editor.succeeds('str_replace', plan, { old_str: 'one', new_str: 'two' });
      expectFile(context, 'project/plan.txt', 'step two\n');
    }),
  ],
  { needs: ['tools'] },
);

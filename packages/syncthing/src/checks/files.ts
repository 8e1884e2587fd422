import { topic } from '@recipkg-tests/core';
import { describeContent, DIRECTORY, linkTo } from '../folder.js';
import { pair, settled } from '../scenarios.js';

/** What `seq FIRST LAST` prints. No two of its 128 KiB blocks are alike. */
function sequence(first: number, last: number): Buffer {
  return Buffer.from(Array.from({ length: last - first + 1 }, (_, index) => `${first + index}\n`).join(''));
}

export default topic('files', [
  pair('a-new-file-reaches-the-peer', async (a, b) => {
    const files = { 'note.txt': 'from a\r\n', empty: '', '.hidden': 'dot' };
    await a.publish(files);
    await b.folder.becomes(files);
    await a.folder.becomes(files);
  }),
  pair('files-travel-both-ways', async (a, b) => {
    await a.publish({ one: 'from a' });
    await b.publish({ two: 'from b' });
    for (const node of [a, b]) await node.folder.becomes({ one: 'from a', two: 'from b' });
  }),
  pair(
    'edits-in-turn-make-no-conflict',
    async (a, b) => {
      for (const [writer, reader, text] of [
        [b, a, 'longer than before'],
        [a, b, 'LONGER THAN BEFORE'],
        [b, a, ''],
      ] as const) {
        await writer.publish({ note: text });
        await reader.folder.becomes({ note: text });
        await settled(a, b);
      }
      await b.folder.becomes({ note: '' });
    },
    { shared: { note: 'first' } },
  ),
  pair(
    'a-deletion-reaches-the-files-author',
    async (a, b) => {
      await b.publish({ doomed: 'from b' });
      await a.folder.becomes({ kept: 'stays', doomed: 'from b' });
      await settled(a);
      a.folder.remove('doomed');
      await a.act('scan');
      await b.folder.becomes({ kept: 'stays' });
      await settled(b);
      await b.publish({ doomed: 'again' });
      await a.folder.becomes({ kept: 'stays', doomed: 'again' });
    },
    { shared: { kept: 'stays' } },
  ),
  pair('nested-and-empty-folders-come-and-go', async (a, b) => {
    a.folder.makeDirectory('x/hollow');
    await a.publish({ 'x/y/z/deep': '1', 'x/y2/deep': '2' });
    await b.folder.becomes({ 'x/y/z/deep': '1', 'x/y2/deep': '2', 'x/hollow': DIRECTORY });
    a.folder.remove('x/y');
    await a.act('scan');
    await b.folder.becomes({ 'x/y2/deep': '2', 'x/hollow': DIRECTORY });
  }),
  pair(
    'a-rename-leaves-no-old-name',
    async (a, b) => {
      a.folder.rename('old', 'new');
      a.folder.rename('box', 'crate');
      a.folder.rename('case', 'CASE');
      await a.act('scan');
      await b.folder.becomes({ new: '1', 'crate/in/item': '2', CASE: '3' });
    },
    { shared: { old: '1', 'box/in/item': '2', case: '3' } },
  ),
  pair(
    'a-file-and-a-folder-can-trade-places',
    async (a, b) => {
      a.folder.remove('x');
      a.folder.remove('y');
      await a.publish({ 'x/inner': 'now a folder', y: 'now a file' });
      await b.folder.becomes({ 'x/inner': 'now a folder', y: 'now a file' });
    },
    { shared: { x: 'a file', 'y/inner': 'in a folder' } },
  ),
  pair('unicode-and-awkward-names-survive', async (a, b) => {
    const names = [
      'café',
      '目录/文件.txt',
      'привет',
      '🙂',
      'two  spaces',
      "a&b <c> 'd' 100%",
      '-dash',
      'n'.repeat(250),
    ];
    const files = Object.fromEntries(names.map((name, index) => [name, `file ${index}`]));
    await a.publish(files);
    await b.folder.becomes(files);
  }),
  pair('a-file-of-many-blocks-follows-its-edits', async (a, b) => {
    const versions: [Buffer, string][] = [
      [sequence(100_000, 250_000), 'seq 100000 250000'],
      [
        Buffer.concat([sequence(100_000, 169_999), Buffer.from('CHANGE\n'), sequence(170_001, 250_000)]),
        'seq 100000 250000 | sed s/170000/CHANGE/',
      ],
      [sequence(100_000, 250_000).subarray(0, 262_144), 'seq 100000 250000 | head -c 262144'],
      [Buffer.concat([Buffer.alloc(393_216), sequence(1, 9)]), '{ head -c 393216 /dev/zero; seq 9; }'],
    ];
    for (const [content, recipe] of versions) {
      a.folder.writeBytes('big', content, recipe);
      await a.act('scan');
      await b.folder.becomes({ big: describeContent(content) });
    }
  }),
  pair(
    'modes-and-times-travel-without-the-content-changing',
    async (a, b) => {
      for (const wanted of [
        { mode: '750', modified: '2020-02-03T04:05:06.500Z' },
        { mode: '604', modified: '2020-02-03T04:05:06.500Z' },
      ]) {
        a.folder.chmod('tool', parseInt(wanted.mode, 8));
        a.folder.touch('tool', wanted.modified);
        await a.act('scan');
        await b.folder.hasStat('tool', wanted);
      }
    },
    { shared: { tool: 'text' } },
  ),
  pair('a-link-travels-as-a-link', async (a, b) => {
    a.folder.link('near', 'target');
    a.folder.link('dangling', 'no/such');
    await a.publish({ target: 'text' });
    await b.folder.becomes({ target: 'text', near: linkTo('target'), dangling: linkTo('no/such') });
  }),
  pair(
    'the-watcher-needs-no-scan',
    async (a, b) => {
      a.folder.write({ seen: 'unasked' });
      await b.folder.becomes({ first: '1', seen: 'unasked' });
    },
    { a: { watch: true }, shared: { first: '1' } },
  ),
]);

import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { check, expectEqual, expectExit, reproOf, topic, writeFiles, type Files } from '@recipkg-tests/core';
import { ERROR, examples, hits, lines, unordered } from '../cases.js';

const LOCKED: Files = { ...hits('open'), locked: { content: 'hit\n', mode: 0 } };

function canRead(path: string): boolean {
  try {
    closeSync(openSync(path, 'r'));
    return true;
  } catch {
    return false;
  }
}

export default topic('walking', [
  examples('paths-are-printed-as-given', hits('a sub/b'), [
    ['hit', unordered('a:hit sub/b:hit')],
    ['hit .', unordered('./a:hit ./sub/b:hit')],
    ['hit sub/', 'sub/b:hit\n'],
    ['hit sub/../sub', 'sub/../sub/b:hit\n'],
    ['hit a a', 'a:hit\na:hit\n'],
    ['hit a', 'hit\n'],
  ]),
  examples('odd-names-are-printed-unchanged', { ...hits('-dash é:ü new\nline'), 'two words': 'hit\n' }, [
    ['-l0 --sort=path hit', '-dash\0new\nline\0two words\0é:ü\0'],
    ['-H hit -- -dash', '-dash:hit\n'],
  ]),
  examples('depth-counts-from-each-named-path', hits('a sub/b sub/deep/c'), [
    ['--files -d1', 'a\n'],
    ['--files -d1 sub', 'sub/b\n'],
    ['--files -d0 a sub', 'a\n'],
  ]),
  examples('file-size-limits-take-suffixes', { k: 'x'.repeat(1024), more: 'x'.repeat(1025) }, [
    ['--files --max-filesize 1K', 'k\n'],
    ['--files --max-filesize 1023', ''],
    ['--files --max-filesize 1M', unordered('k more')],
    ['--files --max-filesize 1G', unordered('k more')],
    ['--files --max-filesize 1X', '', ERROR],
  ]),
  examples('sorting-by-path-goes-folder-by-folder', hits('b a.x a/z a-y C'), [
    ['--files --sort path', lines('C', 'a/z', 'a-y', 'a.x', 'b')],
    ['--files --sortr path', lines('b', 'a.x', 'a-y', 'a/z', 'C')],
    ['--files --sort size', '', ERROR],
  ]),
  examples(
    'sorting-by-time-crosses-folders',
    {
      'a/new': { content: 'hit\n', modified: 3e8 },
      'a/old': { content: 'hit\n', modified: 1e8 },
      middle: { content: 'hit\n', modified: 2e8 },
    },
    [
      ['--files --sort modified', lines('a/old', 'middle', 'a/new')],
      ['--files --sortr accessed', lines('a/new', 'middle', 'a/old')],
    ],
  ),
  examples(
    'parallel-output-keeps-each-file-together',
    Object.fromEntries('a b c d e f'.split(' ').map((name) => [name, `${name}\n`.repeat(40)])),
    [
      ['-j4 -I .', [/^(?:(\w\n)\1{39}){6}$/, /a/, /b/, /c/, /d/, /e/, /f/]],
      ['-j4 --heading -m1 . a b', /^(a\na\n\nb\nb|b\nb\n\na\na)\n$/],
      ['-j4 -A1 -m1 . a b', /^(a:a\na.a\n--\nb:b\nb.b|b:b\nb.b\n--\na:a\na.a)\n$/],
    ],
  ),
  examples(
    'links-are-followed-only-when-asked-or-named',
    { ...hits('real/a'), file: { symlink: 'real/a' }, folder: { symlink: 'real' } },
    [
      ['-l hit', 'real/a\n'],
      ['-lL hit', unordered('real/a file folder/a')],
      ['-l hit file', 'file\n'],
      ['-l hit folder', 'folder/a\n'],
    ],
  ),
  examples('a-broken-link-is-reported-when-followed', { ...hits('a'), broken: { symlink: 'absent' } }, [
    ['-l hit', 'a\n'],
    ['-lL hit', 'a\n', { status: 2, stderr: /broken/ }],
    ['-lL --no-messages hit', 'a\n', { status: 2 }],
  ]),
  examples('a-link-loop-is-reported-and-left', { ...hits('sub/a'), 'sub/loop': { symlink: '..' } }, [
    ['-lL hit', 'sub/a\n', { status: 2, stderr: /sub\/loop/ }],
    ['-lL -j1 hit', 'sub/a\n', { status: 2, stderr: /sub\/loop/ }],
  ]),
  check('the-system-decides-what-is-readable', async (context) => {
    const args = ['-l', '--sort=path', 'hit'];
    writeFiles(context.workspace, LOCKED);
    context.note(reproOf(context.program(), { args, files: LOCKED }));
    const result = await context.launch(args, { quiet: true });
    // Root may read a file whatever its mode, and then so must ripgrep.
    const readable = canRead(join(context.workspace.directory, 'locked'));
    const found = expectExit(result, readable ? 0 : 2, 'a search past a file of mode 000');
    expectEqual(found, readable ? 'locked\nopen\n' : 'open\n', 'the files listed');
    expectEqual(result.stderr.includes('locked'), !readable, 'whether stderr names the file');
  }),
]);

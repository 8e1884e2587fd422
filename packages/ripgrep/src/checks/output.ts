import { topic } from '@recipkg-tests/core';
import { examples, lines, recorded } from '../cases.js';

const PAIR = { a: lines('x', 'é x x'), b: lines('y'), c: lines('x') };
const ROWS = { a: lines('1', '2', 'x', '4', '5', '6', 'x', 'x', '9'), b: lines('x', '2') };

export default topic('output', [
  examples('positions-count-bytes', PAIR, [
    ['--column x a', lines('1:1:x', '2:4:é x x')],
    ['-b x a', lines('0:x', '2:é x x')],
    ['-bo x a', lines('0:x', '5:x', '7:x')],
    ['-Hnb --column x a', lines('a:1:1:0:x', 'a:2:4:2:é x x')],
    ['--vimgrep x a', lines('a:1:1:x', 'a:2:4:é x x', 'a:2:6:é x x')],
  ]),
  examples('headings-group-lines-by-file', PAIR, [
    ['--sort=path --heading -n x', lines('a', '1:x', '2:é x x', '', 'c', '1:x')],
    ['--heading x c', 'x\n'],
    ['--heading -H0 x c', 'c\0x\n'],
  ]),
  examples('counts-are-of-lines-or-of-matches', PAIR, [
    ['--sort=path -c x', lines('a:2', 'c:1')],
    ['--sort=path --count-matches x', lines('a:3', 'c:1')],
    ['--sort=path -c --include-zero x', lines('a:2', 'b:0', 'c:1')],
    ['-co x a', '3\n'],
    ['-cv x b', '1\n'],
    ['-c x b', ''],
    ['-c --include-zero x b', '0\n', { status: 1 }],
  ]),
  examples('listings-name-each-file-once', PAIR, [
    ['--sort=path -l x', lines('a', 'c')],
    ['--files-without-match x', 'b\n'],
    ['--files-without-match x a', ''],
    ['--sort=path -lv é', lines('a', 'b', 'c')],
    ['--sort=path --files -0', 'a\0b\0c\0'],
  ]),
  examples('context-groups-merge-when-they-touch', ROWS, [
    ['-nA1 x a', lines('3:x', '4-4', '--', '7:x', '8:x', '9-9')],
    ['-nB1 x a', lines('2-2', '3:x', '--', '6-6', '7:x', '8:x')],
    ['-A1 -B2 x a', ROWS.a],
    ['-C0 x a', lines('x', 'x', 'x')],
    ['-C9 x b', ROWS.b],
    ['--sort=path -m1 -A1 x', lines('a:x', 'a-4', '--', 'b:x', 'b-2')],
  ]),
  examples('after-and-before-override-context-in-any-order', ROWS, [
    ['-m1 -C2 -A0 x a', lines('1', '2', 'x')],
    ['-m1 -A0 -C2 x a', lines('1', '2', 'x')],
    ['-m1 -B1 -C2 x a', lines('2', 'x', '4', '5')],
  ]),
  examples('separators-can-be-empty-or-escaped', ROWS, [
    ["-A1 --context-separator '' x a", lines('x', '4', '', 'x', 'x', '9')],
    ['-A1 --no-context-separator x a', lines('x', '4', 'x', 'x', '9')],
    ["-HnA1 --field-match-separator '\\x7c' --field-context-separator '' x b", lines('b|1|x', 'b22')],
  ]),
  examples('replacement-expands-groups', { a: lines('set key=7; n=12', 'other') }, [
    ["-r '$2:$1' '(\\w+)=(\\d+)' a", 'set 7:key; 12:n\n'],
    ["-or '$v' '=(?P<v>\\d+)' a", lines('7', '12')],
    ["-r '${1}x|$1x|$9|$$|\\1' '(key)' a", 'set keyx|||$|\\1=7; n=12\n'],
    ["-r '' '\\d' a", 'set key=; n=\n'],
    ["-r '[$1]' '(z)?other' a", '[]\n'],
    ["-r - 'z*$|^o' a", lines('set key=7; n=12-', '-ther-')],
    ['--passthru -r K key a', lines('set K=7; n=12', 'other'), { outputs: { a: lines('set key=7; n=12', 'other') } }],
  ]),
  recorded(
    'long-lines-are-omitted-or-cut',
    { a: lines('x 34', 'x 345', 'x 3456', 'ééééé x then x and x', '      x', 'a long line of context') },
    () =>
      ['', '--max-columns-preview'].flatMap((preview) =>
        ['', '-M0', '--trim', '-A1', '-o', '--column', '-r yy', '--color=always', '--vimgrep', '-v'].map(
          (flags) => `-M5 ${preview} ${flags} x a`,
        ),
      ),
  ),
  recorded('statistics-total-the-search', PAIR, () =>
    ['x', 'z', '-c x', '-l x', '-q x', '-v x', '-m1 x', '-C1 é'].map((args) => `--stats --sort=path ${args}`),
  ),
]);

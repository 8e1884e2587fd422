// Inputs at the ends of what a search meets, where a build that is right on plain text goes wrong.
import { gzipSync } from 'node:zlib';
import { bytes, fill, topic } from '@recipkg-tests/core';
import { hits, lines, recorded } from '../cases.js';

const crossed = (flags: string[], ...rests: string[]): string[] =>
  rests.flatMap((rest) => flags.map((flag) => `${flag} ${rest}`));

export default topic('edges', [
  recorded(
    'a-file-may-be-empty-or-end-without-a-newline',
    { empty: '', blank: '\n', open: 'x\ny', returns: 'x\ry\r', ends: 'y\n\n' },
    () =>
      crossed(
        [
          '-n',
          '-vn',
          '-c --include-zero',
          '--count-matches',
          '-nA1',
          '-Un',
          '--crlf -n',
          '-r-',
          '--files-without-match',
        ],
        ...fill('--sort=path §', ["''", 'x', 'y$', '^$']),
      ),
  ),
  recorded('an-empty-match-steps-over-whole-characters', { a: lines('aé😀', '', 'b') }, () =>
    crossed(
      ['-ob', '--count-matches', '-r-', '--vimgrep', '--color=always', '--json', '-wn', '-xn'],
      ...fill('§ a', ["''", "'a*'", String.raw`'\b'`]),
    ),
  ),
  recorded(
    'a-word-is-bounded-by-what-lies-outside-it',
    { a: lines('ab ab,ab', 'abab ab_ ab1 ab', 'éab abé «ab»', 'ab() x.ab (ab)', 'a b  ab-', '@ab a@ab') },
    () =>
      crossed(
        ['-wob', '-wr[$0]', '-w --no-unicode --column'],
        ...fill('§ a', ['ab', "'a|ab'", "-F 'ab()'", '-F .ab', '@ab', "' '", "'^ab|ab$'", "'a.*?b'", '-e a -e ab-']),
      ),
  ),
  recorded(
    'case-is-folded-one-character-at-a-time',
    {
      a: lines(
        'Été',
        'été',
        'straße',
        'STRASSE',
        'STRAẞE',
        'İi',
        'ıI',
        'ΟΔΟΣ',
        'οδος',
        String.raw`a\w`,
        String.raw`A\W`,
      ),
    },
    () =>
      crossed(
        ['-in', '-Sn', '-FSn', '-in --no-unicode'],
        ...fill('§ a', ['été', 'Été', 'straße', 'i', 'οδοσ', String.raw`'a\W'`, String.raw`'\x41'`, "'(?P<N>ét)'"]),
      ),
  ),
  recorded(
    'each-pattern-stands-alone',
    {
      a: lines('ab', 'AB', 'cd', 'CD', 'abcd', 'ab ', '#ab', 'a|b'),
      spaced: 'ab \n',
      hashed: '#ab\n',
      twice: 'ab\nab\n',
      broken: bytes('a', 0xff, '\n'),
    },
    () =>
      fill('-n § a', [
        ...[
          "-e '(?i)ab' -e cd",
          "-e '(?x)a b' -e 'ab '",
          "-x -e 'ab|cd' -e AB",
          '-o -e ab -e abcd',
          '-o -e abcd -e ab',
        ],
        ...["-r '$1-$2' -e '(a)b' -e '(c)d'", "-F -e 'a|b' -e CD", "-e '' -e ab", '-v -e ab -e cd'],
        ...['-f spaced', '-f hashed', '-o -f twice', '-f broken', '-c -f /dev/null', '-f .'],
      ]),
  ),
  recorded(
    'a-literal-inside-a-pattern-hides-no-match',
    { a: lines('k-w', 'kw', 'KW', 'pre mid post', 'prepost', 'xyxyz', 'z', '12 go', 'gone') },
    () =>
      fill("-n '§' a", [
        ...['(?i:k.w|kw)', 'pre( mid )?post', '(xy)*z', '(xy){0,2}z$', '(xy){2}z', String.raw`\d*\s?go\b`],
        ...['(mid|)post', '^(k|pre).*(w|post)$', 'k[^a]?w', '(?i)k(?-i)w', 'go(ne){0}$', String.raw`\w+ (mid|go)`],
      ]),
  ),
  recorded('a-limit-on-matches-still-prints-their-context', { a: lines('x', 'x', 'y', 'x', 'x', 'y', 'z') }, () =>
    crossed(
      ['-A1', '-A3', '-B1', '-v -A1', '-o -A1', '-rR -A1', '--passthru', '-U -A1', '-A1 --json', '-A1 --stats'],
      '-nm1 x a',
      '-nm3 x a',
    ),
  ),
  recorded('a-replacement-reads-the-longest-name', { a: 'é=1 b=2\r\n' }, () => [
    ...fill(String.raw`-r '§' '(?P<k>\w)=(\d)' a`, [
      '$',
      'a$',
      '${',
      '${k',
      '${}',
      '$k_',
      '${k}_',
      '$2$1',
      '$02',
      '$10',
      '$$1',
      '$$$1',
      '$-',
      '$é',
      String.raw`\n\t&`,
    ]),
    ...fill("§ -r '<$0>' a", [
      "'2.*'",
      "--crlf '2.*'",
      "--crlf '$'",
      "-U --crlf '2$'",
      '--column b',
      '-ob b',
      '--vimgrep =',
    ]),
  ]),
  recorded('the-status-follows-what-is-reported', { a: 'x\n', b: 'y\n' }, () =>
    crossed(
      ['', '-v', '-c', '-l', '--files-without-match', '-c --include-zero', '--passthru', '-m0', '--json', '--stats'],
      ...fill('--sort=path § x a', ['', '-q']),
      ...fill('--sort=path § x b', ['', '-q']),
    ),
  ),
  recorded(
    'a-nul-counts-wherever-it-stands',
    { first: '\0x\n', later: 'x\nx\ny\0\nx\n', last: 'x\n\0', wide: bytes('x\0\n\0'), high: bytes('x', 0xff, 1, '\n') },
    () =>
      crossed(
        ['-n', '-c', '-l', '--files-without-match', '-vn', '-o', '-ac', '--binary -c', '-uuu -n'],
        '--no-mmap --sort=path x',
        '--no-mmap --sort=path x first high last later wide',
      ),
  ),
  recorded(
    'transcoded-and-unpacked-text-is-searched-whole',
    {
      'joined.gz': bytes(Buffer.concat([gzipSync('x one\n'), gzipSync('x two\n')])),
      'wide.gz': bytes(gzipSync(Buffer.from('\ufeffx é\n', 'utf16le'))),
      dos: bytes(Buffer.from('\ufeffy\r\nx é\r\n', 'utf16le')),
      torn: bytes(0xff, 0xfe, 'x\0', 0, 0xd8, '\n\0x'),
      marked: '\ufeffx\n\ufeffx\n',
    },
    () => [
      ...fill('-znb x §', ['joined.gz', 'wide.gz', 'dos', 'torn', 'marked']),
      ...['--crlf é$ dos', '--column é dos', '--json é dos', '-n ^x marked', "-U 'y\\s+x' dos", '-E none -c x dos'],
    ],
  ),
  recorded(
    'only-the-last-suffix-tells-a-packed-file-in-a-folder',
    Object.fromEntries(
      ['a.tar.gz', 'b.log.1.gz', 'c.tgz', 'd.gz.txt', 'e.GZ', 'gz'].map((name) => [
        name,
        bytes(gzipSync('oak '.repeat(30))),
      ]),
    ),
    () => fill("§ --sort=path 'oak oak oak'", ['-zl', '-zal', '-zc', '-al']),
  ),
  recorded(
    'a-glob-is-matched-against-the-path-as-walked',
    hits('a.c b. c.tar.gz B.C [x] a,b é.c src/a.c src/lib/b.c lib/src/c.c'),
    () => [
      ...fill("--files --sort=path -g '§'", [
        ...[
          '*.',
          '*.gz',
          '*.tar.*',
          '?.c',
          '[^a].c',
          '[!a-z].?',
          '[[]x]',
          String.raw`\[x\]`,
          'a,b',
          'a{,.c}',
          'b.{,c}',
        ],
        ...[
          './a.c',
          'src/*.c',
          '**/src/*',
          'src/**/*.c',
          '**',
          's**c/*',
          'src/',
          '!src',
          '!/src',
          '!src/**',
          '!**/lib/**',
        ],
      ]),
      ...crossed(fill("--files --sort=path -g '§'", ['src/*.c', '/a.c', '!lib', '!src']), 'src', './src', '.'),
    ],
  ),
  recorded(
    'a-rule-is-matched-from-the-folder-of-its-file',
    {
      ...hits('top sub/a sub/b[ sub/c#d sub/deep/a sub/deep/e sub/out/f sub/out/keep sub/gen/g sub/.seen'),
      'sub/link': { symlink: 'deep' },
      '.ignore': lines('sub/deep/e', '!.seen', 'link/'),
      'sub/.ignore': lines('/a', 'top', 'b[', 'c#d', 'out/**', '!out/keep', '**/gen/**/*'),
    },
    () =>
      crossed(
        fill('--files --sort=path §', ['', '-L', '-.', '--no-ignore-parent']),
        ...['', '.', 'sub', './sub/', 'sub/deep', 'sub/deep sub/out', 'sub/out sub/deep'],
      ),
  ),
  recorded(
    'types-globs-and-rules-have-an-order',
    { ...hits('a.c .b.c gone.c d.py .dir/e.c dir.c/f UP.C'), '.ignore': lines('gone.c', '!d.py') },
    () =>
      fill('--files --sort=path §', [
        ...['-tc', '-Tc', '-Tpy', '-tc -.', '-tc -u', '-tc -g*.py', '-Tc -g*.c', '-tc -g!a.*', '-tc d.py', '-Tc a.c'],
        ...['-tc .dir', '-tc -Tc', '-Tall -tpy', '--type-add c:*.py -tc', '--type-clear c --type-add c:*.py -tc'],
      ]),
  ),
  recorded('operands-keep-their-order-and-spelling', hits('b a - sub/d sub/c'), () => [
    ...fill('-j1 hit §', ['b a', 'b sub/c a', './- b']),
    ...fill('--sort=path §', [
      'hit sub//',
      'hit sub/.',
      'hit sub sub/c',
      'hit sub',
      'hit a/',
      "hit '' a",
      '--files hit a',
      '-e hit hit a',
    ]),
  ]),
  recorded(
    'only-a-reversed-sort-reorders-operands',
    hits('a b sub/c'),
    () => crossed(['--sort=path', '--sortr=path'], 'hit b a', 'hit a sub b'),
    { tags: ['quirk'] },
  ),
]);

import { gzipSync } from 'node:zlib';
import { bytes, type CommandOptions, type Files } from '@recipkg-tests/core';
import { hits, lines, NO_SYSTEM_GIT, WITH_PCRE2 } from './cases.js';

export interface Stage extends CommandOptions {
  files: Files;
  /** Arguments that every case on this stage has. */
  common?: string;
}

export interface Flag {
  long: string;
  /** Its short form and any aliases. */
  others: string[];
  negation?: string;
  /** Each gives another result. A switch has none. */
  values: string[];
  /** Arguments on which the flag changes the result. It takes the place of `§`. */
  scene: string;
  stage: Stage;
}

/** `names` is the long form, then other spellings, then the negation after a `!`. */
function on(stage: Stage, rows: [names: string, scene: string, ...values: string[]][]): Flag[] {
  return rows.map(([names, scene, ...values]) => {
    const [spellings = '', negation] = names.split(' !');
    const [long = '', ...others] = spellings.split(' ');
    return { long, others, negation, values, scene: `${stage.common ?? ''} ${scene}`, stage };
  });
}

const TEXT: Stage = {
  files: {
    a: lines('one', 'two', 'cat', '  a cat, a cat', 'three', 'four', 'five', 'Cat', 'six', 'concat c.t', 'café', 'end'),
    b: lines('dog'),
    c: lines('one', 'cat'),
  },
  common: '--sort=path',
};

const CONTENT: Stage = {
  files: {
    dos: 'cat\r\ndog\r\n',
    latin: bytes('caf', 0xe9, '\n'),
    nul: 'cat\0dog\0',
    'a.gz': bytes(gzipSync('cat '.repeat(30) + '\n')),
    'x.one': lines('b', 'a'),
    'y.two': lines('d', 'c'),
    host: { content: '#!/bin/sh\necho first\n', mode: 0o755 },
    guest: { content: '#!/bin/sh\necho second\n', mode: 0o755 },
  },
};

const TREE: Stage = {
  files: {
    ...hits('a.c B.C c.py .hidden sub/d.c sub/deep/e.c'),
    big: lines('hit', 'and more'),
    data: 'hit\0\n',
    link: { symlink: 'a.c' },
  },
  common: '--sort=path',
};

const IGNORED: Stage = {
  files: {
    ...hits('kept dot vcs local global extra CASE sub/dot sub/kept'),
    '.ignore': lines('dot', 'case'),
    '.gitignore': lines('vcs'),
    '.git/info/exclude': lines('local'),
    '~/.config/git/ignore': lines('global'),
    '.one': lines('extra'),
    '.two': lines('kept'),
  },
  env: NO_SYSTEM_GIT,
  common: '--sort=path',
};

// Made out of order, so that no file system lists them sorted by chance.
const SHUFFLED: Stage = {
  files: Object.fromEntries(
    'k c q a m f x b t h'.split(' ').map((name, index) => [name, { content: 'hit\n', modified: 1e9 + index * 60 }]),
  ),
};

const PCRE2: Stage = { ...TEXT, ...WITH_PCRE2 };

export const FLAGS: Flag[] = [
  ...on(TEXT, [
    ['--regexp -e', '§ a', 'cat', 'o$'],
    ['--file -f', '§ a b', 'b', 'c'],
    ['--case-sensitive -s', '-i § cat a'],
    ['--dfa-size-limit', '§ cat a', '1M', 'lots'],
    ['--engine', '§ cat a', 'default', 'steam'],
    ['--fixed-strings -F !--no-fixed-strings', '§ c.t a'],
    ['--ignore-case -i', '§ cat a'],
    ['--invert-match -v !--no-invert-match', '§ cat a'],
    ['--line-regexp -x', '§ cat a'],
    ['--max-count -m', '§ cat a', '1', '2'],
    ['--multiline -U !--no-multiline', "§ 'two\\ncat' a"],
    ['--multiline-dotall !--no-multiline-dotall', '-U § two.cat a'],
    ['--no-unicode !--unicode', "§ 'caf\\w' a"],
    ['--no-pcre2-unicode !--pcre2-unicode', "§ 'caf\\w' a"],
    ['--regex-size-limit', "§ '\\w{3}' c", '1K', '10M'],
    ['--smart-case -S', '§ cat a'],
    ['--stop-on-nonmatch', '§ cat a'],
    ['--threads -j', '§ cat a', '2', 'many'],
    ['--word-regexp -w', '§ cat a'],
    ['--after-context -A', '§ cat a', '1', '2'],
    ['--before-context -B', '§ cat a', '1', '2'],
    ['--context -C', '§ cat a', '1', '2'],
    ['--byte-offset -b !--no-byte-offset', '§ cat a'],
    ['--color', '-p § cat a', 'never', 'always'],
    ['--colors', '--color=always § cat a', 'match:fg:blue', 'match:none'],
    ['--column !--no-column', '§ cat a'],
    ['--context-separator !--no-context-separator', '-A1 § cat a', '~~', '\\t'],
    ['--field-context-separator', '-nA1 § cat a', '~~', '\\t'],
    ['--field-match-separator', '-nA1 § cat a', '~~', '\\t'],
    ['--heading !--no-heading', '§ cat'],
    ['--include-zero !--no-include-zero', '-c § cat'],
    ['--line-number -n', '§ cat a'],
    ['--no-line-number -N', '-n § cat a'],
    ['--max-columns -M', '§ cat a', '5', '12'],
    ['--max-columns-preview !--no-max-columns-preview', '-M6 § cat a'],
    ['--null -0', '§ cat'],
    ['--only-matching -o', '§ cat a'],
    ['--passthru --passthrough', '§ cat a'],
    ['--pretty -p', '§ cat'],
    ['--quiet -q', '§ cat a'],
    ['--replace -r', '§ cat a', 'dog', '<$0>'],
    ['--trim !--no-trim', '§ cat a'],
    ['--vimgrep', '§ cat a'],
    ['--with-filename -H', '§ cat a'],
    ['--no-filename -I', '§ cat'],
    ['--count -c', '§ cat'],
    ['--count-matches', '§ cat'],
    ['--files-with-matches -l', '§ cat'],
    ['--files-without-match', '§ cat'],
    ['--json !--no-json', '§ cat c'],
    ['--debug', '§ cat c'],
    ['--trace', '§ cat c'],
    ['--no-messages !--messages', '§ cat c absent'],
    ['--stats !--no-stats', '§ cat'],
    ['--files', '§ a b'],
  ]),
  ...on(PCRE2, [
    ['--pcre2 -P !--no-pcre2', "§ '(?<=con)cat' a"],
    ['--auto-hybrid-regex !--no-auto-hybrid-regex', "§ '(?<=con)cat' a"],
  ]),
  ...on(CONTENT, [
    ['--pre !--no-pre', '--sort=path § . x.one', 'sort', 'basename'],
    ['--pre-glob', '--sort=path --pre=sort § . x.one y.two', '*.one', '*.two'],
    ['--search-zip -z !--no-search-zip', "§ -c '(cat ){30}' a.gz"],
    ['--crlf !--no-crlf', '§ t$ dos'],
    ['--encoding -E !--no-encoding', '§ caf. latin', 'latin1', 'koi8-r'],
    ['--null-data', '§ dog nul'],
    ['--text -a !--no-text', '§ dog nul'],
    ['--hyperlink-format', '-H --color=always § a x.one', 'vscode', 'edit://at{path}:{line}'],
    ['--hostname-bin', '-H --color=always --hyperlink-format=file § a x.one', './host', './guest'],
  ]),
  ...on(TREE, [
    ['--binary !--no-binary', '§ hit'],
    ['--follow -L !--no-follow', '§ hit'],
    ['--glob -g', '§ hit', '*.c', '!sub'],
    ['--glob-case-insensitive !--no-glob-case-insensitive', "-g '*.c' § hit"],
    ['--hidden -. !--no-hidden', '§ hit'],
    ['--iglob', '§ hit', '*.c', '!SUB'],
    ['--max-depth -d --maxdepth', '§ hit', '1', '2'],
    ['--max-filesize', '§ hit', '3', '4'],
    ['--type -t', '§ hit', 'c', 'py'],
    ['--type-not -T', '§ hit', 'c', 'py'],
    ['--type-add', '-tpy § hit', 'py:big', 'py:*.C'],
    ['--type-clear', '§ --type-add py:big --type-add c:big -tpy -tc hit', 'py', 'c'],
    ['--path-separator', '§ hit', '|', '\\x5C'],
  ]),
  ...on(IGNORED, [
    ['--ignore-file', '§ hit', '.one', '.two'],
    ['--ignore-file-case-insensitive !--no-ignore-file-case-insensitive', '§ hit'],
    ['--no-ignore !--ignore', '§ hit'],
    ['--no-ignore-dot !--ignore-dot', '§ hit'],
    ['--no-ignore-exclude !--ignore-exclude', '§ hit'],
    ['--no-ignore-files !--ignore-files', '--ignore-file=.one § hit'],
    ['--no-ignore-global !--ignore-global', '§ hit'],
    ['--no-ignore-parent !--ignore-parent', '§ hit sub'],
    ['--no-ignore-vcs !--ignore-vcs', '§ hit'],
    ['--unrestricted -u', '§ hit'],
  ]),
  ...on({ files: { ...hits('a b'), '.gitignore': lines('a') }, env: NO_SYSTEM_GIT, common: '--sort=path' }, [
    ['--no-require-git !--require-git', '§ hit'],
  ]),
  ...on({ files: { ...hits('a'), '.ignore': lines('[z-a]') } }, [['--no-ignore-messages !--ignore-messages', '§ hit']]),
  ...on({ files: { ...hits('a'), rc: lines('--count') }, env: { RIPGREP_CONFIG_PATH: 'rc' } }, [
    ['--no-config', '§ hit a'],
  ]),
  ...on(SHUFFLED, [
    ['--sort', '§ hit', 'path', 'modified'],
    ['--sortr', '§ hit', 'path', 'modified'],
    ['--sort-files', '§ hit'],
  ]),
];

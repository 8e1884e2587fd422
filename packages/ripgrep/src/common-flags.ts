import type { Files } from '@recipkg-tests/core';
import { lines } from './cases.js';

/** The search and output flags of daily use, by name, as they are passed. */
export const COMMON_FLAGS: Record<string, string> = {
  'ignore-case': '-i',
  'smart-case': '-S',
  'case-sensitive': '-s',
  'fixed-strings': '-F',
  'word-regexp': '-w',
  'line-regexp': '-x',
  'invert-match': '-v',
  'max-count': '-m2',
  multiline: '-U',
  crlf: '--crlf',
  'null-data': '--null-data',
  'no-unicode': '--no-unicode',
  text: '-a',
  'stop-on-nonmatch': '--stop-on-nonmatch',
  regexp: '-edog',
  'after-context': '-A1',
  'before-context': '-B1',
  context: '-C2',
  passthru: '--passthru',
  'line-number': '-n',
  'no-line-number': '-N',
  column: '--column',
  'byte-offset': '-b',
  'with-filename': '-H',
  'no-filename': '-I',
  heading: '--heading',
  null: '-0',
  'only-matching': '-o',
  replace: '-r<$0>',
  trim: '--trim',
  'max-columns': '-M12',
  color: '--color=always',
  pretty: '-p',
  vimgrep: '--vimgrep',
  count: '-c',
  'count-matches': '--count-matches',
  'files-with-matches': '-l',
  'files-without-match': '--files-without-match',
  quiet: '-q',
  json: '--json',
  stats: '--stats',
};

/** The same flag in its long form. */
export function longForm(name: string): string {
  const flag = COMMON_FLAGS[name] ?? '';
  return flag.startsWith('--') ? flag : `--${name}${flag.slice(2) && `=${flag.slice(2)}`}`;
}

/** Small enough to read in a failure, with something for each flag to change. */
export const PAIR_FILES: Files = {
  a: lines('Cat', 'one', '  cat, a cat too', 'concat', 'two', 'three', 'four', 'five', 'cat', 'c.t', 'dog', 'C.T cät'),
  b: 'cat\r\nsix\r\n c.t, c.ts\r\ncat\r\n',
  c: lines('CAT'),
  d: 'x\0cat\0\nend\n',
  e: lines('concat', 'dog'),
  f: lines('cät'),
};

/** Patterns and paths to try a pair on, the plainest first. */
export const PAIR_SCENES: string[][] = [
  ['-e', 'c.t', 'a'],
  ['-e', 'c.t', '--sort=path'],
  ['-e', 'c.t$', '--sort=path'],
  ['-e', 't\\s+\\w+', '--sort=path'],
  ['-e', 'c.t', '--sort=path', '-in'],
  ['-e', 'C.t', 'b', 'c', 'd', '--sort=path'],
  ['-e', 'cat', 'd'],
  ['-e', '^c.t$', 'b'],
  ['-e', 'Cat', '--sort=path', '-i'],
  ['-e', '^\\w+\\s^\\w+$', '--sort=path'],
  ['-e', '\\w+', '--sort=path'],
  ['-e', '.*', '--sort=path', '-w'],
  ['-e', 'c.t', '--sort=path', '-v'],
  ['-e', 'cat', '--sort=path', '--heading', '-H'],
  ['-e', 'cat', 'a', '-H'],
];

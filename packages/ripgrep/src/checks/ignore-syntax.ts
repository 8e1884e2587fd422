import { topic, type Check } from '@recipkg-tests/core';
import { examples, hits, lines, NO_SYSTEM_GIT, unordered } from '../cases.js';

const NAMES = hits('a.log b.txt E.LOG doc/a.log doc/b.txt doc/api/c.txt src/doc src/x/doc/d.txt');

/** Each rule, or group of rules, alone in a .gitignore, with the files that it removes from NAMES. */
function rules(id: string, rows: [rules: string, removed: string][]): Check {
  return examples(
    id,
    { ...NAMES, '.git': { directory: true } },
    rows.map(([text, removed]) => [
      '--files',
      { lines: Object.keys(NAMES).filter((name) => !removed.split(' ').includes(name)) },
      { files: { '.gitignore': text }, name: JSON.stringify(text) },
    ]),
    { env: NO_SYSTEM_GIT },
  );
}

export default topic('ignore-syntax', [
  rules('a-slash-anchors-a-rule', [
    ['a.log\n', 'a.log doc/a.log'],
    ['/a.log\n', 'a.log'],
    ['doc\n', 'doc/a.log doc/b.txt doc/api/c.txt src/doc src/x/doc/d.txt'],
    ['doc/\n', 'doc/a.log doc/b.txt doc/api/c.txt src/x/doc/d.txt'],
    ['/doc/\n', 'doc/a.log doc/b.txt doc/api/c.txt'],
    ['doc/*.txt\n', 'doc/b.txt'],
    ['x/doc\n', ''],
  ]),
  rules('wildcards-follow-git', [
    ['*.log\n', 'a.log doc/a.log'],
    ['?.txt\n', 'b.txt doc/b.txt doc/api/c.txt src/x/doc/d.txt'],
    ['[b-c].*\n', 'b.txt doc/b.txt doc/api/c.txt'],
    ['[!a-c].*\n', 'E.LOG src/x/doc/d.txt'],
    ['**/doc/*.txt\n', 'doc/b.txt src/x/doc/d.txt'],
    ['doc/**\n', 'doc/a.log doc/b.txt doc/api/c.txt'],
    ['doc/**/*.txt\n', 'doc/b.txt doc/api/c.txt'],
    ['src/*/doc\n', 'src/x/doc/d.txt'],
    ['doc?a.log\n', ''],
  ]),
  rules('the-last-rule-wins-unless-its-folder-is-gone', [
    ['*.log\n!doc/a.log\n', 'a.log'],
    ['!doc/a.log\n*.log\n', 'a.log doc/a.log'],
    ['/doc/\n!doc/a.log\n', 'doc/a.log doc/b.txt doc/api/c.txt'],
    ['/doc/*\n!doc/a.log\n', 'doc/b.txt doc/api/c.txt'],
    ['*\n!*/\n!*.txt\n', 'a.log E.LOG doc/a.log src/doc'],
  ]),
  rules('comments-spaces-and-line-ends-are-not-part-of-a-rule', [
    ['# a.log\n\nb.txt', 'b.txt doc/b.txt'],
    ['a.log  \n', 'a.log doc/a.log'],
    [' a.log\n', ''],
    ['a.log\r\nE.LOG\r\n', 'a.log doc/a.log E.LOG'],
    ['\ufeffE.LOG\n', 'E.LOG'],
  ]),
  examples(
    'a-backslash-makes-a-character-literal',
    { ...hits('#a !b c* cc d'), 'd ': 'hit\n', '.ignore': lines('\\#a', '\\!b', 'c\\*', 'd\\ ') },
    [['--files', unordered('cc d')]],
  ),
]);

import { topic } from '@recipkg-tests/core';
import { FAILS, launches, lines, QUIRK, raw, REJECTED, table } from '../cases.js';

const says = (text: string): string => `def who: "${text}";`;
const run = (program: string, ...flags: string[]): string[] => ['-nc', ...flags, program];
const answer = (text: string): { stdout: string } => ({ stdout: lines(`"${text}"`) });

const DESCRIBED =
  'module {"name": "m", "tags": [1]}; import "x" as y {"search": "./"}; include "z"; import "d" as $d; def f: 1; def g(a; $b): 2;';

export default topic(
  'modules',
  [
    table('include-brings-definitions-into-scope', [
      {
        args: run('include "m"; who', '-L', 'lib'),
        files: { 'lib/m.jq': `# a comment\n${says('m')}` },
        ...answer('m'),
      },
      {
        args: run('include "outer"; relay', '-Llib'),
        files: { 'lib/outer.jq': 'include "inner"; def relay: who;', 'lib/inner.jq': says('inner') },
        ...answer('inner'),
      },
      {
        args: run('include "a"; include "b"; who', '--library-path', '.'),
        files: { 'a.jq': says('a'), 'b.jq': says('b') },
        ...answer('b'),
      },
      { args: run(`include "m"; ${says('mine')} who`, '-L', '.'), files: { 'm.jq': says('m') }, ...answer('mine') },
    ]),
    table('a-file-beats-a-folder-of-the-same-name', [
      {
        args: run('include "p"; who', '-L', 'lib'),
        files: { 'lib/p.jq': says('file'), 'lib/p/p.jq': says('folder') },
        ...answer('file'),
      },
      { args: run('include "p"; who', '-L', 'lib'), files: { 'lib/p/p.jq': says('folder') }, ...answer('folder') },
      { args: run('include "a/b"; who', '-L', 'lib'), files: { 'lib/a/b.jq': says('nested') }, ...answer('nested') },
    ]),
    table('the-first-library-path-wins', [
      {
        args: run('include "m"; who', '-L', 'one', '-L', 'two'),
        files: { 'one/m.jq': says('one'), 'two/m.jq': says('two') },
        ...answer('one'),
      },
      {
        args: run('include "m"; who', '-L', 'one', '-L', 'two'),
        files: { 'one/x.jq': '', 'two/m.jq': says('two') },
        ...answer('two'),
      },
    ]),
    table(
      'modules-are-found-in-the-working-directory',
      ['./m', 'm'].map((name) => ({
        args: run(`include "${name}"; who`),
        files: { 'm.jq': says('here') },
        ...answer('here'),
      })),
    ),
    table('search-metadata-is-relative-to-the-importer', [
      { args: run('include "m" {search: "deep"}; who'), files: { 'deep/m.jq': says('deep') }, ...answer('deep') },
      { args: run('include "a/a"; relay', '-L', 'lib'), files: { 'lib/a/a.jq': '' }, ...REJECTED },
      {
        args: run('include "a"; relay', '-L', 'lib'),
        files: { 'lib/a/a.jq': 'include "b" {search: "./"}; def relay: who;', 'lib/a/b.jq': says('beside') },
        ...answer('beside'),
      },
    ]),
    table('import-keeps-names-under-a-prefix', [
      { args: run('import "m" as lib; lib::who', '-L', '.'), files: { 'm.jq': says('m') }, ...answer('m') },
      { args: run('import "m" as lib; who', '-L', '.'), files: { 'm.jq': says('m') }, ...REJECTED },
      {
        args: run('import "m" as lib; def base: 0; lib::add(. + 1; 5)', '-L', '.'),
        files: { 'm.jq': 'def base: 10; def add(f; $n): base + $n | f;' },
        stdout: lines('16'),
      },
      {
        args: run('import "a" as a; b::who', '-L', '.'),
        files: { 'a.jq': 'import "b" as b; def f: 1;', 'b.jq': says('b') },
        ...REJECTED,
      },
    ]),
    table('a-data-import-is-an-array-of-values', [
      {
        args: run('import "d" as $d; $d, $d::d', '-L', '.'),
        files: { 'd.json': '{"a":1} 2' },
        stdout: lines('[{"a":1},2]', '[{"a":1},2]'),
      },
      { args: run('import "d" as $d {raw: true}; $d', '-L', '.'), files: { 'd.json': 'text' }, ...answer('text') },
      { args: run('import "d" as $d; $d', '-L', '.'), files: { 'd.json': '{' }, ...REJECTED },
    ]),
    table('bad-modules-exit-3', [
      { args: run('include "absent"; 1'), ...REJECTED },
      ...['def broken:', 'def f: 1; f', 'module 1; def f: 1;', 'module {a: .}; def f: 1;'].map((text) => ({
        args: run('include "m"; 1'),
        files: { 'm.jq': text },
        ...REJECTED,
      })),
      { args: run('include "../m"; 1', '-L', 'lib'), files: { 'm.jq': '', 'lib/x.jq': '' }, ...REJECTED },
      { args: run(raw`include "m\u0000x"; 1`), files: { 'm.jq': '' }, ...REJECTED },
      { args: run('def f: 1; include "m"; 1'), files: { 'm.jq': '' }, ...REJECTED },
    ]),
    table('every-way-of-finding-a-module-works-in-one-program', [
      {
        args: run(
          [
            'import "a" as a {search: ["absent", "lib"]}; import "b" as b {search: "~/mine"};',
            'import "deep/d" as d; import "shared" as s;',
            'import "one" as $one; import "two" as $two; import "one" as $again;',
            '[a::who, b::who, d::who, s::who, $one[], $two[], $again[]]',
          ].join(' '),
          '-L',
          'lib',
        ),
        files: {
          'lib/a.jq': 'import "shared" as s; import "e" as e {search: "sub"}; def who: s::who + e::who;',
          'lib/sub/e.jq': says('e'),
          'lib/shared.jq': says('s'),
          '~/mine/b.jq': says('b'),
          'lib/deep/d/d.jq': says('d'),
          'lib/one.json': '1',
          'lib/two.json': '2',
        },
        stdout: lines('["se","b","d","s",1,2,1]'),
      },
    ]),
    table(
      'odd-search-entries-and-optional-modules-are-passed-over',
      [
        {
          args: run(
            'include "m" {search: [1, "~", "~x", "$ORIGIN/absent", "."]}; include "absent" {optional: true}; who',
          ),
          files: { 'm/jq/main.jq': says('here'), '~/m.jq': says('home') },
          ...answer('here'),
        },
      ],
      QUIRK,
    ),
    table('a-cycle-exits-3', [
      {
        args: run('include "a"; 1', '-L', '.'),
        files: { 'a.jq': 'include "b"; def f: 1;', 'b.jq': 'include "a"; def g: 1;' },
        ...REJECTED,
      },
    ]),
    table('modulemeta-lists-metadata-dependencies-and-definitions', [
      {
        args: run('"m" | modulemeta | .name, [.deps[].relpath], .defs', '-L', '.'),
        files: { 'm.jq': DESCRIBED },
        stdout: lines('"m"', '["x","z","d"]', '["f/0","g/2"]'),
      },
      { args: run('modulemeta'), ...FAILS },
      { args: run('"absent" | modulemeta'), ...FAILS },
    ]),
    launches('modulemeta-agrees-in-full', () =>
      [DESCRIBED, says('plain'), ''].map((text) => ({
        args: run('"m" | modulemeta', '-L', '.'),
        files: { 'm.jq': text },
      })),
    ),
    table('a-dot-jq-file-in-home-is-loaded', [
      { args: run('who'), files: { '~/.jq': says('home') }, ...answer('home') },
      { args: run('include "m"; who'), files: { '~/.jq/m.jq': says('folder') }, ...answer('folder') },
    ]),
    table('origins-and-the-search-list-are-reported', [
      {
        args: run('get_search_list', '-L', 'one', '-L', 'two'),
        files: { 'one/a.jq': '', 'two/a.jq': '' },
        stdout: /^\["(.*\/)?one","(.*\/)?two"\]\n$/,
      },
      { args: ['-nf', 'scripts/p.jq'], files: { 'scripts/p.jq': 'get_prog_origin' }, stdout: /^"(.*\/)?scripts"\n$/ },
      { args: run('get_jq_origin'), stdout: /^".+"\n$/ },
    ]),
  ].flat(),
);

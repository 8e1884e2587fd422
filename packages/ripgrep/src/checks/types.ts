import { topic } from '@recipkg-tests/core';
import { ERROR, examples, hits, unordered, type Example } from '../cases.js';

const SOURCES = hits(
  'a.c b.h c.py d.rs e.js f.ts g.go h.md i.json j.java k.cpp l.yml m.toml n.sh o.html p.rb Makefile plain',
);

export default topic('types', [
  examples('common-languages-are-built-in', SOURCES, [
    ...Object.entries({
      c: 'a.c b.h',
      cpp: 'b.h k.cpp',
      py: 'c.py',
      python: 'c.py',
      rust: 'd.rs',
      js: 'e.js',
      ts: 'f.ts',
      go: 'g.go',
      md: 'h.md',
      markdown: 'h.md',
      json: 'i.json',
      java: 'j.java',
      yaml: 'l.yml',
      toml: 'm.toml',
      sh: 'n.sh',
      html: 'o.html',
      ruby: 'p.rb',
      make: 'Makefile',
    }).map(([type, names]): Example => [`--files -t ${type}`, unordered(names)]),
    ['--files -T all', 'plain\n'],
    ['--files -t nosuch', '', ERROR],
  ]),
  examples('the-last-type-that-matches-wins', hits('a.c b.h c.py plain'), [
    ['--files -tc -tpy', unordered('a.c b.h c.py')],
    ['--files -tc -Tcpp', 'a.c\n'],
    ['--files -Tcpp -tc', unordered('a.c b.h')],
    ['--files -tall', unordered('a.c b.h c.py')],
  ]),
  examples('a-type-can-be-defined', hits('a.c c.py x.foo y.bar'), [
    ["--files --type-add 'my:*.foo' --type-add 'my:*.bar' -tmy", unordered('x.foo y.bar')],
    ["--files --type-add 'my:*.{foo,c}' -Tmy", unordered('c.py y.bar')],
    ["--files --type-add 'my:include:c,py' -tmy", unordered('a.c c.py')],
    ['--files --type-clear c -tc', '', ERROR],
    ['--files --type-add nocolon', '', ERROR],
  ]),
  examples('type-list-shows-each-definition', {}, [
    ['--type-list', [/^rust: \*\.rs$/m, /^py: \*\.py, \*\.pyi$/m, /^go: \*\.go\n/m]],
    ["--type-list --type-add 'zzz:*.b' --type-add 'zzz:*.a'", /\nzzz: \*\.a, \*\.b\n$/],
    ['--type-list --type-clear rust', [/^py: /m, { not: /^rust:/m }]],
  ]),
]);

import { commandCheck, topic, type Check, type CommandOptions } from '@recipkg-tests/core';
import { hits, lines } from '../cases.js';
import { RIPGREP } from '../driver.js';

const inShell: CommandOptions = {
  through: (rg, [script = '']) => ({
    program: { ...rg, path: '/bin/sh', args: [] },
    args: ['-c', script, 'sh', rg.path, ...rg.args],
  }),
};

/** Scripts that call the candidate as `"$@"`, for what only a pipeline, a large file or a terminal shows. */
function scripts(id: string, rows: [script: string, output: string][], { terminal = false } = {}): Check {
  const cases = rows.map(([script, stdout]) => ({
    name: script,
    args: [script],
    files: hits('sub/a'),
    terminal,
    stdout,
  }));
  const uses: CommandOptions['uses'] = ({ args: [script = ''] }, surface) => {
    const calls = [...script.matchAll(/"\$@"([^|;&<>]*)/g)];
    return RIPGREP.uses?.({ args: calls.flatMap(([, words = '']) => words.trim().split(' ')) }, surface) ?? [];
  };
  return commandCheck(id, cases, { ...inShell, uses, needs: terminal ? ['rg', 'script'] : undefined });
}

const NUMBERS = `awk 'BEGIN { for (n = 1; n <= 200000; n++) print n }'`;
const LONG_LINE = `awk 'BEGIN { for (n = 0; n < 30000; n++) printf "0123456789"; print "end" }'`;
const PLAIN = lines('sub/a', '1:hit');

export default topic('shell', [
  scripts('a-redirected-file-is-searched-as-input', [['"$@" -H hit < sub/a', '<stdin>:hit\n']]),
  scripts('the-output-file-is-not-searched', [['echo hit > out; "$@" hit >> out; cat out', lines('hit', 'sub/a:hit')]]),
  scripts('a-named-pipe-is-read-only-when-named', [
    ['mkfifo pipe; "$@" hit', 'sub/a:hit\n'],
    ['echo hit | "$@" -n hit /dev/stdin', '1:hit\n'],
  ]),
  scripts('a-closed-pipe-ends-the-search-quietly', [
    [`${NUMBERS} > big; { "$@" . big; [ $? -le 1 ] || echo trouble >&2; } | head -n 1`, '1\n'],
  ]),
  scripts('line-buffering-delivers-a-match-before-the-input-ends', [
    ['mkfifo seen; { echo hit; read _ < seen; } | "$@" --line-buffered hit | { head -n 1; echo > seen; }', 'hit\n'],
  ]),
  scripts('an-early-exit-does-not-wait-for-endless-input', [
    ['yes 2>/dev/null | "$@" -m2 y', lines('y', 'y')],
    ['yes 2>/dev/null | "$@" -q y && "$@" hit sub/a', 'hit\n'],
    ['yes 2>/dev/null | "$@" -l y', '<stdin>\n'],
  ]),
  scripts('large-input-keeps-its-positions-and-context', [
    [
      `${NUMBERS} > big; "$@" -nb -C1 -x 199999 big`,
      lines('199998-1288874-199998', '199999:1288881:199999', '200000-1288888-200000'),
    ],
    [`${NUMBERS} | "$@" -c '7$'`, '20000\n'],
    [`${NUMBERS} | "$@" -B30000 -x 150000 | sed -n '1p;$p'`, lines('120000', '150000')],
    [`${NUMBERS} | "$@" -Un '^12773\\n12774\\n12775$'`, lines('12773:12773', '12774:12774', '12775:12775')],
    [`${LONG_LINE} | "$@" -bo 9end`, '299999:9end\n'],
  ]),
  scripts('a-late-nul-stops-a-search-that-has-matched', [
    [
      `{ echo 0; ${NUMBERS}; printf '\\0\\n0\\n'; } > sub/big; "$@" -x 0 | cut -d ' ' -f 1-2`,
      lines('sub/big:0', 'sub/big: WARNING:'),
    ],
  ]),
  scripts('thousands-of-files-are-each-searched-once', [
    [
      `awk 'BEGIN { for (n = 0; n < 2000; n++) { print "x" n > ("sub/f" n); close("sub/f" n) } }'; ulimit -n 256; "$@" -I ^x | sort | uniq -u | grep -c x`,
      '2000\n',
    ],
  ]),
  scripts(
    'a-terminal-gets-headings-numbers-and-colour',
    [
      [
        'TERM=xterm "$@" hit',
        '\x1b[0m\x1b[35msub/a\x1b[0m\n\x1b[0m\x1b[32m1\x1b[0m:\x1b[0m\x1b[1m\x1b[31mhit\x1b[0m\n',
      ],
      ['TERM=xterm "$@" --color=never hit', PLAIN],
      ['TERM=xterm NO_COLOR=1 "$@" hit', PLAIN],
      ['TERM=dumb "$@" hit', PLAIN],
      ['TERM=dumb "$@" --no-heading -N hit', 'sub/a:hit\n'],
      ['echo hit | TERM=dumb "$@" hit', 'hit\n'],
    ],
    { terminal: true },
  ),
]);

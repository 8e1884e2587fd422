import { topic } from '@recipkg-tests/core';
import { ERROR, examples, hits, lines, unordered, type Example } from '../cases.js';

const HELP = [/--ignore-case/, /--glob/, /--max-count/];

export default topic('invocation', [
  examples('the-status-is-0-for-a-match-1-for-none-2-for-trouble', hits('a'), [
    ['hit a', 'hit\n'],
    ['miss a', ''],
    ["'(' a", '', ERROR],
    ['hit absent a', 'a:hit\n', { status: 2, stderr: /absent/ }],
    ['hit a/below', '', ERROR],
    ['-q hit a', '', { status: 0 }],
    ['-q miss a', ''],
    ['-q -j1 hit absent a', '', { status: 0, stderr: /absent/ }],
    ['-q miss absent a', '', ERROR],
    ['-q --files', '', { status: 0 }],
  ]),
  examples('searching-nothing-is-trouble-only-when-no-path-is-named', hits('.hidden'), [
    ['hit', '', ERROR],
    ['hit .', ''],
    ['--files', ''],
    ['-. hit', '.hidden:hit\n'],
  ]),
  examples('piped-input-is-searched-in-place-of-the-folder', hits('a'), [
    ['hit', 'hit piped\n', { stdin: 'hit piped\n' }],
    ['hit', '', { stdin: '' }],
    ['-Hn hit', '<stdin>:1:hit\n', { stdin: 'hit' }],
    ['hit a', 'hit\n', { stdin: 'hit piped\n' }],
    ['hit - a', unordered('<stdin>:hit! a:hit'), { stdin: 'hit!\n' }],
    ['-l hit', '<stdin>\n', { stdin: 'hit\n' }],
    ['-f - -', '', { ...ERROR, stdin: 'hit\n' }],
  ]),
  examples('flags-cluster-and-go-anywhere', { a: lines('Hit', 'next', '-n') }, [
    ['-inA1 hit a', lines('1:Hit', '2-next')],
    ['hit -i a -n', '1:Hit\n'],
    ['-ie hit a', 'Hit\n'],
    ['-A=1 Hit a', lines('Hit', 'next')],
    ['a -e -n', '-n\n'],
    ['-r -n Hit a', '-n\n'],
  ]),
  examples('bad-usage-is-refused', hits('a'), [
    ['hit a', 'hit\n'],
    ...[
      '',
      '--nosuch hit',
      '-Y hit',
      '--ignore-cas hit',
      'hit -A',
      '-A x hit',
      '-m -1 hit',
      '--count=1 hit',
      '--color=purple hit',
      '--path-separator ab hit',
      '-uuuu hit',
      '--generate nosuch',
    ].map((args): Example => [args, '', ERROR]),
  ]),
  examples('help-and-version-are-printed', {}, [
    ['-V', /^ripgrep \d+\.\d+\.\d+.*\n$/],
    ['--version', /^ripgrep \d+\.\d+\.\d+/],
    ['-h', HELP],
    ['--help', HELP],
  ]),
  examples('a-manual-and-completions-are-generated', {}, [
    ['--generate man', [/^\.TH RG 1/m, /ignore\\?-case/]],
    ['--generate complete-bash', [/complete -F/, ...HELP]],
    ['--generate complete-zsh', [/^#compdef rg/, ...HELP]],
    ['--generate complete-fish', [/complete -c rg/, /ignore-case/]],
    ['--generate complete-powershell', [/Register-ArgumentCompleter/, ...HELP]],
  ]),
  examples(
    'a-config-file-holds-one-argument-a-line',
    { a: lines('Hit', 'two words') },
    [
      ['hit a', '1:Hit\n', { files: { rc: '# note\n\n  -i  \r\n--line-number' } }],
      ['Hit a', 'a b\n', { files: { rc: lines('--replace', 'a b') } }],
      ['Hit a', '"x"\n', { files: { rc: lines('--replace="x"') } }],
      ['Hit a', '', { ...ERROR, files: { rc: lines('--max-count 1') } }],
      ['-sN Hit a', 'Hit\n', { files: { rc: lines('-i', '-n') } }],
      ['-s hit a', '', { files: { rc: lines('-i') } }],
      ['-tmine -l Hit', 'a\n', { files: { rc: lines('--type-add', 'mine:a') } }],
      ['Hit a', 'Hit\n', { stderr: /rc/ }],
      ['Hit a', 'Hit\n', { env: { RIPGREP_CONFIG_PATH: '' }, files: { '~/.ripgreprc': '-n\n' } }],
    ],
    { env: { RIPGREP_CONFIG_PATH: 'rc' } },
  ),
]);

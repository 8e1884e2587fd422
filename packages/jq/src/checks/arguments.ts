import { bytes, topic, type CommandInput } from '@recipkg-tests/core';
import { launches, lines, raw, table } from '../cases.js';

const USAGE = { status: 2, stderr: true } as const;
const CONTENTS = ['', '1', '[1]', '1 [2]\n"é"\n', 'a\r\n\n', '{"a":'];
const WORDS = ['', '1', 'null', ' 1 ', '"s"', '[1,{"a":false}]', '1 2', '{', 'é😀\n', '\\n', '-1'];

const bound = (flag: string, value: string): CommandInput => ({ args: ['-nc', flag, 'v', value, '[$v]'] });

export default topic(
  'arguments',
  [
    table('arg-binds-a-string', [
      {
        args: ['-nc', '--arg', 'n', '5', '--arg', 'dash', '-x', '[$n, $dash, $ARGS.named]'],
        stdout: lines('["5","-x",{"n":"5","dash":"-x"}]'),
      },
      { args: ['-n', '1', '--arg', 'n'], ...USAGE },
    ]),
    launches('arg-agrees-on-edge-values', () => [
      ...WORDS.map((word) => bound('--arg', word)),
      {
        args: [
          '-n',
          ...['arg', 'argjson', 'slurpfile', 'rawfile'].flatMap((flag) => [
            `--${flag}`,
            flag,
            '1',
            `--${flag}`,
            flag,
            '2',
          ]),
          '$ARGS.named',
        ],
        files: { 1: '1', 2: '2' },
      },
      { args: ['-n', '--arg', 'v', '1', '--arg', 'v', '2', '$v'] },
    ]),
    table('argjson-binds-one-value', [
      { args: ['-nc', '--argjson', 'v', '{"a":[1]}', '$v.a'], stdout: lines('[1]') },
      { args: ['-n', '--argjson', 'v', 'word', '1'], ...USAGE },
    ]),
    launches('argjson-agrees-on-edge-values', () => WORDS.map((word) => bound('--argjson', word))),
    table('slurpfile-binds-an-array-of-values', [
      { ...bound('--slurpfile', 'f'), files: { f: '1 [2]' }, stdout: lines('[[1,[2]]]') },
      { ...bound('--slurpfile', 'absent'), ...USAGE },
    ]),
    launches('slurpfile-agrees-on-edge-values', () =>
      CONTENTS.map((f) => ({ ...bound('--slurpfile', 'f'), files: { f } })),
    ),
    table('rawfile-binds-the-whole-text', [
      { ...bound('--rawfile', 'f'), files: { f: '{a\n' }, stdout: lines(raw`["{a\n"]`) },
      { ...bound('--rawfile', 'absent'), ...USAGE },
    ]),
    launches('rawfile-agrees-on-edge-values', () =>
      [...CONTENTS, 'a\0b', bytes('a', 0xff, 'b')].map((f) => ({ ...bound('--rawfile', 'f'), files: { f } })),
    ),
    table('args-and-jsonargs-collect-what-follows', [
      { args: ['-nc', '$ARGS'], stdout: lines('{"positional":[],"named":{}}') },
      { args: ['-n', '--args', '$ARGS.positional', '1', '', 'a b', '-c'], stdout: lines('["1","","a b"]') },
      {
        args: ['-nc', '$ARGS.positional', '--jsonargs', '1', 'null', '"s"', '--args', '2'],
        stdout: lines('[1,null,"s","2"]'),
      },
      {
        args: ['-c', '[., $ARGS.positional]', '--args', 'not-a-file'],
        stdin: '0',
        stdout: lines('[0,["not-a-file"]]'),
      },
      { args: ['-n', '1', '--jsonargs', '{'], ...USAGE },
    ]),
    launches('positional-arguments-agree-on-edge-values', () =>
      ['--args', '--jsonargs'].flatMap((flag) =>
        WORDS.map((word) => ({ args: ['-nc', '$ARGS.positional', flag, 'false', word] })),
      ),
    ),
    launches('named-arguments-of-every-kind-are-in-args', () => [
      {
        args: [
          '-nc',
          '--rawfile',
          'r',
          'f',
          '--argjson',
          'j',
          '1',
          '--slurpfile',
          's',
          'f',
          '--arg',
          'a b',
          '',
          '$ARGS.named',
        ],
        files: { f: '2' },
      },
    ]),
    table('double-dash-ends-the-options', [
      { args: ['-n', '--', '-1'], stdout: lines('-1') },
      { args: ['-nc', '--args', '--', '$ARGS.positional', '-r', '--', '--tab'], stdout: lines('["-r","--","--tab"]') },
      { args: ['--', '.', '-c'], files: { '-c': '[1]' }, stdout: '[\n  1\n]\n' },
    ]),
    table('options-may-be-grouped-and-may-follow-the-program', [
      { args: ['.[]', '-scr'], stdin: '"a" [1]', stdout: lines('a', '[1]') },
      { args: ['.', 'f', '-c'], files: { f: '[1]' }, stdout: lines('[1]') },
    ]),
    table('an-unknown-option-exits-2', [
      ...['--nope', '-Z', '-nZ', '--argfile', '--indent', '--compact', '--indent=2'].map((flag) => ({
        args: ['.', flag],
        stdin: '1',
        ...USAGE,
      })),
      // A script that cannot start exits with 2 as well.
      { args: ['.'], stdin: '1', stdout: lines('1') },
    ]),
    table('from-file-reads-the-program', [
      { args: ['-f', 'p.jq'], files: { 'p.jq': '# doubles\r\n. * 2\n' }, stdin: '4', stdout: lines('8') },
      { args: ['--from-file', 'p.jq', 'in.json'], files: { 'p.jq': '.a', 'in.json': '{"a":1}' }, stdout: lines('1') },
      { args: ['p.jq', '-nf', '--arg', 'v', 'x'], files: { 'p.jq': '$v' }, stdout: lines('"x"') },
      { args: ['-f', 'absent.jq'], ...USAGE },
      { args: ['-nf', 'p.jq'], files: { 'p.jq': '1\0 + 1' }, ...USAGE },
    ]),
    table('without-a-filter-piped-input-is-copied', [{ args: [], stdin: '[1]', stdout: '[\n  1\n]\n' }]),
    table('the-environment-is-in-env-and-dollar-env', [
      {
        args: ['-nc', '[env.ONE, $ENV.ONE, env.EMPTY, $ENV.ABSENT, env.one]'],
        env: { ONE: 'a=b é', EMPTY: '' },
        stdout: lines('["a=b é","a=b é","",null,null]'),
      },
      { args: ['-n', '1 as $ENV | $ENV, env.N'], env: { N: '2' }, stdout: lines('1', '"2"') },
    ]),
    table(
      'help-goes-to-stdout',
      ['-h', '--help'].map((flag) => ({ args: ['-n', flag], stdout: [/usage/i, { contains: '--slurp' }] })),
    ),
    table(
      'version-is-one-line-that-names-jq',
      ['-V', '--version'].map((flag) => ({ args: [flag], stdout: /^jq-\S.*\n$/ })),
    ),
    table('build-configuration-prints-a-line-and-runs-nothing', [
      { args: ['-n', '"ran"', '--build-configuration'], stdout: [/\n$/, { not: { contains: '"ran"' } }] },
    ]),
  ].flat(),
);

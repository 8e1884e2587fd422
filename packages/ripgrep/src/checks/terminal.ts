import { commandDriver, fill, recorded, splitCommand, topic, type Check, type CommandInput } from '@recipkg-tests/core';
import { lines } from '../cases.js';
import { RIPGREP } from '../driver.js';

const FILES = { a: lines('x x', 'y', 'z', 'z', 'x'), 'sub/b': lines('y', 'x'), c: lines('y') };
const driver = commandDriver({ ...RIPGREP, files: FILES, needs: ['rg', 'script'] });

function shown(args: string, more: Partial<CommandInput> = {}): CommandInput {
  return { args: ['--sort=path', ...splitCommand(args)], env: { TERM: 'xterm' }, terminal: true, ...more };
}

const onTerminal = (id: string, cases: CommandInput[]): Check => recorded(id, driver, () => cases);

export default topic('terminal', [
  onTerminal('what-is-searched-decides-on-headings-and-numbers', [
    ...['x', 'x a', 'x sub', 'x a c', '-H x a', '-I x'].map((args) => shown(args)),
    ...['x', 'x -', 'x a', 'x - a', '-n x', '-H x'].map((args) => shown(args, { stdin: 'y\nx\n' })),
  ]),
  onTerminal(
    'each-output-mode-has-its-own-defaults',
    [
      ...fill('§ x', [
        '-c',
        '-l',
        '--files-without-match',
        '-o',
        '-v',
        '-A1',
        '-rR',
        '--column',
        '-b',
        '-0',
        '--passthru',
      ]),
      ...['--vimgrep x', '--json x', '-q x', '--files'],
    ].map((args) => shown(args)),
  ),
  onTerminal(
    'a-flag-turns-off-only-its-own-default',
    fill('§ x', [
      '-N',
      '--no-heading',
      '--no-heading -A1',
      '--color=never',
      '--color=never -p',
      '-p --color=never',
      '--colors match:none',
    ]).map((args) => shown(args)),
  ),
  onTerminal(
    'the-environment-decides-on-colour-unless-a-flag-does',
    (
      [
        { TERM: 'dumb' },
        { TERM: 'xterm', NO_COLOR: '0' },
        { TERM: 'xterm', NO_COLOR: '' },
        { TERM: 'vt100' },
      ] as Record<string, string>[]
    ).flatMap((env) => fill('§ x sub', ['', '--color=auto', '--color=always']).map((args) => shown(args, { env }))),
  ),
]);

import { topic, type CommandInput } from '@recipkg-tests/core';
import { launches } from '../cases.js';

const VALUE = '{"a":[null,false,true,1,"s",{},[]]}';
const NEEDS = { needs: ['jq', 'script'] };

const shown = (flags: string[], env?: Record<string, string>): CommandInput => ({
  args: [...flags, '.'],
  stdin: VALUE,
  env,
  terminal: true,
});

export default topic('terminal', [
  launches(
    'output-has-colours-by-default',
    () => [
      ...[[], ['-c'], ['--tab'], ['-cS'], ['-ca'], ['--seq', '-c']].map((flags) => shown(flags)),
      ...['-r', '-j', '--raw-output0'].map((flag) => ({ ...shown([]), args: [flag, '.a[3:5][]'] })),
      shown(['-c'], { JQ_COLORS: '0;31:0;32:0;33:0;34:0;35:0;36:1;31:1;32' }),
    ],
    NEEDS,
  ),
  launches(
    'no-color-and-flags-decide-over-colours',
    () =>
      [[], ['-M'], ['-C'], ['-C', '-M'], ['-M', '-C']].flatMap((flags) =>
        ['1', '0', ''].map((value) => shown(['-c', ...flags], { NO_COLOR: value })),
      ),
    NEEDS,
  ),
  launches(
    'a-filter-is-needed-only-when-input-is-a-terminal-too',
    () => [
      { args: [], stdin: VALUE, terminal: true },
      { args: ['-M'], stdin: '1 2', terminal: true },
      { args: [], terminal: true },
      { args: ['-n'], terminal: true },
      { args: ['-n', '1'], terminal: true },
      { args: ['-f'], stdin: '1', terminal: true },
    ],
    NEEDS,
  ),
]);

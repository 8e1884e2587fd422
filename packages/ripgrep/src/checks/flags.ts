import { splitCommand, topic } from '@recipkg-tests/core';
import { examples, hits, recorded, unordered } from '../cases.js';
import { FLAGS, type Flag } from '../flag-table.js';

/** Without these flags, their scenes print the machine's name or an order of its choosing. */
const NO_BASELINE = ['--hostname-bin', '--sort', '--sortr', '--sort-files'];

function casesOf({ long, others, negation, values, scene }: Flag): string[][] {
  const [first, ...rest] = values;
  const written = (name: string, value?: string): string[][] => {
    if (value === undefined) return [[name]];
    return [[`${name}${name.startsWith('--') ? '=' : ''}${value}`], [name, value]];
  };
  const [plain = []] = written(long, first);
  const uses = [
    ...[long, ...others].flatMap((name) => written(name, first)),
    ...rest.flatMap((value) => [...[long, ...others].map((name) => [name, value]), [...plain, `${long}=${value}`]]),
    ...(first === undefined ? [[long, long]] : []),
    ...(negation === undefined
      ? []
      : [
          [...plain, negation],
          [negation, ...plain],
        ]),
    ...(NO_BASELINE.includes(long) ? [] : [[]]),
  ];
  return uses.map((use) => splitCommand(scene).flatMap((word) => (word === '§' ? use : word)));
}

export function checkIdOf({ long }: Flag): string {
  return `${long.slice(2)}-takes-effect`;
}

export default topic('flags', [
  ...FLAGS.map((flag) => recorded(checkIdOf(flag), flag.stage.files, () => casesOf(flag), flag.stage)),
  examples('tuning-flags-leave-results-alone', hits('a sub/b'), [
    ['--mmap hit', unordered('a:hit sub/b:hit')],
    ['--no-mmap hit', unordered('a:hit sub/b:hit')],
    ['--block-buffered hit', unordered('a:hit sub/b:hit')],
    ['--line-buffered --no-line-buffered --no-block-buffered hit', unordered('a:hit sub/b:hit')],
    ['--one-file-system hit', unordered('a:hit sub/b:hit')],
    ['--no-one-file-system --no-sort-files --sort=none hit', unordered('a:hit sub/b:hit')],
    ['-j0 hit', unordered('a:hit sub/b:hit')],
    ['-j8 hit', unordered('a:hit sub/b:hit')],
  ]),
]);

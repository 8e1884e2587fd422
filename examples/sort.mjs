import { commandCheck, defineTarget, scenario, topic } from '@recipkg-tests/core';

const order = topic('order', [
  commandCheck('numeric-compares-values', [
    { args: ['-n'], stdin: '10\n9\n-1\n', stdout: '-1\n9\n10\n' },
    { args: ['-n', '-r'], stdin: '1.5\n1.25\n2\n', stdout: '2\n1.5\n1.25\n' },
  ]),
  commandCheck('check-names-the-first-line-out-of-order', [
    { args: ['-c'], stdin: 'a\nb\n' },
    { args: ['-c'], stdin: 'c\nb\na\n', status: 1, stderr: [/:2:/, { not: /:3:/ }] },
  ]),
]);

const files = topic('files', [
  scenario('sorts-a-file-in-place', [
    { name: 'sort', files: { list: 'b\na\nb\n' }, args: ['-u', '-o', 'list', 'list'], outputs: { list: 'a\nb\n' } },
    { name: 'verify', requires: ['sort'], args: ['-c', 'list'] },
    { name: 'miss', args: ['absent'], status: [1, 2], stderr: { contains: 'absent' } },
  ]),
]);

export default defineTarget({
  id: 'sort',
  programs: { sort: { variable: 'RECIPKG_TEST_SORT', onPath: 'sort' } },
  checks: [...order, ...files],
});

// Flags for jq's own developers, which `--help` does not list. They show its bytecode, so only a build that has them is held to them.
import { topic, type Fixture } from '@recipkg-tests/core';
import { launches, lines, raw, table } from '../cases.js';

const refusesThem: Fixture<boolean> = async (scope) => {
  const { status, problem } = await scope.launch(['-n', '--debug-dump-disasm', '1'], { quiet: true });
  return !problem && status === 2;
};

/** What is folded, what is dropped as unused, which calls are tail calls, and each kind of operand. */
const COMPILED = [
  'import "d" as $d; include "m";',
  'def outer(f; $v): def inner: f, $v, used; if . then inner else outer(f; 1) end;',
  'def down: if . > 0 then . - 1 | down elif . then down else 0 end;',
  '[7 + 8, 7 - 8, 7 * 8, 7 / 8, 7 % 8, "a" + "b", null + 1, 7 == 8, 7 != 8, 7 < 8, 7 <= 8, 7 > 8, 7 >= 8],',
  '{k: [1, {l: []}], "m": {}}, {k: .}, {(.): 1}, [1, .], [(1, 2), 3], [1, (2, 3)], [1 | 2], [],',
  '(. as [$p, $q] ?// {$p} | outer(.k?; $d)), down, (try length catch .), (label $out | break $out)',
].join('\n');
const MODULES = { 'd.json': '1', 'm.jq': 'def helper: 1; def spare: helper; def used: 2; def last_spare: 3;' };

const TRACED =
  'import "d" as $d; . as $v | [.k[] + 1, "s"] | {a: ., $v, $d, n: length} | label $x | label $y | ., halt';

const TESTS = lines(
  ...['# a comment', '.[] + 1', '[10, 20]', '11', '21', ''],
  ...['[., (input? // "none"), debug, stderr]', '0', '[0, "none", 0, 0]', ''],
  ...['%%FAIL IGNORE MSG', '1 +', 'any message', ''],
  ...[raw`"\(.)"`, '1', '"1"'],
);

export default topic(
  'developer',
  [
    launches('the-bytecode-is-listed', () => [
      { args: ['-bc', '--debug-dump-disasm', COMPILED], stdin: '', files: MODULES },
    ]),
    launches('a-run-is-traced', () =>
      [
        ['--debug-trace', TRACED],
        // Under this flag upstream reads past an empty stack, which a label or an array's construction leaves.
        ['--debug-trace=all', '{a: (.k[0] + 1)} | ., halt'],
      ].map((args) => ({ args: ['-c', ...args], stdin: '{"k":[5]}', files: MODULES })),
    ),
    table('a-file-of-tests-is-run', [
      { args: ['--run-tests', 'tests'], files: { tests: TESTS }, stdout: { contains: '4 of 4 tests passed' } },
      { args: ['--run-tests'], stdin: lines('.', '1', '2'), stdout: { contains: '0 of 1 tests passed' }, status: 1 },
    ]),
  ],
  {
    tags: ['quirk'],
    skipIf: async (scope) =>
      (await scope.use(refusesThem))
        ? 'the candidate has no developer flags (--debug-dump-disasm is refused)'
        : undefined,
  },
);

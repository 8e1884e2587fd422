// Each of upstream's limits, at its edge and one past it. The values are built by the program, to keep the cases short.
import { fill, topic, type Check, type CommandInput } from '@recipkg-tests/core';
import { cross, filters, launches, lines, QUIRK, table } from '../cases.js';

const DEFINITIONS = 'def arrays: reduce range($n) as $_ (1; [.]); def objects: reduce range($n) as $_ (1; {a: .}); ';

function deep(id: string, programs: string[], edge = 10_000): Check {
  const cases = (): CommandInput[] =>
    programs.flatMap((filter) =>
      [edge, edge + 1].map((depth) => ({ args: ['-nc', `${depth} as $n | ${DEFINITIONS}${filter}`] })),
    );
  return launches(id, cases, QUIRK);
}

const COMPARERS = [
  ...['$a != $b', '[$a] - [$b]', '[$a] | index([$b])', '[$a] | bsearch($b)'],
  ...fill('[$a, $b] | §', ['min', 'max', 'unique', 'group_by(.[0])', 'unique_by(.[0])', 'sort_by(.[0])']),
];

const list = (count: number, item: string): string => Array.from({ length: count }, () => item).join(',');

/** One function holds 4,096 others, as each argument is one, and one compiles to 65,535 words. `past` adds one to both. */
const large = (past: number): string =>
  lines(
    `def locals: def f(p): 0; [${list(4095 + past, 'f(.)')}] | 2;`,
    `def code: ${list(10_922, '1')} | 0 | 0 | 3${' | .[]'.repeat(past)};`,
    'locals, first(code)',
  );

export default topic('limits', [
  deep('comparing-stops-at-10000-levels', [
    'arrays == arrays',
    'objects == objects',
    'arrays < arrays',
    '[arrays, arrays] | sort | length',
  ]),
  deep('containment-stops-at-10000-levels', ['arrays | contains(arrays)', 'objects | contains(objects)']),
  deep('ordering-objects-stops-a-level-sooner', ['objects > objects'], 9999),
  deep('merging-stops-a-level-later', ['objects * objects | length'], 10_001),
  deep('printing-stops-at-10000-levels', fill('§ | tojson | length', ['arrays', 'objects'])),
  deep('parsing-stops-at-10000-levels', ['"[" * $n + "]" * $n | fromjson | length']),
  deep('an-object-takes-two-levels-of-parsing', ['"{\\"a\\":" * $n + "1" + "}" * $n | fromjson | length'], 5000),
  deep(
    'a-path-has-at-most-10000-parts',
    fill('[range($n) | 0] as $p | § | length', ['getpath($p)', 'setpath($p; 1)', 'delpaths([$p])']),
  ),
  filters(
    'an-index-or-a-repeat-past-31-bits-is-refused-or-clamped',
    () => [
      cross(
        ['null'],
        [
          ...['null | .[536870912] = 1', '[1] | .[-1] = 2', '[1] | .[-2] = 2', '"ab" * 1073741824', '"" * 1e10'],
          ...fill('[1, 2] | .[§], .[§:], .[:§]', ['2147483648'], ['-2147483649', '2147483648'], ['2147483647']),
        ],
      ),
    ],
    QUIRK,
  ),
  launches(
    'every-builtin-that-compares-stops-at-10000-levels',
    () => [
      {
        args: [
          '-nc',
          `(10000, 10001) as $n | ${DEFINITIONS}arrays as $a | arrays as $b | ${COMPARERS.map((filter) => `(try (${filter} | type) catch .)`).join(', ')}`,
        ],
      },
    ],
    { tags: ['quirk', 'wording'] },
  ),
  table(
    'a-function-has-a-greatest-size',
    [
      { name: 'at the limits', args: ['-nf', 'p.jq'], files: { 'p.jq': large(0) }, stdout: lines('2', '3') },
      {
        name: 'past them',
        args: ['-nf', 'p.jq'],
        files: { 'p.jq': large(1) },
        status: 3,
        stderr: [/local function definitions \(max 4095\)/, /65536 bytes/, /2 compile errors/],
      },
    ],
    { tags: ['quirk', 'wording'] },
  ),
  deep('a-pattern-nests-to-a-limit', ['"a" | test("(" * $n + "a" + ")" * $n)'], 511),
]);

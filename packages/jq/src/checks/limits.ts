// Each of upstream's limits, at its edge and one past it. The values are built by the program, to keep the cases short.
import { fill, topic, type Check, type CommandInput } from '@recipkg-tests/core';
import { launches, QUIRK } from '../cases.js';

const DEFINITIONS = 'def arrays: reduce range($n) as $_ (1; [.]); def objects: reduce range($n) as $_ (1; {a: .}); ';

function deep(id: string, filters: string[], edge = 10_000): Check {
  const cases = (): CommandInput[] =>
    filters.flatMap((filter) =>
      [edge, edge + 1].map((depth) => ({ args: ['-nc', `${depth} as $n | ${DEFINITIONS}${filter}`] })),
    );
  return launches(id, cases, QUIRK);
}

const plain = (id: string, filters: () => string[]): Check =>
  launches(id, () => filters().map((filter) => ({ args: ['-nc', filter] })), QUIRK);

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
  plain('an-index-or-a-repeat-past-31-bits-is-refused-or-clamped', () => [
    ...['null | .[536870912] = 1', '[1] | .[-1] = 2', '[1] | .[-2] = 2', '"ab" * 1073741824', '"" * 1e10'],
    ...fill('[1, 2] | .[§], .[§:], .[:§]', ['2147483648'], ['-2147483649', '2147483648'], ['2147483647']),
  ]),
  deep('a-pattern-nests-to-a-limit', ['"a" | test("(" * $n + "a" + ")" * $n)'], 511),
]);

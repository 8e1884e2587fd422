import { cross, filters } from '../../cases.js';

const ORDERED = ['null', 'false', 'true', '-3', '2.5', '"Z"', '"a"', '[]', '[0,9]', '[1]', '{"a":9}', '{"b":0}'];

export default [
  filters('assignment-and-update-see-different-inputs', () => [
    cross(
      ['{"p":{"q":3},"q":4,"r":[5,6]}'],
      ['.p = .q', '.p |= .q', '.q = (7,8)', '.q |= (7,8)', '.q = empty', '.q |= empty'],
      ['.r[] |= . * 2', '(.p,.r) = 1', '.q, .r = 1'],
    ),
    cross(['[{"p":1},5,{}]'], '[.[] | .p?]', '[.[] | try .p catch "no"]'),
  ]),
  filters('conditions-and-alternatives-work-on-streams', () => [
    cross([...ORDERED, '0', '""', '{}'], 'if . then "t" else "f" end', '. // "other"', 'not', 'if . then 1 end'),
    cross(
      ['7'],
      [
        'if (null,0,false) then . else "f" end',
        'if empty then 1 else 2 end',
        'if null then 1 elif . then 2 else 3 end',
      ],
      ['(null,.,false,8) // 9', '(null,false) // (8,9)', 'empty // 8', 'null, . // 9'],
      ['null and error("x")', '. or error("x")', '. and error("x")', '(null,.) and (.,null)', '(.,null) or (null,.)'],
    ),
  ]),
  filters('comparisons-order-values-by-type', () => [
    cross(
      ORDERED.flatMap((left) => ORDERED.map((right) => `[${left},${right}]`)),
      '[.[0] < .[1], .[0] <= .[1], .[0] == .[1], .[0] != .[1], .[0] >= .[1], .[0] > .[1]]',
    ),
    cross(['[[0],[false]]', '[7,"7"]', '[{"x":1,"y":2},{"y":2,"x":1}]'], '.[0] == .[1]'),
    cross(['null'], '(4,6) < (5,7)'),
  ]),
  filters('bindings-functions-and-reductions-keep-every-output', () => [
    cross(
      ['[3,4,5]', '[]'],
      ['.[] as $n | [., $n]', '. as [$a,$b] | [$b,$a]', 'reduce .[] as $n (1; . * $n)'],
      ['foreach .[] as $n (1; . * $n)', 'foreach .[] as $n (1; . * $n; [., $n])', 'reduce .[] as $n (1; empty)'],
      ['reduce .[] as $n (1; (., . * $n))', 'foreach .[] as $n (1; (., . * $n))'],
    ),
    cross(['{"w":1}', '{"w":1,"h":2}'], '. as {$w,$h} | [$h,$w]'),
    cross(
      ['4'],
      ['def thrice(f): f|f|f; thrice(. + 2)', 'def both(x): [x,x]; both((.,9))', 'def both($x): [$x,$x]; both((.,9))'],
      ['def a: 1; def b: a; def a: 2; def a(x): 3; [b, a, a(.)]'],
      ['def sum: if . == 0 then 0 else . + (. - 1 | sum) end; sum'],
    ),
  ]),
  filters('first-last-and-nth-take-from-arrays-and-streams', () => [
    cross(
      ['[]', '[null]', '[7,8,9]'],
      ['first', 'last', 'nth(1)', 'nth(-1)', 'nth(5)', 'isempty(.[])'],
      ['first(.[])', 'last(.[])', 'nth(1; .[])', 'nth(5; .[])', 'nth(-1; .[])'],
    ),
  ]),
  filters('any-and-all-stop-at-the-deciding-value', () => [
    cross(['[]', '[0,""]', '[null,7]', '[false,null]', '{"a":false,"b":1}', '7'], 'any', 'all'),
    cross(['[]', '[1,5]', '[5,6]'], 'any(. > 4)', 'all(. > 4)', 'any(.[]; . < 4)', 'all(.[]; . < 6)'),
    cross(['null'], 'any((1, error("x")); . == 1)', 'all((1, error("x")); . == 2)'),
  ]),
  filters('range-counts-in-either-direction', () => [
    cross(
      ['null'],
      ['4', '0', '-2', '2.5', '3; 6', '6; 3', '1; 8; 3', '8; 1; -3', '1; 8; -1', '1; 8; 0', '0; 1; 0.25', '"a"'].map(
        (bounds) => `[range(${bounds})]`,
      ),
    ),
  ]),
  filters('walk-changes-children-before-their-parent', () => [
    cross(
      ['[[9,2],[3,1],[2,8]]', '{"a":[5,4],"b":{"c":[7,6]}}', '7'],
      'walk(if type == "array" then sort_by(.) else . end)',
      'walk(if type == "number" then . + 1 else . end)',
    ),
    cross(['[1,[2]]'], 'walk(if type == "number" then (., . * 10) else . end)'),
  ]),
  filters('recurse-goes-depth-first-from-the-root', () => [
    cross(['[[1,[2]],3]', '{"a":{"b":1},"c":[2]}', '7'], 'recurse', 'recurse(.[]?)'),
    cross(['1', '30'], 'recurse(. * 3; . < 30)', 'recurse((. + 4, . + 5); . < 11)'),
  ]),
  filters('limit-and-skip-cut-a-stream', () => [
    cross(
      ['["a","b","c","d"]'],
      ['0', '1', '3', '9', '2.5', '2, 1', 'empty'].flatMap((count) => [
        `[limit(${count}; .[])]`,
        `[skip(${count}; .[])]`,
      ]),
      ['try [limit(-2; .[])] catch "refused"', 'try [skip(-2; .[])] catch "refused"'],
    ),
    cross(['1'], '[limit(4; recurse(. * 2))]', '[limit(2; skip(3; recurse(. * 2)))]'),
  ]),
  filters('while-and-until-stop-at-their-condition', () => [
    cross(
      ['1', '6', '20'],
      ['while(. < 20; . * 3)', 'until(. > 19; . * 3)', 'while(. < 8; (. + 3, . + 5))', 'until(. > 7; (. + 3, . + 5))'],
    ),
  ]),
  filters('type-filters-keep-or-drop-the-whole-value', () => [
    cross(ORDERED, 'arrays objects iterables booleans numbers strings nulls values scalars'.split(' ')),
  ]),
];

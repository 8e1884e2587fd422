import { fill, topic } from '@recipkg-tests/core';
import { drawn, oneOf } from '../builtin.js';
import { cross, examples, FAILS, filters, raw, REJECTED } from '../cases.js';
import { anyContainer, anyNumber } from '../pools/arbitraries.js';

const PATTERNS = [
  '[$a]',
  '[$a, $b]',
  '[[$a], $b]',
  '{$a}',
  '{a: $a, b: $b}',
  '{"a": [$a]}',
  '{a: {$b}}',
  '{$a: [$b]}',
  '{("a", "b"): $a}',
  raw`{"\("a")": $a}`,
  '{if: $a}',
  '[$a, $a]',
  '{(.k): $a}',
];
const SUBJECTS = [
  'null',
  '1',
  '"s"',
  '[]',
  '[1]',
  '[[1],2,3]',
  '{}',
  '{"a":1,"b":2}',
  '{"a":[3],"k":"a"}',
  '{"a":{"b":4},"if":5}',
];
const BODIES = ['f + f', '[f]', 'f | f', '1 as $v | f', 'def g: f; g', '5', 'f as $v | [$v, .]'];

export default topic(
  'bindings',
  [
    examples('as-runs-its-body-for-each-value-on-the-same-input', [
      ['9', '(1, 2) as $x | [$x, .]', '[1,9]', '[2,9]'],
      ['9', '[empty as $x | 1]', '[]'],
    ]),
    examples('an-inner-binding-shadows-only-inside', [
      ['0', '1 as $x | (2 as $x | $x), $x', '2', '1'],
      ['0', '1 as $x | ($x + 1) as $x | $x', '2'],
      ['0', '(1 as $x | $x), $x', REJECTED],
    ]),
    examples('as-binds-the-whole-expression-before-it', [
      ['0', '2 + 3 as $x | $x * 10', '50'],
      ['0', '[-4 as $x | 7, $x]', '[7,-4]'],
    ]),
    examples('keywords-may-name-variables-and-keys', [
      ['{"end":1}', '.end as $if | {then: $if, $if}', '{"then":1,"if":1}'],
    ]),
    examples('patterns-bind-null-for-what-is-missing', [
      ['[1,{"p":2}]', '. as [$a, {$p, q: $q}, $c] | [$a, $p, $q, $c]', '[1,2,null,null]'],
      ['{"a":1}', '. as [$a] | $a', FAILS],
      ['[]', '. as [] | 1', REJECTED],
    ]),
    filters('patterns-agree-on-every-shape', () => [
      cross(SUBJECTS, fill('0 as $a | 0 as $b | . as § | [$a, $b]', PATTERNS)),
      drawn(60, anyContainer, '0 as $a | 0 as $b | . as § | [$a, $b]', oneOf(PATTERNS)),
    ]),
    examples('alternative-patterns-take-the-first-that-fits', [
      [
        '[[1],{"b":2},3]',
        '.[] as [$a] ?// {$b} ?// $c | [$a, $b, $c]',
        '[1,null,null]',
        '[null,2,null]',
        '[null,null,3]',
      ],
      ['[1]', '. as [$a] ?// $b | $a, if $a then error("x") else $b end', '1', 'null', '[1]'],
      ['1', '. as [$a] ?// {$a} | $a', FAILS],
    ]),
    filters('alternative-patterns-agree-on-every-shape', () => [
      cross(
        SUBJECTS,
        fill('. as § ?// § | [$a, $b]', ['[$a]', '{$a}', '{a: [$a]}'], ['$b', '[$b]', '{a: $a, $b}']),
        'reduce . as [$a] ?// $a (0; $a)',
      ),
    ]),
    examples('filter-parameters-run-at-each-use', [
      ['2', 'def twice(f): f | f; twice(. * 3)', '18'],
      ['0', 'def ignore(f): 1; ignore(error("x"))', '1'],
      ['0', 'def all_of(f): [f]; all_of(1, 2)', '[1,2]'],
    ]),
    examples('value-parameters-fan-out-with-the-last-fastest', [
      ['0', 'def f($a; $b): [$a, $b]; f(1, 2; 3, 4)', '[1,3]', '[1,4]', '[2,3]', '[2,4]'],
      ['0', 'def f($a): [$a, a]; f(1, 2)', '[1,1,2]', '[2,1,2]'],
    ]),
    examples('functions-are-told-apart-by-arity', [
      ['0', 'def f: 0; def f(a): 1; def f(a; b): 2; f, f(.), f(.; .)', '0', '1', '2'],
      ['0', 'def f(a): 1; f', REJECTED],
    ]),
    examples('functions-see-the-scope-of-their-definition', [
      ['0', '1 as $x | def f: $x; 2 as $x | f', '1'],
      ['0', 'def f: 1; def g: f; def f: 2; g, f', '1', '2'],
      ['0', 'def f(g): 1 as $x | g; 2 as $x | f($x)', '2'],
      ['0', 'def f: def inner: 3; inner; f, inner', REJECTED],
    ]),
    examples('definitions-shadow-builtins-for-the-user-only', [
      ['[2,1]', 'def sort: "mine"; def map(f): 0; sort, sort_by(.)', '"mine"', '[1,2]'],
      ['[1]', 'def add: 9; add, add(.[])', '9', '1'],
    ]),
    examples('functions-may-recurse-deeply', [
      ['20000', 'def depth: if . == 0 then 0 else 1 + (. - 1 | depth) end; depth', '20000'],
      ['3', 'def down(f): if . == 0 then f else . - 1 | down(f + 1) end; down(0)', '3'],
    ]),
    examples('functions-cannot-refer-forward', [
      ['0', 'def a: b; def b: 1; a', REJECTED],
      ['0', 'def unused: no_such_function; 1', '1'],
    ]),
    filters('parameters-agree-on-streams', () => [
      cross(
        ['3'],
        fill('def h(f): §; 7 as $v | h(§)', BODIES, ['. + 1', '(1, 2)', 'empty', '$v', '(1, error("x"))', 'null']),
        fill('def h($f): §; 7 as $v | h(§)', BODIES, ['. + 1', '(1, 2)', 'empty', '$v']),
      ),
      drawn(40, anyNumber, 'def h(f): §; h(. * §)', oneOf(BODIES), anyNumber),
    ]),
    examples('loc-gives-the-line', [
      ['0', '$__loc__', '{"file":"<top-level>","line":1}'],
      ['0', '\n\n{$__loc__} | .__loc__.line', '3'],
    ]),
  ].flat(),
);

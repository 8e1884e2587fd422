import { cross, filters } from '../../cases.js';

const CREW = '[{"k":2,"n":"d"},{"k":1,"n":"c"},{"k":2,"n":"a"},{"k":1,"n":"b"}]';
const BY = ['sort_by', 'group_by', 'unique_by', 'min_by', 'max_by'];
const CONTAINED: [whole: string, part: string][] = [
  ['"harbour"', '"arb"'],
  ['"harbour"', '"hr"'],
  ['["anchor","rope"]', '["op","chor"]'],
  ['[1,[2,3]]', '[[3],1]'],
  ['[1,2]', '["1"]'],
  ['{"a":{"b":1,"c":2},"d":3}', '{"a":{"c":2}}'],
  ['{"a":1}', '{"a":1,"b":2}'],
  ['7', '7'],
  ['7', '8'],
  ['true', 'false'],
  ['"7"', '7'],
];
const searches = (...wanted: string[]): string[] =>
  wanted.flatMap((one) => [`indices(${one})`, `index(${one})`, `rindex(${one})`]);

export default [
  filters('map-keeps-every-output-and-map-values-the-first', () => [
    cross(
      ['[4,5,6]', '{"y":5,"x":6}', '[]', 'null', '"text"'],
      ['., . * 2', 'if . == 5 then empty else . end', '., error("x")'].flatMap((f) => [
        `map(${f})`,
        `map_values(${f})`,
      ]),
    ),
  ]),
  filters('keys-has-and-in-look-at-keys', () => [
    cross(['{"é":1,"b":2,"Z":3}', '[7,8]'], 'keys', 'keys_unsorted'),
    cross(['null', 'true', '"text"'], 'keys'),
    cross(['{"a":null}', '[null,8]', 'null', '7'], 'has("a", "b")', 'has(1, 2, -1, 1.9)', 'has("a", 0)'),
    cross(['"a"', '1'], 'in({"a":null}, {})', 'in([7,8], [7], {})'),
  ]),
  filters('sorting-and-grouping-are-stable', () => [
    cross(
      [CREW, '[]'],
      BY.flatMap((name) => [`${name}(.k)`, `${name}(.k, .n)`, `${name}(empty)`, `${name}(error("x"))`]),
    ),
    cross(['[3,"a",null,3,[0],false,-1]', '[]'], 'unique', 'min', 'max'),
    cross(['7'], 'sort_by(.)', 'min_by(.)'),
  ]),
  filters('add-folds-with-plus', () => [
    cross(
      ['[]', '{}', '[4,null,5]', '["a","b"]', '[[1],[2]]', '[{"a":1},{"a":2,"b":3}]', '{"x":4,"y":5}', '[4,true]', '7'],
      'add',
    ),
    cross([CREW, '[]'], 'add(.[] | .k)'),
  ]),
  filters('contains-and-inside-recurse', () => [
    ...CONTAINED.map(([whole, part]) => [...cross([whole], `contains(${part})`), ...cross([part], `inside(${whole})`)]),
    cross(['[]', '[1,[2,3],null]'], 'reverse'),
  ]),
  filters('indices-count-code-points-and-overlap', () => [
    cross(['"é🌊ololo"'], searches('"olo"', '"🌊"', '"x"')),
    cross(['[7,8,7,8,7]'], searches('7', '[7,8,7]', '9')),
    cross(['"olo"'], 'indices("")'),
  ]),
  filters('length-and-flatten-follow-the-type', () => [
    cross(['"é🌊"', '[1,[2,3]]', '{"a":1}', 'null', '-2.5', 'true'], 'length'),
    cross(['[1,[2,[3,[4]]],[]]'], 'flatten', 'flatten(0)', 'flatten(1)', 'flatten(2)', 'flatten(-1)'),
    cross(['{"a":[1,[2]],"b":3}', '7'], 'flatten'),
  ]),
  filters('entries-convert-in-both-directions', () => [
    cross(['{"y":1,"x":[2]}', '[7,8]', '{}'], 'to_entries | map([.key, .value])'),
    cross(
      [
        '[{"key":"a","value":1},{"Key":"b","Value":2},{"name":"c","value":3},{"Name":"d"}]',
        '[{"key":"a","value":1},{"key":"a","value":2}]',
        '[]',
      ],
      'from_entries',
    ),
    cross(['{"a":1,"b":2}'], 'with_entries(.value |= . * 5)', 'with_entries(select(.value > 1))'),
  ]),
  filters('transpose-pads-short-rows', () => [
    cross(['[[1,2,3],[4,5,6]]', '[[1],[],[2,3]]', '[[1,2],null]', '[]', '[[],[]]', '[[1],true]', '7'], 'transpose'),
  ]),
  filters('index-join-and-in-work-on-streams', () => [
    cross([CREW, '[]'], 'INDEX(.[]; .k)', 'INDEX(.[]; .n)'),
    cross(
      ['["a","z"]'],
      ['JOIN({"a":1}; .)', 'JOIN({"a":1}; .[]; .)', 'JOIN({"a":1}; .[]; .; .[1])'],
      ['.[] | IN("a", "b")', 'IN(.[]; "y", "z")', 'IN(.[]; "y")', 'IN(empty)'],
    ),
  ]),
];

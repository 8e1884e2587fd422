import { fill, topic, type Check } from '@recipkg-tests/core';
import { builtin, drawn, oneOf } from '../builtin.js';
import { cross, FAILS, type Example } from '../cases.js';
import { anyArray, anyContainer, anyRecords } from '../pools/arbitraries.js';
import { ARRAYS, CONTAINERS, KINDS, RECORDS, STREAMS } from '../pools/values.js';

const KEY_FILTERS = ['.k', '.k, .j', '.j, .k', '[.j, .id]', 'empty', '0', '.k[]?', '.k // 5', '.missing'];
const TIED = '[{"k":2,"n":"a"},{"k":1,"n":"b"},{"k":2,"n":"c"},{"k":1,"n":"d"}]';
const [A, B, C, D] = ['{"k":2,"n":"a"}', '{"k":1,"n":"b"}', '{"k":2,"n":"c"}', '{"k":1,"n":"d"}'];
const TRUTHS = [
  ...fill('[§,§]', ['null', 'false', 'true', '0', '""', '[]'], ['null', 'false', 'true', '0']),
  '{"a":false,"b":1}',
  '{"a":null}',
];
const CONDITIONS = [
  '.',
  '. == 1',
  '. > 1',
  'empty',
  '(false, true)',
  '(true, false)',
  'null',
  '. + 1',
  '.[]?',
  '(true, error("x"))',
  '(false, error("x"))',
];
const SUBJECTS = ['[]', '[1]', '[0,1,2]', '[2,"a"]', '[null,false]', '[[],[false,1]]', '{"a":1,"b":2}'];

function byKey(name: string, claim: string, rows: Example[]): Check[] {
  const call = `${name}(§)`;
  return builtin(name.replace('_', '-'), claim, {
    use: ['[{"a":2},{"a":1}]', call, '.a'],
    examples: rows,
    values: () => [
      cross(RECORDS.slice(0, -1), fill(call, KEY_FILTERS)),
      cross([...RECORDS.slice(-1)], `${name}(.k)`),
      cross(ARRAYS, `${name}(.)`),
      drawn(70, anyRecords, call, oneOf(KEY_FILTERS)),
    ],
  });
}

function whole(name: string, claim: string, rows: Example[]): Check[] {
  return builtin(name, claim, {
    use: ['[2,1]', name],
    examples: rows,
    values: () => [cross([...ARRAYS, '[0,-0,0]', '[-0,0]'], name), drawn(130, anyArray, name)],
  });
}

function quantifier(name: 'any' | 'all', onEmpty: string, decisive: string): Check[] {
  return [
    builtin(`${name}-0`, `is-${onEmpty}-on-nothing`, {
      use: ['[true]', name],
      examples: [
        ['[]', name, onEmpty],
        ['{"a":0,"b":null}', name, decisive],
        ['null', name, FAILS],
      ],
      values: () => [cross([...TRUTHS, ...ARRAYS], name), drawn(70, anyContainer, name)],
    }),
    builtin(`${name}-1`, 'stops-at-the-deciding-element', {
      use: ['[1,2]', `${name}(§)`, '. == 1'],
      examples: [
        [`[${decisive},7]`, `${name}(if . == 7 then error("x") else . end)`, decisive],
        ['[1]', `${name}(empty)`, onEmpty],
      ],
      values: () => [
        cross(SUBJECTS, fill(`${name}(§)`, CONDITIONS)),
        drawn(60, anyContainer, `${name}(§)`, oneOf(CONDITIONS)),
      ],
    }),
    builtin(`${name}-2`, 'stops-its-generator-once-decided', {
      use: ['[1,2]', `${name}(§; §)`, '.[]', '. == 1'],
      examples: [
        ['0', `${name}(${decisive}, error("x"); .)`, decisive],
        ['0', `${name}(empty; .)`, onEmpty],
      ],
      values: () => [cross(['[0,1,null]'], fill(`${name}(§; §)`, STREAMS, CONDITIONS.slice(0, 7)))],
    }),
  ].flat();
}

export default topic(
  'aggregation',
  [
    whole('sort', 'orders-types-then-values', [
      ['[{},[],"b","B",10,9,true,false,null]', 'sort', '[null,false,true,9,10,"B","b",[],{}]'],
      ['[{"b":0},{"a":2,"b":0},{"a":3}]', 'sort', '[{"a":3},{"a":2,"b":0},{"b":0}]'],
    ]),
    whole('unique', 'sorts-and-drops-equal-values', [
      ['[3,"3",1,3,true,1]', 'unique', '[true,1,3,"3"]'],
      ['[{"a":1,"b":2},{"b":2,"a":1}]', 'unique', '[{"a":1,"b":2}]'],
    ]),
    whole('min', 'is-null-on-nothing', [
      ['[]', 'min', 'null'],
      ['["a",3,false]', 'min', 'false'],
    ]),
    whole('max', 'is-null-on-nothing', [
      ['[]', 'max', 'null'],
      ['["a",3,[]]', 'max', '[]'],
    ]),
    byKey('sort_by', 'keeps-ties-in-order', [
      [TIED, 'sort_by(.k)', `[${B},${D},${A},${C}]`],
      ['[[1,9],[1,2],[0,5]]', 'sort_by(.[0], .[1])', '[[0,5],[1,2],[1,9]]'],
      ['[2,1]', 'sort_by(empty)', '[2,1]'],
    ]),
    byKey('group_by', 'sorts-groups-and-keeps-members-in-order', [
      [TIED, 'group_by(.k)', `[[${B},${D}],[${A},${C}]]`],
      ['[]', 'group_by(.)', '[]'],
    ]),
    byKey('unique_by', 'keeps-the-first-of-each-key', [[TIED, 'unique_by(.k)', `[${B},${A}]`]]),
    byKey('min_by', 'takes-the-first-of-a-tie', [
      [TIED, 'min_by(.k)', B],
      ['[]', 'min_by(.k)', 'null'],
    ]),
    byKey('max_by', 'takes-the-last-of-a-tie', [
      [TIED, 'max_by(.k)', C],
      ['[]', 'max_by(.k)', 'null'],
    ]),
    builtin('add-0', 'folds-with-plus-from-null', {
      use: ['[1,2]', 'add'],
      examples: [
        ['[[],["a",null,"b"],[[1],[[2]]],{"x":1,"y":2}]', '.[] | add', 'null', '"ab"', '[1,[2]]', '3'],
        ['[1,"a"]', 'add', FAILS],
      ],
      values: () => [
        cross(
          [
            ...CONTAINERS,
            ...fill('[§,§]', KINDS, KINDS),
            '[0.1,0.2,0.3]',
            '[1e16,1,1,-1e16]',
            '[{"a":{"x":1}},{"a":{"y":2}}]',
          ],
          'add',
        ),
        drawn(100, anyArray, 'add'),
      ],
    }),
    builtin('add-1', 'folds-a-stream', {
      use: ['[1,2]', 'add(§)', '.[]'],
      examples: [
        ['{"p":2,"q":5}', 'add(.p, .q, .r)', '7'],
        ['1', 'add(empty)', 'null'],
      ],
      values: () => [cross(['[1,2]', '["a",null]', '{"a":[1],"b":[2]}', '[]'], fill('add(§)', STREAMS))],
    }),
    quantifier('any', 'false', 'true'),
    quantifier('all', 'true', 'false'),
    builtin('sql-index-1', 'keys-rows-by-text-and-lets-the-last-win', {
      use: ['[{"k":1}]', 'INDEX(§)', '.k'],
      examples: [[TIED, 'INDEX(.k)', `{"2":${C},"1":${D}}`]],
      values: () => [cross(RECORDS.slice(0, -1), fill('INDEX(§)', KEY_FILTERS.slice(0, 5)))],
    }),
    builtin('sql-index-2', 'takes-its-rows-from-a-stream', {
      use: ['[{"k":1}]', 'INDEX(§; §)', '.[]', '.k'],
      examples: [['0', 'INDEX(null, [1], "s"; .)', '{"null":null,"[1]":[1],"s":"s"}']],
      values: () => [
        cross(['[1,"1"]'], fill('INDEX(§; .)', STREAMS)),
        drawn(50, anyRecords, 'INDEX(.[]; §)', oneOf(KEY_FILTERS)),
      ],
    }),
    builtin('sql-join-2', 'pairs-each-row-in-an-array', {
      use: ['["a","z"]', 'JOIN(§; §)', '{"a":1}', '.'],
      examples: [['["a","z"]', 'JOIN({"a":1}; .)', '[["a",1],["z",null]]']],
      values: () => [
        cross(RECORDS.slice(0, -1), fill('JOIN({"a":1,"b":false}; §)', ['.id', '.k', '.id, "b"', 'empty'])),
      ],
    }),
    builtin('sql-join-3', 'streams-its-pairs', {
      use: ['["a","z"]', 'JOIN(§; §; §)', '{"a":1}', '.[]', '.'],
      examples: [['0', 'JOIN({"a":1}; "z", "a"; .)', '["z",null]', '["a",1]']],
      values: () => [
        cross(RECORDS.slice(0, -1), fill('JOIN({"a":1,"b":false}; .[]; §)', ['.id', '.id, "b"', 'empty'])),
      ],
    }),
    builtin('sql-join-4', 'filters-each-pair', {
      use: ['["a","z"]', 'JOIN(§; §; §; §)', '{"a":1}', '.[]', '.', '.[1]'],
      examples: [['0', 'JOIN({"a":1}; "a", "z"; .; .[1], 9)', '1', '9', 'null', '9']],
    }),
    builtin('sql-in-1', 'tests-membership-of-a-stream', {
      use: ['2', 'IN(§)', '1, 2'],
      examples: [['[1]', 'IN(1, [1]), IN(1), IN(empty)', 'true', 'false', 'false']],
      values: () => [cross(['1', '2', 'null', 'false', '"a"', '[1]', '{}'], fill('IN(§)', STREAMS))],
    }),
    builtin('sql-in-2', 'tests-whether-two-streams-meet', {
      use: ['[1,2]', 'IN(§; §)', '.[]', '2, 3'],
      examples: [['0', 'IN(1, 2; 2, 3), IN(1; 2, 3)', 'true', 'false']],
      values: () => [cross(['[2,null]'], fill('IN(§; §)', STREAMS, ['empty', '1', '(2, null)', 'false']))],
    }),
  ].flat(),
);

import { fill, topic } from '@recipkg-tests/core';
import { cross, examples, FAILS, filters, QUIRK, raw, REJECTED, type Example } from '../cases.js';
import { DOCUMENTS } from '../pools/paths.js';
import { STRINGS } from '../pools/strings.js';
import { CONTAINERS, KINDS, NON_FINITE, NUMBERS, OBJECTS, POSITIONS, STREAMS, TYPES } from '../pools/values.js';

const SEQUENCES = ['[]', '[4,5,6,7]', '"a😀é日"', '""', 'null'];
const ENDS = ['', '0', '1', '3', '4', '9', '-1', '-3', '-9', '1.5', '-1.5', 'null'];
const KEYS = ['"a"', '"b"', '""', '"0"', '"a b"', '"😀"', '"__proto__"', '"length"', '"toString"'];

export default topic(
  'syntax',
  [
    examples('fields-may-be-quoted-chained-and-optional', [
      ['{"a":{"b-c":[1,2]}}', '.a."b-c"[1], .["a"].["b-c"].[0], .a."b-c".[]', '2', '1', '1', '2'],
      ['{}', '.missing.deeper[3]', 'null'],
      ['1', '.a?, ."a"?, .[0]?, .[]?, "end"', '"end"'],
      ['1', '.a', FAILS],
      ['{"_x1":1,"and":2}', '._x1, .and', '1', '2'],
    ]),
    filters('indexing-agrees-on-every-pair-of-types', () => [
      cross(TYPES, fill('.[§]', TYPES)),
      cross(KINDS, fill('.[§]?', KINDS), '.a', '.a?', '.a.b', '.a?.b'),
    ]),
    filters('indexing-agrees-on-edge-values', () => [
      cross(SEQUENCES.slice(0, 2), fill('.[§]', [...POSITIONS, ...NON_FINITE, '4294967296', '[5,6]', ...STREAMS])),
      cross(OBJECTS, fill('.[§]', KEYS)),
      cross(['{"k":"v","v":[1,0]}'], '.[.k]', '.v[.v[0]]', raw`."\(.k)"`, '.["k", "v"]', '.v[0, 1]', '(.v, .v)[0, 1]'),
    ]),
    examples('slices-count-code-points-and-clamp', [
      ['"a😀éz"', '.[1:3], .[-1:], .[:99], .[3:1]', '"😀é"', '"z"', '"a😀éz"', '""'],
      ['[0,1,2,3]', '.[1.7:2.1]', '[1,2]'],
      ['null', '.[1:]', 'null'],
      ['[]', '.[:]', REJECTED],
    ]),
    filters('slices-agree-on-edge-values', () => [
      cross(SEQUENCES.slice(1, 3), fill('.[§:§]', ENDS, ENDS).slice(1)),
      cross([...TYPES, ...STRINGS], '.[1:]', '.[:-1]?'),
      cross(
        SEQUENCES,
        fill('.[§:2]', [...KINDS, 'empty', '(0, 1)', 'nan']),
        fill('.[1:§]', [...KINDS, 'empty', '(2, 3)', 'nan']),
      ),
    ]),
    examples('iteration-follows-insertion-order', [
      ['{"2":"x","b":"y","1":"z"}', '.[]', '"x"', '"y"', '"z"'],
      ['null', '.[]', FAILS],
    ]),
    filters('iteration-agrees-on-every-type', () => [cross([...TYPES, ...CONTAINERS], '.[]', '.[]?', '.[][]')]),
    examples('double-dot-visits-everything', [
      ['[[1],{"a":null}]', '[..]', '[[[1],{"a":null}],[1],1,{"a":null},null]'],
    ]),
    filters('double-dot-agrees-on-every-type', () => [cross([...TYPES, ...DOCUMENTS], '..', '.. | .a?')]),
    examples('object-keys-have-many-forms', [
      [
        '{"a":1,"b c":2}',
        raw`"k" as $v | {a, "b c", $v, ($v): 3, "\($v)2": 4, if: 5, @base64 "\($v)": 6}`,
        '{"a":1,"b c":2,"v":"k","k":3,"k2":4,"if":5,"aw==":6}',
      ],
      ['0', '"k" as $v | {$v: 1}', '{"k":1}'],
      ['0', '{a: 1, b: 2, a: 3,}', '{"a":3,"b":2}'],
      ['1', '{(.): 0}', FAILS],
      ['0', '{1: 0}', REJECTED],
    ]),
    examples('object-values-may-be-expressions', [
      ['0', '{s: 2 * 3, n: -1, d: null // 4, p: [5] | .[0]}', '{"s":6,"n":-1,"d":4,"p":5}'],
    ]),
    filters('constructors-agree-on-streams', () => [
      cross(['[1,2]'], fill('[§]', STREAMS), fill('{a: (§), b: (3, 4)}', STREAMS), fill('{("a", "b"): (§)}', STREAMS)),
      cross(TYPES, '{(.): 1}', '{a}'),
    ]),
    examples('interpolation-writes-strings-bare-and-the-rest-as-json', [
      ['{"s":"x","n":[1,null]}', raw`"\(.s)-\(.n)-\("in\("ner")")"`, '"x-[1,null]-inner"'],
      ['0', raw`"\(")")\\(1)"`, raw`")\\(1)"`],
    ]),
    filters('interpolation-agrees-on-edge-values', () => [
      cross([...TYPES, ...STRINGS, ...NUMBERS], raw`"<\(.)>"`),
      cross(['[1,2]'], fill(raw`"\(§)"`, STREAMS), raw`"\(1, 2)-\(3, 4)"`),
    ]),
    examples('string-literals-take-json-escapes', [
      ['0', raw`"\u00e9\ud83d\ude00\/\b\f\t"`, raw`"é😀/\b\f\t"`],
      ['0', '"two\nlines"', raw`"two\nlines"`],
      ['0', raw`"\x41"`, REJECTED],
      ['0', "'a'", REJECTED],
    ]),
    examples('comments-run-to-the-end-of-the-line', [
      ['0', '1, # 2,\n"#3" # 4', '1', '"#3"'],
      ['0', '[5, # goes on \\\n6,\n7]', '[5,7]'],
      ['0', '[5, # ends \\\\\n6]', '[5,6]'],
      ['0', '1,\r\n2 # a \r 3\r\n', '1', '2'],
    ]),
    examples(
      'a-program-with-no-filter-is-refused',
      [
        ['[1]', '', REJECTED],
        ['[1]', ' # nothing', REJECTED],
        ['[1]', 'def f: 1;', REJECTED],
      ],
      QUIRK,
    ),
    examples(
      'broken-programs-are-refused',
      [
        '1 +',
        '[1',
        '{a:}',
        '.a.',
        '1 2',
        '"open',
        '.[',
        'def f: 1',
        'reduce . as $x (0)',
        '$',
        '1 as x | 2',
        '[1,]',
        'then',
        '.a b',
      ].map((filter): Example => ['0', filter, REJECTED]),
    ),
    examples(
      'removed-builtins-are-gone',
      ['leaf_paths', 'recurse_down', 'pow10', 'scalars_or_empty', '_nwise(1)', 'ascii', 'toarray'].map(
        (filter): Example => ['0', filter, REJECTED],
      ),
      QUIRK,
    ),
  ].flat(),
);

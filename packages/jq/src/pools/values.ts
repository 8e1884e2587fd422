// Every value is JSON text that is valid both as input and in a program. Outside the decnum topic, a number is spelt
// as jq would print it after arithmetic, so that a build without decimal literals gives the same results.

/** Each type, with its empty, false-like and ordinary members. */
export const TYPES = [
  'null',
  'false',
  'true',
  '0',
  '1',
  '-1',
  '2.5',
  '""',
  '"a"',
  '"1"',
  '[]',
  '[1]',
  '["a"]',
  '[null]',
  '[[]]',
  '[2,"a"]',
  '{}',
  '{"a":1}',
  '{"b":null,"a":"x"}',
];

/** One of each type: for pairs and triples. */
export const KINDS = ['null', 'false', 'true', '2', '"a"', '[1]', '{"a":1}'];

export const NUMBERS = [
  '0',
  '-0',
  '1',
  '-1',
  '2',
  '3',
  '-3',
  '7',
  '10',
  '0.5',
  '-0.5',
  '1.5',
  '-1.5',
  '2.5',
  '-2.5',
  '0.1',
  '0.9',
  '-0.9',
  '0.0001',
  '0.49999999999999994',
  '255',
  '256',
  '65536',
  '2147483647',
  '2147483648',
  '-2147483649',
  '4294967296',
  '4503599627370495.5',
  '9007199254740991',
  '9007199254740992',
  '-9007199254740992',
];

/** Numbers whose literal a decnum build would print differently, so they suit only filters that compute. */
export const EXTREME_NUMBERS = [
  '1e19',
  '-1e19',
  '1e300',
  '-1e300',
  '1e-300',
  '5e-324',
  '2.2250738585072014e-308',
  '1.7976931348623157e308',
];

/** Filters, as JSON has no word for them. */
export const NON_FINITE = ['nan', 'infinite', '(0 - infinite)'];

/** Positions in something of about four elements: inside, at each end, beyond it, and between two. */
export const POSITIONS = [
  '0',
  '1',
  '2',
  '3',
  '4',
  '5',
  '99',
  '-1',
  '-2',
  '-4',
  '-5',
  '-99',
  '0.5',
  '1.5',
  '2.9',
  '-0.5',
  '-1.5',
];

/** The value inside so many arrays, or objects: for faults that begin below the top level, or below some depth. */
export function nest(value: string, depth: number, kind: 'arrays' | 'objects'): string {
  const [open, close] = kind === 'arrays' ? ['[', ']'] : ['{"n":', '}'];
  return open.repeat(depth) + value + close.repeat(depth);
}

/** Objects that differ only in key order, only in a value, or in their keys, each at several depths. */
export const DEEP_TWINS = (['arrays', 'objects'] as const).flatMap((kind) =>
  [1, 4, 20].map((depth) =>
    ['{"a":1,"b":2}', '{"b":2,"a":1}', '{"a":1,"b":3}', '{"c":0}'].map((leaf) => nest(leaf, depth, kind)),
  ),
);

export const ARRAYS = [
  `[${nest('{"b":2,"a":1}', 12, 'arrays')},${nest('{"a":1,"b":2}', 12, 'arrays')}]`,
  '[]',
  '[7]',
  '[1,2]',
  '[3,1,2]',
  '[1,2,3,4]',
  '[4,3,2,1,0]',
  '[2,1,2,1,2]',
  '[5,5,5]',
  '[10,9,100,-1,-20]',
  '[0.5,-0.5,0]',
  '[null]',
  '[false]',
  '[null,false,null]',
  '[1,null,2]',
  '[false,1,true,null]',
  '[0,"",[],{}]',
  '["b","a","B","","ab"]',
  '["10","9",1,"1"]',
  '["\uff5e","😀","é","z"]',
  '[[],[[]],[1]]',
  '[[1,2],[1],[2],[1,1,1]]',
  '[1,[2,[3,[4,[5]]]]]',
  '[{"a":2},{"a":1},{"b":0},{}]',
  '[{"a":1,"b":2},{"b":2,"a":1}]',
  '[{"a":[1]},"x",[0],true,3,null,false]',
  '[9,3,11,0,7,3,12,5,1,8,2,10,6,4,3,13,15,14]',
];

export const OBJECTS = [
  nest('{"b":[null],"a":1}', 12, 'objects'),
  '{}',
  '{"a":1}',
  '{"b":2,"a":1}',
  '{"c":3,"a":1,"b":2}',
  '{"a":null}',
  '{"a":false,"b":null,"c":0}',
  '{"":0}',
  '{"10":1,"9":2,"1":3,"a":4}',
  '{"b":1,"B":2,"_":3,"aa":4,"a":5}',
  '{"😀":1,"\uff5e":2,"é":3,"z":4}',
  '{"a b":1,"a.b":2,"\\"":3,"\\n":4}',
  '{"a\\u0000b":1,"a":2}',
  '{"__proto__":1,"constructor":2,"length":3}',
  '{"a":{}}',
  '{"a":[],"b":{}}',
  '{"a":{"b":{"c":{"d":1}}}}',
  '{"b":{"y":1,"x":2},"a":[{"k":1,"j":2}]}',
  '{"a":[1,[2,3]],"b":"x"}',
  '{"key":"k","value":"v"}',
  '{"a":1,"b":1,"c":1}',
];

export const CONTAINERS = [...ARRAYS, ...OBJECTS];

/** Rows with ties in each column, and an id that shows which of a tie was taken. */
export const RECORDS = [
  '[]',
  '[{"k":1,"id":"a"}]',
  '[{"k":2,"id":"a"},{"k":1,"id":"b"},{"k":2,"id":"c"},{"k":1,"id":"d"}]',
  '[{"k":1,"j":2,"id":"z"},{"k":1,"j":1,"id":"y"},{"k":0,"j":2,"id":"x"},{"k":1,"j":1,"id":"w"}]',
  '[{"id":"a"},{"k":null,"id":"b"},{"k":false,"id":"c"},{"k":0,"id":"d"},{"k":"","id":"e"}]',
  '[{"k":"1","id":"a"},{"k":1,"id":"b"},{"k":[1],"id":"c"},{"k":true,"id":"d"},{"k":1,"id":"e"}]',
  '[{"k":10,"id":"a"},{"k":9,"id":"b"},{"k":-1.5,"id":"c"},{"k":-1,"id":"d"}]',
  '[{"k":"b","id":"a"},{"k":"B","id":"b"},{"k":"😀","id":"c"},{"k":"\uff5e","id":"d"},{"k":"b","id":"e"}]',
  '[{"k":[2,1],"id":"a"},{"k":[],"id":"b"},{"k":[1,2],"id":"c"},{"k":[2],"id":"d"},{"k":[],"id":"e"}]',
  '[{"k":{"x":1,"y":2},"id":"b"},{"k":{"y":2,"x":1},"id":"a"},{"k":{"x":0},"id":"c"}]',
  `[${Array.from({ length: 24 }, (_, index) => `{"k":${(index * 7) % 3},"id":${24 - index}}`).join(',')}]`,
];

/** Filters that give no output, several, false-like ones, or an error before or after the first. */
export const STREAMS = [
  'empty',
  '1',
  '(1, 2)',
  '(3, 1, 2, 1)',
  'null',
  'false',
  '(null, 1)',
  '(1, null)',
  '(false, true)',
  '(true, false)',
  '(false, null)',
  '("a", [1], {})',
  'error("x")',
  '(1, error("x"))',
  '(false, error("x"))',
  '(1, 2, error("x"), 3)',
  '.[]',
  '.[]?',
  '.',
];

// The pieces that programs are made of, by the kind of input that suits them and then by what they give.
// generate.ts fills the holes: with filters (any, test, each, eachtest, stream, lvalue), or with literals.
//
// Every program must end and give the same output everywhere. So whatever sets a length or a number of rounds is a
// small literal, a handler never sees an error's message, and nothing here reads the clock, the environment or further
// input, or calls a function of libm that may round its own way.
import { fill } from '@recipkg-tests/core';
import type { Kind } from './values.js';

/** `same` is a value like the input, and `member` one of its members. */
export type Gives = Kind | 'same' | 'member' | 'unknown';
export type Forms = Partial<Record<Gives, string[]>>;

const words = (list: string): string[] => list.split(' ');
const each = (names: string, form: string): string[] => fill(form, words(names));

export const TESTS = [
  ...each('== != < <= > >=', '<any> § <near>'),
  ...each('== != < <= > >=', '<any> § <any>'),
  ...each('and or', '<test> § <test>'),
  ...['<test> or <test> and <test>', 'not', 'type == <typename>', 'isempty(<stream>)', 'IN(<stream>)'],
  ...['IN(<stream>; <stream>)', 'any(<stream>; <test>)', 'all(<stream>; <test>)', 'contains(<part>)'],
  ...['inside(<whole>)', 'length > <count>'],
];

export const STREAMS = [
  ...['<any>, <any>', '<value>, <value>, <value>', '.[]?', 'empty', '<any>, error, <any>', 'range(<small>)'],
  ...['range(<small>; <small>)', ...each('2 0.5 -1 -3', 'range(<small>; <small>; §)'), 'limit(<small>; <stream>)'],
  ...['skip(<small>; <stream>)', '..', 'recurse', 'recurse(.[]?)', 'recurse(.[]?; <eachtest>)'],
  ...['limit(<count>; repeat(<value>))', '<count> | while(. > 0; . - 1)', '0 | until(. >= <count>; . + 2)'],
];

/** What `path` and the assignments accept, beside the steps into the input itself. */
export const LVALUES = [
  ...['.[]', '.[]?', '..', '.[<small>:<small>]', '.[<small>:]', '.[<small>]', 'getpath(<path>)', 'first', 'last'],
  ...['<lvalue>, <lvalue>', '<lvalue> // <lvalue>', 'first(<lvalue>)', '(<lvalue>)?', 'select(<test>)', 'empty'],
  ...['.[] | select(<eachtest>)', 'if <test> then <lvalue> else <lvalue> end', 'limit(<count>; <lvalue>)'],
  ...['last(<lvalue>)', '.. | scalars'],
];

const ON_ANYTHING: Forms = {
  same: [
    ...words('values nulls booleans numbers strings arrays objects iterables scalars'),
    ...['select(<test>)', 'tojson | fromjson', 'fromstream(tostream)', '. + <near>', 'walk(<each>)'],
  ],
  boolean: TESTS,
  number: ['length', 'nan', 'infinite'],
  string: [
    ...words('type tostring tojson @text @json @html @uri @sh @base64'),
    ...['"a\\(<any>)b"', '"\\(<any>)\\(<any>)"', ...each('@json @html @uri @sh @base64', '§ "<\\(<any>)"')],
    'format(<format>)',
  ],
  array: ['[<any>]', '[<stream>]', '[<stream>]', '[<any>, <any>]'],
  object: [
    '{a: <any>}',
    '{b: <any>, a: <any>}',
    '{(<string>): <any>}',
    '{(<any> | tostring): <any>}',
    '{"k\\(<any>)": 1}',
  ],
  unknown: [
    ...STREAMS,
    ...each('+ - / % //', '<any> § <any>'),
    ...['<any> * <small>', '<any> - <any> - <any>', '<any> + <any> / <any>', '<any> // <any> == <any>', '-<any>'],
    ...['if <test> then <any> else <any> end', 'if <any> then <any> end'],
    'if <test> then <any> elif <test> then <any> else <any> end',
    ...['(<any>)?', 'try <any>', 'try <stream> catch <value>', 'try error catch .', 'try error(<value>) catch .'],
    ...['first(<stream>)', 'last(<stream>)', 'nth(<small>; <stream>)', 'add(<stream>)'],
    ...['<any> as $x | <any $x>', '<stream> as $x | <any> as $y | [$x, $y]', '<any> as $x | {$x}'],
    ...['<any> as [$x, $y] | <any $x $y>', '<any> as {a: $x, b: [$y]} | [$x, $y]', '<any> as {$a, $b} | [$a, $b]'],
    ...['. as [$x] ?// {a: $x} ?// $x | <any $x>', '. as [$x] ?// $y | [$x, $y]'],
    ...['reduce <stream> as $x (<any>; <any $x>)', 'reduce <stream> as $x (<value>; [., $x])'],
    ...['foreach <stream> as $x (<any>; <any $x>)', 'foreach <stream> as $x (<any>; <any $x>; <any $x>)'],
    ...['label $out | <stream>, break $out, <any>', 'label $out | <stream> | if <test> then break $out else . end'],
    ...['def f: <any>; <any f>', 'def g(f): <any f>; g(<any>)', 'def g($x; $y): <any $x $y>; g(<stream>; <stream>)'],
    'def g($n): if $n > 0 then [g($n - 1)] else . end; g(<count>)',
  ],
};

const ON_COLLECTIONS: Forms = {
  same: [
    ...each('= += -= /= %= //=', '<lvalue> § <any>'),
    ...['<lvalue> *= <small>', '<lvalue> |= <each>', '<lvalue> |= <stream>', '<lvalue> |= empty', 'del(<lvalue>)'],
    ...['pick(<lvalue>)', 'setpath(<path>; <any>)', 'delpaths([<path>])', 'delpaths([<path>, <path>])'],
    'map_values(<each>)',
  ],
  member: ['.[]', '.[]?', '.[<key>]', '.[<key>]?', '.[<key>, <key>]', 'add'],
  boolean: ['has(<key>)', '. as $x | <key> | in($x)', 'any', 'all', 'any(<eachtest>)', 'all(<eachtest>)'],
  string: ['join(<string>)'],
  array: [
    ...words('keys keys_unsorted to_entries paths tostream flatten flatten(<small>) map(<each>) path(<lvalue>)'),
    ...['paths(<eachtest>)', 'map(select(<eachtest>))', '. as $x | <count> | truncate_stream($x | tostream)'],
  ],
  object: ['INDEX(<each>)', 'INDEX(.[]; <each>)'],
  unknown: ['getpath(<path>)'],
};

const ON_SEQUENCES: Forms = {
  same: ['.[<small>:<small>]', '.[<small>:]', '.[:<small>]', '.[null:<small>]', 'reverse'],
  number: ['index(<needle>)', 'rindex(<needle>)'],
  array: ['indices(<needle>)'],
};

const ON_ARRAYS: Forms = {
  same: ['sort', 'unique', 'sort_by(<each>)', 'sort_by(<each>, <each>)', 'unique_by(<each>)', '. - <part>'],
  member: words('first last nth(<small>) .[<small>] min max min_by(<each>) max_by(<each>)'),
  number: ['sort | bsearch(<needle>)'],
  string: ['@csv', '@tsv', '@sh', '<codepoints> | implode'],
  array: [
    ...['group_by(<each>)', '.[<needle>]', 'transpose', '<matrix> | transpose', '<matrix> | combinations'],
    ...['.[:3] | combinations(2)', 'JOIN(INDEX(.); tostring)'],
  ],
  object: ['from_entries', '<entries> | from_entries'],
};

const ON_OBJECTS: Forms = {
  same: [
    '. * <object>',
    '. * <whole>',
    '. + <object>',
    'with_entries(.value |= <each>)',
    'with_entries(.key |= <each>)',
  ],
  member: ['.a', '.b?', '."a b"', '.a.b', '.a[]?'],
  object: ['{a, b}', '{"a b", c: .a}'],
};

const ON_STRINGS: Forms = {
  same: [
    ...words('ascii_downcase ascii_upcase trim ltrim rtrim @urid @base64d ltrimstr(<prefix>) rtrimstr(<suffix>)'),
    ...['trimstr(<prefix>)', 'explode | implode', '@base64 | @base64d', '@uri | @urid', '. * <small>'],
    ...each('sub gsub', '§(<regex>; <string>)'),
    ...each('sub gsub', '§(<regex>; <string>; <flags>)'),
    ...each('sub gsub', '§(<regex>; "[\\(.n)]")'),
    ...each('sub gsub', '§(<regex>; <string>, <string>)'),
    ...['splits(<regex>)', 'splits(<regex>; <flags>)', 'scan(<regex>)', 'scan(<regex>; <flags>)'],
  ],
  boolean: ['startswith(<prefix>)', 'endswith(<suffix>)', 'test(<regex>)', 'test(<regex>; <flags>)', 'toboolean'],
  number: ['utf8bytelength', 'tonumber', '<date> | fromdate', '<date> | strptime("%Y-%m-%dT%H:%M:%SZ") | mktime'],
  array: ['explode', 'split(<needle>)', '. / <needle>', 'split(<regex>; <flags>)'],
  object: ['match(<regex>)', 'match(<regex>; <flags>)', 'capture(<regex>)', 'capture(<regex>; <flags>)', '{(.): 1}'],
  unknown: ['fromjson'],
};

const ON_NUMBERS: Forms = {
  number: [
    ...words('floor ceil round trunc rint nearbyint fabs abs sqrt significand logb finites normals tonumber'),
    ...each('+ - / %', '. § <number>'),
    ...each('fmin fmax fmod copysign fdim remainder', '§(.; <number>)'),
    ...['numbers * <number>', 'ldexp(.; <count>)', '<time> | gmtime | mktime'],
  ],
  boolean: words('isnan isinfinite isfinite isnormal'),
  string: ['<time> | todate', '<time> | strftime(<timeformat>)'],
  array: ['frexp', 'modf', '<time> | gmtime'],
};

function flatten(...tables: Forms[]): [form: string, gives: Gives][] {
  const entries = tables.flatMap((table) => Object.entries(table) as [Gives, string[]][]);
  return entries.flatMap(([gives, forms]) => forms.map((form): [string, Gives] => [form, gives]));
}

export const GENERAL_FORMS = flatten(ON_ANYTHING);

export const FORMS_BY_KIND = {
  number: flatten(ON_NUMBERS),
  string: flatten(ON_STRINGS, ON_SEQUENCES),
  array: flatten(ON_ARRAYS, ON_SEQUENCES, ON_COLLECTIONS),
  object: flatten(ON_OBJECTS, ON_COLLECTIONS),
};

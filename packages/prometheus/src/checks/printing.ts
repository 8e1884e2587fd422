// An expression that is printed or given as a tree must still mean what it did.
import { fill, topic } from '@recipkg-tests/core';
import { conversation } from '../driver.js';
import { FLOATS, words } from '../promql/cases.js';
import { parameter } from '../promql/query.js';

const MODIFIERS = [
  'offset -90s',
  'offset 0s',
  '@ 1.5 offset 1d',
  '@ -1',
  '@ 0',
  '@ start()',
  'offset 1ms @ end()',
  'offset (1m + 2)',
];

/** Each gives a vector. */
export const PRINTED = [
  ...[
    '{__name__="a"}',
    '{__name__=~"a|b",c=""}',
    'a{z="1",b!="2",b=~"3"}',
    'a{}',
    '{"a.b","c d"!~"é"}',
    '{"a"}',
    'a{"b"="c"}',
  ],
  ...[String.raw`a{b='"\n\\'}`, 'a{b=~`\\d`}', '{"sum"}', 'a:b{on="c"}', '{__name__="",a="b"}'],
  ...fill('a §', MODIFIERS),
  ...fill('rate(a[§] §)', ['90s', '1h:', '1h:90s'], MODIFIERS),
  ...fill('rate(a[§])', words('1001ms 3600 1.5 7d 8d 365d 25h (1m) 2*(1m+1s) 1m:2*5s')),
  ...fill('sum § (a)', ['by ()', 'without ()', 'by (c, b)', 'without ("a.b", c)', 'BY (by)']),
  ...[
    'sum(a) by (b)',
    'count_values without (b) ("c", a)',
    'quantile(0.50, a)',
    'topk(scalar(a), b)',
    'label_join(a, \'b\', "\\t", `c`)',
  ],
  ...fill(
    'a / § § b',
    ['on ()', 'ignoring ()', 'on (d, "c.c")', 'ignoring (c)'],
    ['', 'group_left ()', 'group_right (e, "f.g")'],
  ),
  ...[
    'a == bool b',
    'a AND ON () b',
    'a or ignoring (c) b unless d',
    'a atan2 b',
    'a </ 1',
    '(a + b) * ((c))',
    'a - (b - c)',
  ],
  ...[
    '-a ^ -b',
    '(-a) ^ 2',
    '- -a',
    '+a',
    '-(1) ^ a',
    '-1 ^ a',
    '(-1) ^ a',
    'rate((a + b)[5m:])',
    'rate((-a)[5m:])',
    'hour()',
  ],
  ...fill(
    'a * §',
    words('1e3 1e21 1e-7 0x10 017 1_000 1.50 -0 Inf -inf nan 1h30m -90s 0.1234567890123456789 123456789012'),
  ),
];

const LONG_NAME = 'a_name_that_is_long_enough_to_need_a_line_of_its_own_before_much_is_added';
const LONG = [
  ...fill(`§(${LONG_NAME}{a="b"} + ${LONG_NAME})`, ['sum by (a) ', 'sum without () ', 'abs', '-', '']),
  `topk(5, label_replace(${LONG_NAME}, "a", "$1", "b", "(.*)-and-more"))`,
  `${LONG_NAME} > bool on (a) group_left (b) ${LONG_NAME} or c`,
  `max_over_time((${LONG_NAME} / ${LONG_NAME})[1h:1m] @ end() offset 5m)`,
  ...[99, 100, 101].map((length) => `abs(${'a'.repeat(length - 5)})`),
  'a # a remark\n+ b',
];

const asked = (path: string, expressions: string[]): string[] =>
  expressions.map((expr) => `GET /${path}?query=${parameter(expr)}`);

export default topic('printing', [
  conversation('format-query-keeps-every-part', FLOATS, () => asked('format_query', [...PRINTED, ...LONG, ''])),
  conversation('parse-query-keeps-every-part', FLOATS, () => asked('parse_query', [...PRINTED, '']), { quirk: true }),
]);

import { fill, topic, type Check } from '@recipkg-tests/core';
import { builtin } from '../builtin.js';
import { cross, examples, FAILS, raw, type Example } from '../cases.js';
import { ASCII_RUNS, quote, STRINGS } from '../pools/strings.js';
import { KINDS, OBJECTS, TYPES } from '../pools/values.js';

const TEXTS = [...STRINGS, ...ASCII_RUNS];
const ROWS = [...fill('[§,1]', [...TEXTS, ...TYPES]), '[]', '[null]', '[1.5,-0,true,false,null,""]'];
const BASE64 = [
  '',
  'YQ==',
  'YQ=',
  'YQ',
  'YWI=',
  'YWI',
  'YWJj',
  'Y',
  'YWJjZ',
  '=',
  'YQ==YQ==',
  'Pz4/Pj4+',
  'Pz4_',
  'YW Jj',
  'YWJj\n',
  '8J+YgA==',
  '/w==',
  'AA==',
  'w6k',
  '!!!!',
  'é',
].map(quote);
const ESCAPED = [
  '',
  '%41',
  '%c3%a9',
  '%C3%A9',
  '%F0%9F%98%80',
  'a+b',
  '%20%2B',
  '%2541',
  '%00',
  'é%20',
  '%',
  '%4',
  '%zz',
  '%C3',
  '%FF',
  '%C3%28',
  '%ED%A0%80',
  '%C0%80',
].map(quote);

function format(name: string, claim: string, inputs: string[], rows: Example[]): Check[] {
  return builtin(name, claim, {
    use: [inputs[2] ?? '""', `@${name}`],
    examples: rows,
    values: () => [
      cross(inputs, `@${name}`),
      cross([...inputs.slice(0, 6), ...KINDS], raw`@${name} "<'&, \(.) \("a b")"`),
    ],
  });
}

export default topic(
  'formats',
  [
    format('text', 'is-tostring', [...TEXTS, ...OBJECTS], [['["s",[1]]', '.[] | @text', '"s"', '"[1]"']]),
    format('json', 'is-tojson', [...TEXTS, ...OBJECTS], [['"s"', raw`@json "v=\(.)"`, raw`"v=\"s\""`]]),
    format(
      'html',
      'escapes-five-characters',
      [...TEXTS, '"&amp;&lt;"', '["<"]'],
      [[raw`"<&>'\"é"`, '@html', '"&lt;&amp;&gt;&apos;&quot;é"']],
    ),
    format('uri', 'leaves-only-unreserved-characters', TEXTS, [
      ['"a-_.~ !*()é/"', '@uri', '"a-_.~%20%21%2A%28%29%C3%A9%2F"'],
    ]),
    format(
      'urid',
      'decodes-percent-escapes',
      [...ESCAPED, ...STRINGS],
      [
        ['"%c3%A9+%2F"', '@urid', '"é+/"'],
        ['"%4"', '@urid', FAILS],
      ],
    ),
    format('csv', 'quotes-strings-and-doubles-quotes', ROWS, [
      [raw`[1,"a\"b",null,true]`, '@csv', raw`"1,\"a\"\"b\",,true"`],
      ['[[1]]', '@csv', FAILS],
    ]),
    format('tsv', 'escapes-tabs-newlines-and-backslashes', ROWS, [
      [raw`["a\tb\r\n\\",null,2]`, '@tsv', raw`"a\\tb\\r\\n\\\\\t\t2"`],
      ['[{}]', '@tsv', FAILS],
    ]),
    format(
      'sh',
      'single-quotes-strings-only',
      [...TEXTS, ...ROWS],
      [
        [`["it's",3,null,""]`, '@sh', raw`"'it'\\''s' 3 null ''"`],
        ['{}', '@sh', FAILS],
      ],
    ),
    format(
      'base64',
      'encodes-utf-8-with-padding',
      [...TEXTS, '"???>>>"', quote('x'.repeat(70))],
      [['["é","abc","a"]', '.[] | @base64', '"w6k="', '"YWJj"', '"YQ=="']],
    ),
    format('base64d', 'does-not-need-padding', BASE64, [
      ['["w6k=","w6k"]', '.[] | @base64d', '"é"', '"é"'],
      ['"*"', '@base64d', FAILS],
    ]),
    builtin('format', 'takes-the-name-as-a-value', {
      use: ['"<"', 'format(§)', '"html"'],
      examples: [
        ['[1,"x"]', 'format("tsv", "json")', raw`"1\tx"`, raw`"[1,\"x\"]"`],
        ['1', 'format("yaml")', FAILS],
      ],
      values: () => {
        const names = [
          'text',
          'json',
          'html',
          'uri',
          'urid',
          'csv',
          'tsv',
          'sh',
          'base64',
          'base64d',
          'base32',
          'base32d',
          'HTML',
          '@csv',
        ].map(quote);
        return [
          cross(
            [
              ...KINDS,
              ...STRINGS.slice(7, 26),
              ...fill('[§,null,false,1.5]', STRINGS.slice(11, 16)),
              ...ASCII_RUNS.slice(4, 8),
              '"YQ"',
              '"%2b+"',
            ],
            fill('format(§)', names),
          ),
        ];
      },
    }),
    examples('an-unknown-format-fails-when-it-runs', [
      ['1', '2, @nope', '2', FAILS],
      ['1', '@nope "plain"', '"plain"'],
    ]),
  ].flat(),
);

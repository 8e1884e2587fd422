import { fill, topic, type Check, type FastCheck } from '@recipkg-tests/core';
import { builtin, drawn, oneOf } from '../builtin.js';
import { cross, examples, FAILS, filters, QUIRK, raw, type Cases, type Example } from '../cases.js';
import type { FilterCase } from '../filter-dialect.js';
import { anyString } from '../pools/arbitraries.js';
import { quote } from '../pools/strings.js';

/** Subjects, each with patterns that match in it. No pattern here can match the empty string beside a wide character. */
const SEARCHES: [subject: string, patterns: string[]][] = [
  [
    'abcabc',
    [
      'b',
      'x',
      '^a',
      'c$',
      'a(b)(c)',
      'a|ab',
      '(?<p>a)(?<q>x)?',
      '(a)|(b)',
      'b*',
      '',
      '.+?c',
      '(?=c)',
      '(?<=a)b',
      '(?<!a)b',
      '(abc)\\1',
      '((a)(b))+',
      'a(?<e>)b',
      '$',
      '^',
    ],
  ],
  ['aaaa', ['aa', 'a{2,3}', 'a*', 'a*?', '(a)*', 'a++a', '(?>a+)', '^a']],
  ['Ab aB', ['ab', '[a-z]', '(?i)AB', 'a b', '\\bb', '\\b', '(?<z>A)(?<a>b)', '\\s+', '[[:upper:]]']],
  ['k1=v22, k3=', ['(?<key>\\w+)=(?<value>\\w*)', '\\d+', ', *', '[=,]', '(\\d)(\\d)?', '(?<n>\\d)\\k<n>', '[^\\d]+']],
  ['a\nb\n', ['a.b', '^b', 'a$', 'b$', '\\n', '.', '\\Aa', 'b\\z', 'b\\Z']],
  ['éa😀bÉ', ['a', 'b', '.', 'é', '😀', '(?<w>\\w)(?<r>\\W)', '\\p{Lu}', '\\p{L}+', '(😀)(b)', '[^a-z]', '\\x{1F600}']],
  ['a.b$1\\', ['.', '\\.', '\\$1', '[\\\\]']],
  ['a\0b', ['b', '\\x00', '.']],
  ['', ['', 'a', 'a*', '^$', '(?<e>a)?']],
];
const FLAGS = ['null', '""', '"g"', '"i"', '"gi"', '"x"', '"n"', '"gn"', '"l"', '"ig"', '"gg"', '"q"', '"G"'];
const FLAG_PROBES: [string, string][] = [
  ['aAb ab', 'a b'],
  ['aAb ab', 'a'],
  ['baab', 'a*'],
  ['ab abb', 'a|ab+'],
  ['éÉ', 'É'],
  ['ab', 'a # one\n b'],
];
const BAD_PATTERNS = ['(', ')', '[a', '*a', 'a{2,1}x(', '(?<n', '\\', '(?<1>a)', '\\9', '[b-a]'];
const REPLACEMENTS = [
  '"-"',
  '""',
  raw`"$0 \\0 & $1"`,
  raw`"<\(.)>"`,
  '("1", "2")',
  'empty',
  '1',
  'null',
  '(.p // .key // "none")',
  '("1", error("x"))',
];

const put = (template: string, pattern: string, flags = 'null'): string =>
  fill(template.replace('¶', '§'), [quote(pattern)], ...(template.includes('¶') ? [[flags]] : [])).join('');

function searches(template: string, flags?: string): FilterCase[] {
  return SEARCHES.flatMap(([subject, patterns]) =>
    patterns.map((pattern): FilterCase => [quote(subject), put(template, pattern, flags)]),
  );
}

function randomSearches(template: string): Cases {
  const atom = ['a', 'b', 'A', '.', '[ab]', '\\w', '\\s', 'é', '(a|b)', '(?<x>.)', '(?<y>b)?,'];
  const pattern = (fc: typeof FastCheck): FastCheck.Arbitrary<string> =>
    fc
      .array(fc.tuple(fc.constantFrom(...atom), fc.constantFrom('', '', '+', '{1,2}')), { minLength: 1, maxLength: 2 })
      .map((parts) => quote(parts.flat().join('')));
  return drawn(80, anyString, template.replace('¶', '§'), pattern, oneOf(['null', '"g"', '"i"', '"gi"']));
}

/** `§` stands for the pattern, and `¶` for the flags. */
function regexBuiltin(name: string, claim: string, template: string, rows: Example[]): Check[] {
  const hasFlags = template.includes('¶');
  const call = template.replace('"X"', '§').replace('¶', '§');
  const args = ['"(b)"', ...(template.includes('"X"') ? ['"X"'] : []), ...(hasFlags ? ['"g"'] : [])];
  return builtin(name, claim, {
    use: ['"abab"', call, ...args],
    examples: rows,
    values: () => [
      searches(template, '"g"'),
      BAD_PATTERNS.map((pattern): FilterCase => ['"a"', put(template, pattern)]),
      hasFlags
        ? FLAG_PROBES.flatMap(([subject, pattern]) =>
            FLAGS.map((flags): FilterCase => [quote(subject), put(template, pattern, flags)]),
          )
        : [],
      hasFlags ? randomSearches(template) : [],
    ],
  });
}

const replacing = (name: string): Check =>
  filters(`${name}-agrees-on-replacements`, () => [
    cross(
      ['"abcabc"', '"k=v, j="', '"é😀a"', '"none"'],
      fill(`${name}(§; §)`, ['"(?<p>a)(?<q>x)?"', raw`"(?<key>\\w)=(\\w)?"`], REPLACEMENTS),
    ),
  ]);

export default topic(
  'regex',
  [
    regexBuiltin('test-1', 'says-whether-the-pattern-occurs', 'test(§)', [
      ['"Grüße 42"', raw`test("\\d{2}$", "^ü", "\\p{Lu}(?=r)")`, 'true', 'false', 'true'],
      ['"ABC"', 'test(["abc", "i"]), test(["abc"])', 'true', 'false'],
      ['"a"', 'test("(")', FAILS],
    ]),
    regexBuiltin('test-2', 'applies-flags', 'test(§; ¶)', [
      ['"AB"', 'test("a b"; "ix", "i", null)', 'true', 'false', 'false'],
      ['"b"', 'test("a*"; "n")', 'false'],
      ['"a"', 'test("a"; "z")', FAILS],
    ]),
    regexBuiltin('match-1', 'reports-offsets-in-code-points', 'match(§)', [
      [
        '"😀é-x"',
        'match("-(?<t>x)")',
        '{"offset":2,"length":2,"string":"-x","captures":[{"offset":3,"length":1,"string":"x","name":"t"}]}',
      ],
      ['"b"', 'match("(a)?b").captures[0] | [.offset, .length, .string, .name]', '[-1,0,null,null]'],
      ['"aXa"', 'match(["a", "g"]).offset', '0', '2'],
    ]),
    regexBuiltin('match-2', 'finds-every-match-with-g', 'match(§; ¶)', [
      ['"ab"', '[match("a*"; "g") | [.offset, .length]]', '[[0,1],[1,0],[2,0]]'],
      ['"ab"', '[match("x"; "g")]', '[]'],
    ]),
    regexBuiltin('capture-1', 'collects-named-groups', 'capture(§)', [
      ['"v7"', raw`capture("(?<p>v)(\\d)(?<rc>-rc)?")`, '{"p":"v","rc":null}'],
      ['"a"', '[capture("(?<x>b)")]', '[]'],
    ]),
    regexBuiltin('capture-2', 'gives-an-object-for-each-match', 'capture(§; ¶)', [
      ['"aB"', 'capture("(?<c>[a-z])"; "gi")', '{"c":"a"}', '{"c":"B"}'],
    ]),
    regexBuiltin('scan-1', 'gives-strings-or-arrays-of-groups', 'scan(§)', [
      ['"a1b"', raw`scan("[ab]"), scan("([ab])(\\d)?")`, '"a"', '"b"', '["a","1"]', '["b",null]'],
      ['"a"', 'scan(["a", "i"])', FAILS],
    ]),
    regexBuiltin('scan-2', 'is-global-whatever-its-flags', 'scan(§; ¶)', [
      ['"qQ"', '[scan("q"; "i")], [scan("q"; null)]', '["q","Q"]', '["q"]'],
    ]),
    regexBuiltin('split-2', 'keeps-empty-pieces-at-the-edges', 'split(§; ¶)', [
      ['"1a22b3"', raw`split("\\d+"; null)`, '["","a","b",""]'],
      ['"ab"', 'split(""; null)', '["","a","b",""]'],
    ]),
    regexBuiltin('splits-1', 'streams-the-pieces', 'splits(§)', [
      ['"a; b;c"', 'splits("; *")', '"a"', '"b"', '"c"'],
      ['""', 'splits(",")', '""'],
    ]),
    regexBuiltin('splits-2', 'applies-flags', 'splits(§; ¶)', [['"1x2X3"', '[splits("x"; "i")]', '["1","2","3"]']]),
    regexBuiltin('sub-2', 'replaces-the-first-match', 'sub(§; "X")', [
      ['"k=v k=w"', raw`sub("(?<k>\\w)=(?<v>\\w)"; "\(.v)=\("[\(.k)]")")`, '"v=[k] k=w"'],
      ['"abc"', 'sub("x"; error("never run"))', '"abc"'],
    ]),
    regexBuiltin('sub-3', 'applies-flags', 'sub(§; "X"; ¶)', [['"aAa"', 'sub("A"; "-"; "i", "gi")', '"-Aa"', '"---"']]),
    regexBuiltin('gsub-2', 'replaces-every-match', 'gsub(§; "X")', [
      ['"a-a"', 'gsub("a"; "1", "2")', '"1-1"', '"2-2"'],
      ['"ab"', 'gsub(""; ".")', '".a.b."'],
      ['"aa"', 'gsub("^a"; "b")', '"ba"'],
    ]),
    regexBuiltin('gsub-3', 'applies-flags', 'gsub(§; "X"; ¶)', [['"aAb"', 'gsub("a"; ""; "i")', '"b"']]),
    replacing('sub'),
    replacing('gsub'),
    examples(
      'flags-m-and-p-let-a-dot-match-a-newline-and-s-does-not',
      [
        [raw`"a\nb"`, 'test("a.b"; "m", "p", "s", null)', 'true', 'true', 'false', 'false'],
        [raw`"a\nb"`, 'test("^b"; "m", "s", null)', 'false', 'false', 'false'],
      ],
      QUIRK,
    ),
    examples(
      'empty-matches-step-by-byte',
      [
        ['"éa"', 'gsub(""; "-")', '"-é--a-"'],
        ['"aβc"', '[match("(?=.)"; "g").offset]', '[0,1,2,2]'],
      ],
      QUIRK,
    ),
    filters(
      'pattern-and-flag-streams-combine-in-a-fixed-order',
      () => [
        cross(
          ['"aAb"'],
          fill('[§("a", "b"; null, "gi")]', ['test', 'match', 'capture', 'scan', 'split', 'splits']),
          '[sub("a", "b"; "1", "2"; null, "gi")]',
        ),
      ],
      QUIRK,
    ),
  ].flat(),
);

import { cross, filters, raw } from '../../cases.js';

const TEXT = raw`"Båt 12, bay 7\nBAY"`;
/** The recipe names the fields of a match, and not their order. */
const FIELDS = '[.offset, .length, .string, (.captures[] | [.offset, .length, .string, .name])]';

export default [
  filters('affixes-and-ascii-case-leave-the-rest', () => [
    cross(
      ['"ababXÉéab"', '"ab"', '"ba"', '""'],
      ['startswith', 'endswith', 'ltrimstr', 'rtrimstr', 'trimstr'].map((name) => `${name}("ab")`),
      ['ascii_downcase', 'ascii_upcase'],
    ),
    cross(['7'], 'startswith("7")', 'endswith("7")', 'ascii_upcase'),
  ]),
  filters('split-and-join-use-a-literal-separator', () => [
    cross(['".a..é🌊."', '""'], 'split(".")', 'split("")'),
    cross(['["a",null,7,true]', '{"y":"a","x":"b"}', '[]', '["a",[1]]', '[{}]'], 'join("--")'),
  ]),
  filters('values-convert-to-and-from-json-text', () => [
    cross(['null', 'true', '-2.5', raw`"a\"é"`, '[1, "b"]', '{"k": [null]}'], 'type', 'tostring', 'tojson'),
    cross([raw`"{\"k\": [1, \"é\"]}"`, '"7"', '""', '"[1"', '"1 2"', '7'], 'fromjson'),
  ]),
  filters('strings-convert-to-and-from-code-points', () => [
    cross([raw`"aé€🌊\u0000e\u0301"`, '""', '7'], 'utf8bytelength', 'explode'),
    cross(['[97,233,127754,0]', '[98.9]', '[55296]', '[1114112]', '["a"]', '"a"'], 'implode'),
  ]),
  filters('test-takes-flags-and-perl-syntax', () => [
    cross(
      [TEXT],
      ['"b.t"', '"b.t"; "i"', '"b a y"; "x"', '"7.B"', '"7.B"; "p"', '"bay"; "gsl"', '"q*"; "n"'].map(
        (r) => `test(${r})`,
      ),
      ['test(["b.t", "i"])', 'test("(?<n>bay)(?= 7)")', 'test("bay", "sea")', 'test("(")', 'test("a"; "q")', 'test(7)'],
    ),
    cross(['7'], 'test("7")'),
  ]),
  filters('match-counts-code-points-and-lists-captures', () => [
    cross(
      [TEXT],
      ['"[0-9]+"', '"[0-9]+"; "g"', '["bay", "gi"]', '"(?<word>t) (1)(x)?"', '"sea"', '"("', '7'].map(
        (regex) => `match(${regex}) | ${FIELDS}`,
      ),
    ),
    cross(['"åxy"'], '[match("(?=.)"; "g") | .offset]'),
  ]),
  filters('capture-and-scan-give-groups', () => [
    cross(
      [TEXT],
      ['capture("(?<n>[0-9]+)(,)(?<z>z)?") | [.n, .z, keys]', 'capture("(?<n>[0-9]+)"; "g")', 'capture("(?<n>sea)")'],
      ['capture(["(?<n>b.t)", "i"])', 'scan("[0-9]+")', 'scan("([0-9])([0-9])?")', 'scan("bay"; "i")'],
      ['scan("bay"; null)', 'scan(["bay", "i"])'],
    ),
  ]),
  filters('regex-split-keeps-empty-pieces', () => [
    cross(
      ['"xaXXbx"', '"é.ü"'],
      ['split("x"; null)', 'split("x+"; "i")', 'split("(x)"; "")', 'split(".")', 'splits("x")', 'splits("x"; "i")'],
      ['split("("; null)', 'splits("x"; "q")'],
    ),
  ]),
  filters('sub-and-gsub-see-named-captures', () => [
    cross(
      [TEXT],
      ['sub("[0-9]"; "#")', 'sub("[0-9]"; "#"; "g")', 'gsub("bay"; "é"; "i")', raw`gsub("(?<n>[0-9]+)"; "<\(.n)>")`],
      [raw`gsub("(?<n>7)|1"; "\(.n // "-")")`, 'gsub("[0-9]"; "p", "q")', 'gsub("[0-9]"; empty)', 'sub("1"; null)'],
      ['sub("sea"; error("x"))', 'sub("1"; 5)', 'gsub("("; "")'],
    ),
  ]),
];

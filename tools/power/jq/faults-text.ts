import type { Fault } from './faults.js';

/** Strings, regular expressions and formats. */
export const textFaults: Fault[] = [
  {
    id: 'length-counts-utf16-units',
    kind: 'builtin',
    mistake: 'length counts an astral character as two.',
    prelude: `def _up: length;
      def length:
        (if type == "string" then _up + (explode | map(select(. > 65535)) | _up) else _up end) as $result
        | $result;`,
    witness: { args: ['-c', 'length'], stdin: '"a😀"' },
  },
  {
    id: 'downcase-touches-latin1',
    kind: 'builtin',
    mistake: 'ascii_downcase also lowers accented Latin capitals.',
    prelude: `def _up: ascii_downcase;
      def ascii_downcase: _up | explode | map(if . >= 192 and . <= 222 and . != 215 then . + 32 end) | implode;`,
    witness: { args: ['-c', 'ascii_downcase'], stdin: '"ÉA"' },
  },
  {
    id: 'rtrimstr-empty-suffix',
    kind: 'builtin',
    mistake: 'rtrimstr with an empty suffix slices up to minus zero and loses the whole string.',
    prelude: `def _up(s): rtrimstr(s);
      def rtrimstr($s): if $s == "" and type == "string" then .[:0] else _up($s) end;`,
    witness: { args: ['-c', 'rtrimstr("")'], stdin: '"abc"' },
  },
  {
    id: 'ltrimstr-repeats',
    kind: 'builtin',
    mistake: 'ltrimstr keeps stripping while the prefix repeats.',
    prelude: `def _up(s): ltrimstr(s);
      def ltrimstr($s): _up($s) | if $s != "" and startswith($s) then ltrimstr($s) end;`,
    witness: { args: ['-c', 'ltrimstr("ab")'], stdin: '"ababc"' },
  },
  {
    id: 'trim-misses-next-line',
    kind: 'builtin',
    mistake: 'trim does not count U+0085 as white space.',
    prelude: `def _up: trim;
      def trim:
        (if type == "string" and (explode | any(. == 133)) then
           explode
           | [to_entries[] | select(.value == 133 or ([.value] | implode | _up) != "").key] as $kept
           | .[$kept[0]:$kept[-1] + 1] | implode
         else _up end) as $result
        | $result;`,
    witness: { args: ['-c', 'trim'], stdin: '"\\u0085a "' },
  },
  {
    id: 'split-empty-input',
    kind: 'builtin',
    mistake: 'split/1 of an empty string gives one empty piece.',
    prelude: `def _up(s): split(s);
      def split($s): if . == "" and $s != "" then _up($s) + [""] else _up($s) end;`,
    witness: { args: ['-c', 'split(",")'], stdin: '""' },
  },
  {
    id: 'join-false-as-null',
    kind: 'builtin',
    mistake: 'join renders false as nothing, like null.',
    prelude: `def _up(s): join(s);
      def join(s): if type == "array" and any(. == false) then map(if . == false then null end) end | _up(s);`,
    witness: { args: ['-c', 'join("-")'], stdin: '[1,false,true]' },
  },
  {
    id: 'indices-skips-overlaps',
    kind: 'builtin',
    mistake: 'indices on a string resumes after each match and so misses overlapping ones.',
    prelude: `def _up(s): indices(s);
      def indices($s):
        if type == "string" and ($s | type) == "string" then
          (reduce _up($s)[] as $i ([]; if . == [] or $i >= .[-1] + ($s | length) then . + [$i] end)) as $result | $result
        else _up($s) end;`,
    witness: { args: ['-c', 'indices("aa")'], stdin: '"aaaa"' },
  },
  {
    id: 'rindex-counts-bytes',
    kind: 'builtin',
    mistake: 'rindex on a string gives a byte offset.',
    prelude: `def _up(s): rindex(s);
      def rindex($s): . as $in | _up($s) | if ($in | type) == "string" and type == "number" then . as $i | ($in[:$i] | utf8bytelength) as $bytes | $bytes end;`,
    witness: { args: ['-c', 'rindex("a")'], stdin: '"aéa"' },
  },
  {
    id: 'implode-rejects-surrogates',
    kind: 'builtin',
    mistake: 'implode fails on a surrogate code point instead of substituting U+FFFD.',
    prelude: `def _up: implode;
      def implode: _up as $text | if any(. >= 55296 and . < 57344) then error("Invalid codepoint") else $text end;`,
    witness: { args: ['-c', 'implode'], stdin: '[55357]' },
  },
  {
    id: 'tonumber-allows-padding',
    kind: 'builtin',
    mistake: 'tonumber accepts white space around the digits.',
    prelude: `def _up: tonumber;
      def tonumber: . as $in | if type == "string" then try (trim | _up) catch ($in | _up) else _up end;`,
    witness: { args: ['-c', 'tonumber'], stdin: '" 12 "' },
  },
  {
    id: 'match-unmatched-group-empty',
    kind: 'builtin',
    mistake: 'match gives a group that took no part an empty string instead of null.',
    prelude: `def _up(r): match(r);
      def _up(r; f): match(r; f);
      def _fill: .captures[].string |= (. // "");
      def match(r): _up(r) | _fill;
      def match(r; f): _up(r; f) | _fill;`,
    witness: { args: ['-c', 'match("(x)?a").captures'], stdin: '"a"' },
  },
  {
    id: 'capture-omits-unmatched',
    kind: 'builtin',
    mistake: 'capture leaves out named groups that took no part.',
    prelude: `def _up(r): capture(r);
      def _up(r; f): capture(r; f);
      def capture(r): _up(r) | del(.[] | nulls);
      def capture(r; f): _up(r; f) | del(.[] | nulls);`,
    witness: { args: ['-c', 'capture("(?<a>x)?(?<b>y)")'], stdin: '"y"' },
  },
  {
    id: 'gsub-first-replacement-only',
    kind: 'builtin',
    mistake: 'gsub uses only the first output of the replacement.',
    prelude: `def _up(r; s): gsub(r; s);
      def _up(r; s; f): gsub(r; s; f);
      def gsub(r; s): _up(r; first(s));
      def gsub(r; s; f): _up(r; first(s); f);`,
    witness: { args: ['-c', '[gsub("a"; "x", "y")]'], stdin: '"aba"' },
  },
  {
    id: 'sub-ignores-global-flag',
    kind: 'builtin',
    mistake: 'sub replaces once even when given the g flag.',
    prelude: `def _up(r; s; f): sub(r; s; f);
      def sub($r; s; $f): _up($r; s; $f | if type == "string" then explode - [103] | implode end);`,
    witness: { args: ['-c', 'sub("a"; "x"; "g")'], stdin: '"aba"' },
  },
  {
    id: 'scan-unwraps-single-group',
    kind: 'builtin',
    mistake: 'scan yields a bare string when the pattern has exactly one group.',
    prelude: `def _up(r): scan(r);
      def _up(r; f): scan(r; f);
      def _bare: if type == "array" and length == 1 then .[0] end;
      def scan(r): _up(r) | _bare;
      def scan(r; f): _up(r; f) | _bare;`,
    witness: { args: ['-c', '[scan("(a)b")]'], stdin: '"abab"' },
  },
  {
    id: 'splits-drops-trailing-empty',
    kind: 'builtin',
    mistake: 'splits omits the empty piece after a final separator.',
    prelude: `def _up(r; f): splits(r; f);
      def splits($r; $f):
        [_up($r; $f)] as $pieces
        | if ($pieces | length > 1 and .[-1] == "") then limit(($pieces | length) - 1; _up($r; $f)) else _up($r; $f) end;
      def splits($r): splits($r; null);`,
    witness: { args: ['-c', '[splits(", *")]'], stdin: '"a, b,"' },
  },
  {
    id: 'test-s-flag-is-dotall',
    kind: 'builtin',
    mistake: 'test takes the s flag to mean that a dot matches a newline.',
    prelude: `def _up(r; f): test(r; f);
      def test(r; f): _up(r; f | if type == "string" and contains("s") then . + "p" end);`,
    witness: { args: ['-c', 'test("a.b"; "s")'], stdin: '"a\\nb"' },
  },
  {
    id: 'uri-spares-marks',
    kind: 'builtin',
    mistake: "@uri leaves ! * ' ( and ) unescaped.",
    prelude: `def _up(f): format(f);
      def format($f):
        (_up($f) | if $f == "uri" then reduce ("!", "*", "'", "(", ")") as $c (.; split($c | _up("uri")) | join($c)) end) as $result
        | $result;`,
    witness: { args: ['-c', '@uri'], stdin: '"a(b)!"' },
  },
  {
    id: 'urid-plus-is-space',
    kind: 'builtin',
    mistake: '@urid decodes a plus sign as a space.',
    prelude: `def _up(f): format(f);
      def format($f):
        (if $f == "urid" and type == "string" then _up($f) as $_ | split("+") | join(" ") end | _up($f)) as $result
        | $result;`,
    witness: { args: ['-c', '@urid'], stdin: '"a+b"' },
  },
  {
    id: 'tsv-keeps-carriage-return',
    kind: 'builtin',
    mistake: '@tsv does not escape a carriage return.',
    prelude: `def _up(f): format(f);
      def format($f):
        (_up($f) | if $f == "tsv" then split("\\\\\\\\") | map(split("\\\\r") | join("\\r")) | join("\\\\\\\\") end) as $result
        | $result;`,
    witness: { args: ['-c', '@tsv'], stdin: '["a\\rb"]' },
  },
  {
    id: 'csv-empty-string-unquoted',
    kind: 'builtin',
    mistake: '@csv writes an empty string without quotes, like null.',
    prelude: `def _up(f): format(f);
      def format($f):
        (if $f == "csv" and type == "array" then map(if . == "" then null end) end | _up($f)) as $result
        | $result;`,
    witness: { args: ['-c', '@csv'], stdin: '["",1]' },
  },
  {
    id: 'sh-empty-array-quoted',
    kind: 'builtin',
    mistake: '@sh renders an empty array as one empty quoted word.',
    prelude: `def _up(f): format(f);
      def format($f): if $f == "sh" and . == [] then "" end | _up($f);`,
    witness: { args: ['-c', '@sh'], stdin: '[]' },
  },
  {
    id: 'base64d-needs-padding',
    kind: 'builtin',
    mistake: '@base64d rejects input whose padding was left off.',
    prelude: `def _up(f): format(f);
      def format($f):
        _up($f) as $out
        | if $f == "base64d" and type == "string" and length % 4 != 0 and (contains("=") | not)
          then error("string (\\(tojson)) is not valid base64 data") else $out end;`,
    witness: { args: ['-c', '@base64d'], stdin: '"YQ"' },
  },
];

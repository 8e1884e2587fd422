import type { Fault } from './faults.js';

/** Paths, collections and streams. */
export const structureFaults: Fault[] = [
  {
    id: 'getpath-negative-index',
    kind: 'builtin',
    mistake: 'getpath finds nothing at a negative array index.',
    prelude: `def _up(p): getpath(p);
      def getpath($p): _up($p) | if . != null and any($p[]; type == "number" and . < 0) then null end;`,
    witness: { args: ['-c', 'getpath(["a", -1])'], stdin: '{"a":[1,2]}' },
  },
  {
    id: 'setpath-overwrites-false',
    kind: 'builtin',
    mistake: 'setpath treats false on the way as a missing container.',
    prelude: `def _up(p; v): setpath(p; v);
      def setpath(p; v):
        (v as $v | p as $p
         | reduce ($p | arrays | .[:range(length)]) as $prefix (.; if (try getpath($prefix) catch null) == false then _up($prefix; null) end)
         | _up($p; $v)) as $result
        | $result;`,
    witness: { args: ['-c', 'setpath(["a", "b"]; 1)'], stdin: '{"a":false}' },
  },
  {
    id: 'delpaths-repeats-duplicates',
    kind: 'builtin',
    mistake: 'delpaths deletes twice when the same array element is listed twice.',
    prelude: `def _up(p): delpaths(p);
      def delpaths($ps):
        (_up($ps) | reduce ($ps | group_by(.)[] | .[1:][] | select(.[-1] | type == "number")) as $p (.; _up([$p]))) as $result
        | $result;`,
    witness: { args: ['-c', 'delpaths([[0], [0]])'], stdin: '[1,2,3]' },
  },
  {
    id: 'del-assumes-ascending',
    kind: 'builtin',
    mistake: 'del removes sibling array elements last to first, assuming that they were named in ascending order.',
    prelude: `def del(f):
        ([path(f)] as $ps
         | if all($ps[]; .[:-1] == $ps[0][:-1] and (.[-1] | type == "number" and . >= 0)) and ($ps | unique | length) == ($ps | length)
           then reduce ($ps | reverse[]) as $p (.; delpaths([$p])) else delpaths($ps) end) as $result
        | $result;`,
    witness: { args: ['-c', 'del(.[2, 0])'], stdin: '[1,2,3,4]' },
  },
  {
    id: 'paths-sorts-keys',
    kind: 'builtin',
    mistake: 'paths visits object keys in sorted order rather than insertion order.',
    prelude: `def _up: paths;
      def paths: ([_up] | sort[]) as $result | $result;`,
    witness: { args: ['-c', '[paths]'], stdin: '{"b":1,"a":2}' },
  },
  {
    id: 'paths-filter-includes-scalar-root',
    kind: 'builtin',
    mistake: 'paths/1 yields the empty path when a scalar input passes the filter.',
    prelude: `def _up(f): paths(f);
      def paths(f): if type == "array" or type == "object" then _up(f) else select(f) | [] end;`,
    witness: { args: ['-c', '[paths(type == "number")]'], stdin: '1' },
  },
  {
    id: 'pick-skips-null',
    kind: 'builtin',
    mistake: 'pick leaves out paths whose value is null or missing.',
    prelude: `def _up(f): pick(f);
      def pick(f): _up(f | values);`,
    witness: { args: ['-c', 'pick(.a, .z)'], stdin: '{"a":1}' },
  },
  {
    id: 'recurse-tests-root',
    kind: 'builtin',
    mistake: 'recurse/2 applies its condition to the input as well.',
    prelude: `def _up(f; c): recurse(f; c);
      def recurse(f; c): if any(c; .) then _up(f; c) else empty end;`,
    witness: { args: ['-c', '[recurse(. + 1; . < 3)]'], stdin: '5' },
  },
  {
    id: 'from-entries-loses-false',
    kind: 'builtin',
    mistake: 'from_entries turns a false value into null.',
    prelude: `def _up: from_entries;
      def from_entries: _up | map_values(. // null);`,
    witness: { args: ['-c', 'from_entries'], stdin: '[{"key":"a","value":false}]' },
  },
  {
    id: 'has-negative-index',
    kind: 'builtin',
    mistake: 'has accepts a negative index that counts from the end of an array.',
    prelude: `def _up(k): has(k);
      def has($k): if type == "array" and ($k | type) == "number" and $k <= -1 then _up($k + length) else _up($k) end;`,
    witness: { args: ['-c', 'has(-1)'], stdin: '[1]' },
  },
  {
    id: 'sort-by-breaks-ties-by-value',
    kind: 'builtin',
    mistake: 'sort_by orders tied elements by their own value instead of keeping their order.',
    prelude: `def _up(f): sort_by(f);
      def sort_by(f): if type == "array" then _up([f], .) else _up(f) end;`,
    witness: { args: ['-c', 'sort_by(.k)'], stdin: '[{"k":1,"v":2},{"k":1,"v":1}]' },
  },
  {
    id: 'group-by-first-key-only',
    kind: 'builtin',
    mistake: 'group_by uses only the first output of its key filter.',
    prelude: `def _up(f): group_by(f);
      def group_by(f): if type == "array" then _up([f][:1][]) else _up(f) end;`,
    witness: { args: ['-c', 'group_by(.[0], .[1])'], stdin: '[[1,1],[1,2]]' },
  },
  {
    id: 'unique-by-keeps-last',
    kind: 'builtin',
    mistake: 'unique_by keeps the last of the elements that share a key.',
    prelude: `def _up(f): unique_by(f);
      def unique_by(f):
        (if type == "array" then group_by(f) | map(.[-1]) else _up(f) end) as $result
        | $result;`,
    witness: { args: ['-c', 'unique_by(length)'], stdin: '["a","b"]' },
  },
  {
    id: 'max-by-first-tie',
    kind: 'builtin',
    mistake: 'max_by picks the first of several maxima.',
    prelude: `def _up(f): max_by(f);
      def max_by(f):
        (if type == "array" then map([[f], .]) | reverse | _up(.[0])[1] else _up(f) end) as $result
        | $result;`,
    witness: { args: ['-c', 'max_by(length)'], stdin: '["a","b"]' },
  },
  {
    id: 'min-skips-null',
    kind: 'builtin',
    mistake: 'min uses null to mean that nothing was seen yet, so a null element is forgotten.',
    prelude: `def _up: min;
      def min:
        (if type == "array" then map(values) end | _up) as $result
        | $result;`,
    witness: { args: ['-c', 'min'], stdin: '[null,1]' },
  },
  {
    id: 'sort-utf16-order',
    kind: 'builtin',
    mistake: 'sort compares strings by UTF-16 code unit.',
    prelude: `def _up: sort;
      def sort:
        (if type == "array" and all(type == "string")
         then sort_by(explode | map(if . >= 57344 and . < 65536 then . + 2000000 end)) else _up end) as $result
        | $result;`,
    witness: { args: ['-c', 'sort'], stdin: '["😀","\\uff21"]' },
  },
  {
    id: 'keys-unsorted-integers-first',
    kind: 'builtin',
    mistake: 'keys_unsorted lists integer-like keys first, in numeric order.',
    prelude: `def _up: keys_unsorted;
      def keys_unsorted:
        (if type == "object" then _up | sort_by(if test("\\\\A(0|[1-9][0-9]{0,8})\\\\z") then tonumber else infinite end) else _up end) as $result
        | $result;`,
    witness: { args: ['-c', 'keys_unsorted'], stdin: '{"b":1,"2":1,"1":1}' },
  },
  {
    id: 'flatten-zero-is-unlimited',
    kind: 'builtin',
    mistake: 'flatten takes a depth of zero to mean no limit.',
    prelude: `def _up(d): flatten(d);
      def flatten($d): if $d == 0 then flatten else _up($d) end;`,
    witness: { args: ['-c', 'flatten(0)'], stdin: '[1,[2]]' },
  },
  {
    id: 'transpose-width-of-first-row',
    kind: 'builtin',
    mistake: 'transpose takes its width from the first row.',
    prelude: `def _up: transpose;
      def transpose:
        (if type == "array" then (.[0] | length) as $width | _up[:$width] else _up end) as $result
        | $result;`,
    witness: { args: ['-c', 'transpose'], stdin: '[[1],[2,3]]' },
  },
  {
    id: 'combinations-of-nothing',
    kind: 'builtin',
    mistake: 'combinations of an empty array yields nothing instead of one empty combination.',
    prelude: `def _up: combinations;
      def combinations: if . == [] then empty else _up end;`,
    witness: { args: ['-c', '[combinations]'], stdin: '[]' },
  },
  {
    id: 'contains-stops-at-nul',
    kind: 'builtin',
    mistake: 'contains compares strings only up to their first NUL.',
    prelude: `def _up(x): contains(x);
      def _cut: split("\\u0000")[0] // "";
      def contains($x):
        (if type == "string" and ($x | type) == "string" then _cut | _up($x | _cut) else _up($x) end) as $result
        | $result;`,
    witness: { args: ['-c', 'contains("b")'], stdin: '"a\\u0000b"' },
  },
  {
    id: 'tostream-skips-empty-object',
    kind: 'builtin',
    mistake: 'tostream emits no event for an empty object inside a container.',
    prelude: `def _up: tostream;
      def tostream: _up | select(.[0] == [] or .[1] != {});`,
    witness: { args: ['-c', '[tostream]'], stdin: '[{},1]' },
  },
  {
    id: 'fromstream-drops-null',
    kind: 'builtin',
    mistake: 'fromstream does not emit a top-level null.',
    prelude: `def _up(f): fromstream(f);
      def fromstream(f): _up(f) | values;`,
    witness: { args: ['-c', '[fromstream(.[] | tostream)]'], stdin: '[1,null]' },
  },
  {
    id: 'truncate-stream-keeps-boundary-leaf',
    kind: 'builtin',
    mistake: 'truncate_stream keeps a leaf whose path is exactly as long as the depth.',
    prelude: `def _up(f): truncate_stream(f);
      def truncate_stream(f):
        (. as $depth
         | (null | f) as $event
         | if ($event | type == "array" and length == 2 and (.[0] | length) == $depth) then [[], $event[1]] else _up($event) end) as $result
        | $result;`,
    witness: { args: ['-c', '[1 | truncate_stream([[0], 1], [[1, 0], 2], [[1, 0]], [[1]])]'], stdin: 'null' },
  },
];

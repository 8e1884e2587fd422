import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, runWith, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import jq from '../../src/index.js';

const { path, skip } = await pinnedProgram(jq);

/** By the start of a check's id: a definition that hides upstream's own, or a change to each argument. */
const FAULTS = {
  'pipes-fields': 'def select(f): .;',
  'raw-output': 's/^-r$/-j/',
  'arg-binds': 's/^--arg$/--argjson/',
  'exit-status': 's/^-ne$/-n/',
  'stream-gives': 's/^--stream-errors$/--stream/',
  'input-and': 'def inputs: input;',
  'files-are': 's/^absent$/blank/',
  'raw-lines': 's/^--raw-output0$/-r/',
  'the-parser': 's/^-c$/-cS/',
  'seq-recovers': 's/^--seq$/-c/',
  'decimal-literals': 's/^\\.$/.+0/',
  'include-searches': 's/^two$/one/',
  'a-variable': 's/(4 as \\$depth | \\$depth)/4 as $depth | $depth/',
  'assignment-and': 's/|=/=/g',
  'conditions-and': 'def not: . == false;',
  'comparisons-order': 's/<=/</g',
  'bindings-functions': 's/def both(x)/def both($x)/',
  'first-last': 'def last(f): [f][-1];',
  'any-and': 'def any(g; f): [g | f] | any;',
  'range-counts': 'def range($a; $b; $c): $a | while(. < $b and $c > 0; . + $c);',
  'walk-changes': 'def walk(f): f;',
  'recurse-goes': 'def recurse(f; c): while(c; f);',
  'limit-and': 'def skip($n; f): foreach f as $x (0; . + 1; select(. >= $n) | $x);',
  'while-and': 'def until(c; f): last(while(c | not; f));',
  'type-filters': 'def values: select(.);',
  'map-keeps': 'def map_values(f): map(f);',
  'keys-has': 'def keys_unsorted: keys;',
  'sorting-and': 'def max_by(f): reverse | sort_by(f) | last;',
  'add-folds': 'def add: reduce .[] as $x (0; . + $x);',
  'contains-and': 'def inside($x): contains($x);',
  'indices-count': 'def rindex($x): index($x);',
  'length-and': 'def flatten($depth): flatten;',
  'entries-convert': 'def from_entries: map({(.key): .value}) | add // {};',
  'transpose-pads': 'def transpose: [range(map(length) | min // 0) as $i | map(.[$i])];',
  'index-join': 'def INDEX(s; f): reduce s as $x ({}; .[$x | f | tostring] //= $x);',
  'getpath-reads-or': 'def old(p): getpath(p); def getpath(p): try old(p) catch null;',
  'getpath-reads-several': 'def old(p): getpath(p); def getpath(p): old(first(p));',
  'setpath-builds': 'def old(p; v): setpath(p; v); def setpath(p; v): old(p; v)? // .;',
  'setpath-starts': 'def old(p; v): setpath(p; v); def setpath(p; v): foreach p as $p (.; old($p; v));',
  'path-and': 'def paths: path(..);',
  'delpaths-deletes': 'def old(p): delpaths(p); def delpaths(p): reduce p[] as $p (.; old([$p]));',
  'del-deletes': 'def del(f): reduce path(f) as $p (.; delpaths([$p]));',
  'pick-keeps': 'def old(f): pick(f); def pick(f): old(f | values);',
  'affixes-and': 'def trimstr($x): ltrimstr($x);',
  'split-and': 'def old(s): join(s); def join(s): map(values) | old(s);',
  'values-convert': 'def tostring: tojson;',
  'strings-convert': 'def utf8bytelength: length;',
  'test-takes': 'def test(r; flags): test(r);',
  'match-counts': 'def old(r; f): match(r; f); def match(r; f): first(old(r; f));',
  'capture-and': 'def scan(r): match(r; "g").string;',
  'regex-split': 'def splits(r): split(r; null)[] | select(. != "");',
  'sub-and': 'def gsub(r; s): sub(r; s);',
  'rounding-keeps': 'def round: rint;',
  'functions-of-one': 'def gamma: tgamma;',
  'functions-of-several': 'def drem(a; b): fmod(a; b);',
  'bessel-functions': 'def j1: jn(1; fabs);',
  'finites-and': 'def normals: finites;',
};

function faulty(fault) {
  // The filter is the last argument of every launch that a definition is meant for.
  const change = fault.startsWith('def ')
    ? `[ $left = 0 ] && word=${shellQuote(fault)}" $word"`
    : `word=$(printf '%s\\n' "$word" | sed ${shellQuote(fault)})`;
  return writeScript(`[ "$1" = --version ] && exec ${path} "$@"
    left=$#; for word; do shift; left=$((left - 1)); ${change}; set -- "$@" "$word"; done; exec ${path} "$@"`);
}

for (const { id } of jq.checks.filter(({ tags }) => tags.includes('recipe'))) {
  test(`${id} finds a planted fault`, { skip }, async () => {
    const [, fault] = Object.entries(FAULTS).find(([start]) => id.startsWith(`recipe/${start}`));
    const [check] = await runWith(jq, { RECIPKG_TEST_JQ: faulty(fault) }, { filter: [`jq/${id}`] });
    assert.equal(check.status, 'fail');
    // A fault that does not compile would show nothing.
    assert.ok(
      check.differences.some(({ shape }) => !shape.startsWith('exit 3 ')),
      check.differences[0].actual,
    );
  });
}

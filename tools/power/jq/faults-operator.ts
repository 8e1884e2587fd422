import type { Fault } from './faults.js';

/** Operators, shadowed through the functions that jq compiles them to. Two constant operands are folded first and escape. */
export const operatorFaults: Fault[] = [
  {
    id: 'plus-moves-overwritten-key',
    kind: 'operator',
    mistake: 'Adding objects moves an overwritten key to the end.',
    prelude: `def _up(a; b): _plus(a; b);
      def _plus(a; b):
        b as $b | a as $a
        | if ($a | type) == "object" and ($b | type) == "object" then _up($a | delpaths($b | keys | map([.])); $b) else _up($a; $b) end;`,
    witness: { args: ['-c', '. + {a: 3}'], stdin: '{"a":1,"b":2}' },
  },
  {
    id: 'plus-false-is-identity',
    kind: 'operator',
    mistake: 'Addition treats false on the left like null.',
    prelude: `def _up(a; b): _plus(a; b);
      def _plus(a; b): b as $b | a as $a | if $a == false and $b != null then $b else _up($a; $b) end;`,
    witness: { args: ['-c', '. + 1'], stdin: 'false' },
  },
  {
    id: 'minus-removes-one-occurrence',
    kind: 'operator',
    mistake: 'Subtracting arrays removes one occurrence for each element on the right.',
    prelude: `def _up(a; b): _minus(a; b);
      def _minus(a; b):
        (b as $b | a as $a
         | if ($a | type) == "array" and ($b | type) == "array"
           then reduce $b[] as $x ($a; delpaths([indices([$x])[:1][] | [.]])) else _up($a; $b) end) as $result
        | $result;`,
    witness: { args: ['-c', '. - [1]'], stdin: '[1,2,1]' },
  },
  {
    id: 'minus-left-operand-outermost',
    kind: 'operator',
    mistake: 'Subtraction loops over its left operand outermost when both have several outputs.',
    prelude: `def _up(a; b): _minus(a; b);
      def _minus(a; b): a as $a | b as $b | _up($a; $b);`,
    witness: { args: ['-c', '[.[] - (1, 2)]'], stdin: '[10,20]' },
  },
  {
    id: 'times-zero-is-null',
    kind: 'operator',
    mistake: 'Repeating a string zero times gives null.',
    prelude: `def _up(a; b): _multiply(a; b);
      def _multiply(a; b): b as $b | a as $a | _up($a; $b) | if . == "" and ($a == 0 or $b == 0) then null end;`,
    witness: { args: ['-c', '. * 0'], stdin: '"ab"' },
  },
  {
    id: 'times-merges-three-levels',
    kind: 'operator',
    mistake: 'Multiplying objects stops merging below the third level.',
    prelude: `def _up(a; b): _multiply(a; b);
      def _merge($b; $levels):
        if $levels > 0 and type == "object" and ($b | type) == "object"
        then reduce ($b | keys_unsorted[]) as $k (.; .[$k] |= _merge($b[$k]; $levels - 1)) else $b end;
      def _multiply(a; b):
        (b as $b | a as $a | _up($a; $b) | if type == "object" then $a | _merge($b; 3) end) as $result
        | $result;`,
    witness: { args: ['-c', '. * {a: {b: {c: {y: 2}}}}'], stdin: '{"a":{"b":{"c":{"x":1}}}}' },
  },
  {
    id: 'divide-zero-by-zero',
    kind: 'operator',
    mistake: 'Dividing zero by zero gives NaN instead of an error.',
    prelude: `def _up(a; b): _divide(a; b);
      def _divide(a; b): b as $b | a as $a | if $a == 0 and $b == 0 then nan else _up($a; $b) end;`,
    witness: { args: ['-c', '. / 0'], stdin: '0' },
  },
  {
    id: 'modulo-negative-divisor',
    kind: 'operator',
    mistake: 'The remainder takes the sign of a negative divisor.',
    prelude: `def _up(a; b): _mod(a; b);
      def _mod(a; b): b as $b | a as $a | _up($a; $b) | if . > 0 and $b < 0 then . + ($b | trunc) end;`,
    witness: { args: ['-c', '. % -3'], stdin: '5' },
  },
  {
    id: 'modulo-keeps-fraction',
    kind: 'operator',
    mistake: 'The remainder keeps the fraction of its left operand.',
    prelude: `def _up(a; b): _mod(a; b);
      def _mod(a; b): b as $b | a as $a | _up($a; $b) | if (isnan | not) and $a != ($a | trunc) and ($a | fabs) < 1e15 then fmod($a; $b | trunc) end;`,
    witness: { args: ['-c', '. % 2'], stdin: '5.5' },
  },
  {
    id: 'less-compares-array-length-first',
    kind: 'operator',
    mistake: 'The < operator puts a shorter array first whatever its elements.',
    prelude: `def _up(a; b): _less(a; b);
      def _less(a; b):
        b as $b | a as $a
        | if ($a | type) == "array" and ($b | type) == "array" then _up([($a | length), $a]; [($b | length), $b]) else _up($a; $b) end;`,
    witness: { args: ['-c', '. < [2]'], stdin: '[1,5]' },
  },
  {
    id: 'greater-interleaves-keys-and-values',
    kind: 'operator',
    mistake: 'The > operator compares objects entry by entry instead of all keys first.',
    prelude: `def _up(a; b): _greater(a; b);
      def _pairs: to_entries | map([.key, .value]) | sort;
      def _greater(a; b):
        b as $b | a as $a
        | if ($a | type) == "object" and ($b | type) == "object" then _up($a | _pairs; $b | _pairs) else _up($a; $b) end;`,
    witness: { args: ['-c', '. > {a: 1, c: 0}'], stdin: '{"a":2,"b":0}' },
  },
  {
    id: 'equal-minds-key-order',
    kind: 'operator',
    mistake: 'The == operator tells apart objects inside arrays whose keys are in a different order.',
    prelude: `def _up(a; b): _equal(a; b);
      def _orders: [.[] | objects | keys_unsorted];
      def _equal(a; b):
        b as $b | a as $a | _up($a; $b) and (($a | type) != "array" or _up($a | _orders; $b | _orders));`,
    witness: { args: ['-c', '. == [{b: 2, a: 1}]'], stdin: '[{"a":1,"b":2}]' },
  },
  {
    id: 'update-takes-last-output',
    kind: 'operator',
    mistake: 'The |= operator stores the last output of its right side.',
    prelude: `def _up(p; f): _modify(p; f);
      def _modify(p; f): _up(p; last(limit(10000; f)));`,
    witness: { args: ['-c', '.a |= (1, 2)'], stdin: '{"a":0}' },
  },
  {
    id: 'assign-first-value-only',
    kind: 'operator',
    mistake: 'The = operator uses only the first output of its right side.',
    prelude: `def _up(p; v): _assign(p; v);
      def _assign(p; v): _up(p; first(v));`,
    witness: { args: ['-c', '[.a = (1, 2)]'], stdin: '{}' },
  },
];

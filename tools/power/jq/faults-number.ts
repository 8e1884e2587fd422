import type { Fault } from './faults.js';

/** Dates, mathematics and generators. */
export const numberFaults: Fault[] = [
  {
    id: 'gmtime-drops-fraction',
    kind: 'builtin',
    mistake: 'gmtime loses fractional seconds.',
    prelude: `def _up: gmtime;
      def gmtime:
        (_up | .[5] |= floor) as $result
        | $result;`,
    witness: { args: ['-c', 'gmtime'], stdin: '1.5' },
  },
  {
    id: 'mktime-rejects-month-overflow',
    kind: 'builtin',
    mistake: 'mktime rejects a month outside 0 to 11 instead of carrying it into the year.',
    prelude: `def _up: mktime;
      def mktime: _up as $time | if .[1] != null and (.[1] < 0 or .[1] > 11) then error("invalid gmtime representation") else $time end;`,
    witness: { args: ['-c', 'mktime'], stdin: '[2020,12,1,0,0,0,0,0]' },
  },
  {
    id: 'strftime-twelve-as-zero',
    kind: 'builtin',
    mistake: 'strftime prints %I as 00 at noon and at midnight.',
    prelude: `def _up(f): strftime(f);
      def strftime($f):
        _up($f) as $text
        | if _up("%I") == "12" then _up($f | split("%%") | map(split("%I") | join("00")) | join("%%")) else $text end;`,
    witness: { args: ['-c', 'strftime("%I:%M")'], stdin: '43200' },
  },
  {
    id: 'todate-rounds',
    kind: 'builtin',
    mistake: 'todate rounds fractional seconds to the nearest second.',
    prelude: `def _up: todate;
      def todate: if type == "number" and . > 0 then round end | _up;`,
    witness: { args: ['-c', 'todate'], stdin: '1.75' },
  },
  {
    id: 'round-half-up',
    kind: 'builtin',
    mistake: 'round takes a negative half towards positive infinity.',
    prelude: `def _up: round;
      def round: if type == "number" and . < 0 and . - floor == 0.5 then ceil else _up end;`,
    witness: { args: ['-c', 'round'], stdin: '-2.5' },
  },
  {
    id: 'fmax-propagates-nan',
    kind: 'builtin',
    mistake: 'fmax gives NaN when either argument is NaN.',
    prelude: `def _up(a; b): fmax(a; b);
      def fmax(a; b): b as $b | a as $a | _up($a; $b) | if ($a | isnan) or ($b | isnan) then nan end;`,
    witness: { args: ['-c', 'fmax(.; nan)'], stdin: '1' },
  },
  {
    id: 'isnormal-accepts-subnormal',
    kind: 'builtin',
    mistake: 'isnormal is true for subnormal numbers.',
    prelude: `def _up: isnormal;
      def isnormal: _up or (type == "number" and fabs > 0 and fabs < 1);`,
    witness: { args: ['-c', 'isnormal'], stdin: '1e-310' },
  },
  {
    id: 'abs-loses-precision',
    kind: 'builtin',
    mistake: 'abs passes a large integer literal through a double.',
    prelude: `def _up: abs;
      def abs: _up | if type == "number" and . > 9007199254740992 then fabs end;`,
    witness: { args: ['-c', 'abs'], stdin: '10000000000000000001' },
  },
  {
    id: 'range-multiplies-step',
    kind: 'builtin',
    mistake: 'range/3 computes start plus index times step instead of accumulating, which shows with fractional steps.',
    prelude: `def _up(a; b; c): range(a; b; c);
      def range($from; $to; $by):
        if all($from, $to, $by; type == "number") and $by > 0 and $by != ($by | floor)
        then 0 | while($from + . * $by < $to; . + 1) | if . == 0 then $from else $from + . * $by end else _up($from; $to; $by) end;`,
    witness: { args: ['-c', '[range(0; .; 0.1)]'], stdin: '1' },
  },
  {
    id: 'range-truncates-bound',
    kind: 'builtin',
    mistake: 'range/1 truncates a fractional bound.',
    prelude: `def _up(n): range(n);
      def range($n): _up($n | if type == "number" then floor end);`,
    witness: { args: ['-c', '[range(.)]'], stdin: '2.5' },
  },
  {
    id: 'limit-pulls-one-more',
    kind: 'builtin',
    mistake: 'limit asks its generator for one more output before it stops.',
    prelude: `def _up(n; f): limit(n; f);
      def limit($n; f):
        if ($n | type) == "number" and $n > 0
        then foreach _up($n + 1; f) as $item (0; . + 1; if . - 1 < $n then $item else empty end) else _up($n; f) end;`,
    witness: { args: ['-c', '[limit(1; 1, error("late"))]'], stdin: 'null' },
  },
  {
    id: 'nth-past-end-gives-last',
    kind: 'builtin',
    mistake: 'nth/2 gives the last output when the index is past the end.',
    prelude: `def _up(n; f): nth(n; f);
      def nth($n; f): first(_up($n; f), last(f));`,
    witness: { args: ['-c', '[nth(5; .[])]'], stdin: '[1,2]' },
  },
  {
    id: 'last-of-nothing-is-null',
    kind: 'builtin',
    mistake: 'last/1 yields null for a generator with no outputs.',
    prelude: `def _up(f): last(f);
      def last(f): first(_up(f), null);`,
    witness: { args: ['-c', '[last(.[])]'], stdin: '[]' },
  },
  {
    id: 'all-does-not-short-circuit',
    kind: 'builtin',
    mistake: 'all/2 runs its generator to the end even once the answer is known.',
    prelude: `def _up(g; c): all(g; c);
      def all(g; c): [limit(10000; g)] as $items | if ($items | length) < 10000 then _up($items[]; c) else _up(g; c) end;`,
    witness: { args: ['-c', 'all(false, error("late"); .)'], stdin: 'null' },
  },
];

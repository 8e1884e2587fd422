import { queryOf, RANGE_ROUTES, refusing, withQuery, withRule } from '../replay.js';
import { bare, calls, find, inSubquery } from '../rewrite.js';
import { instant, range, type PrometheusFault } from '../stage.js';
import type { Expr } from '../syntax.js';
import { editTokens } from '../tokens.js';

function variesByStep(expr: Expr): boolean {
  return !expr.pinned && (expr.kind === 'selector' || calls(expr, 'time') || expr.children.some(variesByStep));
}

function isPinnedSubquery(argument: Expr): boolean {
  const expr = bare(argument);
  return expr?.kind === 'subquery' && expr.pinned === true;
}

function namesStartOrEnd({ kind, name, clauses }: Expr): boolean {
  const names = [...clauses.flatMap(({ labels }) => labels), ...(kind === 'selector' ? [name] : [])];
  return names.some((one) => /^(start|end)$/i.test(one));
}

export const selectionFaults: PrometheusFault[] = [
  {
    id: 'nested-subquery-loses-offset',
    mistake: 'The offset of a subquery is ignored when it stands inside another subquery.',
    source: 'https://github.com/thanos-io/promql-engine/pull/384',
    witness: instant('max_over_time(max_over_time(depth{tank="a"}[2m:1m] offset 1m)[2m:1m])'),
    incoming: withRule(({ kind, offset, end }, place) =>
      kind === 'subquery' && offset && inSubquery(place)
        ? place.text.slice(0, offset.start - end) + place.query.slice(offset.end, end)
        : undefined,
    ),
  },
  {
    id: 'pinned-subquery-beside-varying-argument',
    mistake: 'In a range query, a function of a subquery with @ gives nothing if another argument varies by step.',
    source: 'https://github.com/prometheus/prometheus/pull/19187',
    witness: range('quantile_over_time(scalar(depth{tank="a"}) / 20, depth{tank="b"}[3m:1m] @ end())'),
    incoming: withRule(
      ({ kind, children }, { text }) =>
        kind === 'call' && children.some(isPinnedSubquery) && children.some(variesByStep)
          ? `(${text} unless ${text})`
          : undefined,
      RANGE_ROUTES,
    ),
  },
  {
    id: 'dot-stops-at-newline',
    mistake: "A dot in a matcher's pattern does not match a newline in a label value.",
    source: 'https://github.com/prometheus/prometheus/pull/14505',
    witness: instant('notice{says=~"keep.*"}'),
    incoming: withQuery((query) =>
      editTokens(query, (text, before) =>
        /^[=!]~$/.test(before) && text.includes('.') ? `${text[0]}(?-s:${text.slice(1, -1)})${text[0]}` : undefined,
      ),
    ),
  },
  {
    id: 'start-and-end-are-reserved',
    mistake: 'The words start and end are refused as a metric name, and in lists of labels such as that of "by".',
    source: 'https://github.com/prometheus/prometheus/pull/9119',
    witness: instant('sum by (start) (depth)'),
    incoming: refusing(
      400,
      'invalid parameter "query": parse error: unexpected keyword',
      (call) => find(queryOf(call), namesStartOrEnd).length > 0,
    ),
  },
];

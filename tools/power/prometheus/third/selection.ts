import { RANGE_ROUTES, withParams, withQuery, withRule } from '../replay.js';
import { calls, find, inSubquery, rewrite } from '../rewrite.js';
import { instant, range, type PrometheusFault } from '../stage.js';
import type { Expr } from '../syntax.js';
import { editTokens, unquoted, type Span, type Token } from '../tokens.js';

/** The negative matchers that a later one on the same label follows, each with its comma. */
function earlierExclusions(matchers: Token[]): Span[] {
  const exclusions = matchers.flatMap(({ text, start }, index) => {
    const [operator, , comma] = matchers.slice(index + 1);
    return /^![=~]$/.test(operator?.text ?? '') ? [{ label: unquoted(text), start, end: comma?.end ?? start }] : [];
  });
  return exclusions.filter(({ label }, index) => exclusions.slice(index + 1).some((later) => later.label === label));
}

function foldingOnlyAscii(pattern: string): string {
  return pattern.replace(/\[[^\]]*\]|(\P{ASCII})/gu, (all, letter?: string) => (letter ? `(?-i:${letter})` : all));
}

/** Whether an offset on each of its selectors would fail to move the expression as a whole. */
function resistsOffset(expr: Expr): boolean {
  const readsClock = expr.kind === 'call' && expr.children.length === 0;
  return Boolean(expr.offset ?? expr.pinned) || readsClock || calls(expr, 'timestamp', 'predict_linear');
}

function withOffsetOnSelectors(inner: string, offset: string): string {
  return rewrite(inner, ({ kind }, place) => {
    const selects = ['selector', 'range', 'subquery'].includes(kind) && place.ancestors.at(-1)?.kind !== 'range';
    return selects && !inSubquery(place) ? `${place.text} ${offset}` : undefined;
  });
}

export const selectionFaults: PrometheusFault[] = [
  {
    id: 'last-exclusion-of-label-wins',
    mistake: 'Of several != or !~ matchers on one label, only the last applies.',
    source: 'https://github.com/thanos-io/promql-engine/pull/320',
    witness: instant('depth{site!="north", site!="south"}'),
    incoming: withRule(({ matchers, start }, { text }) =>
      earlierExclusions(matchers).reduceRight(
        (rest, span) => rest.slice(0, span.start - start) + rest.slice(span.end - start),
        text,
      ),
    ),
  },
  {
    id: 'case-folded-only-in-ascii',
    mistake: "In a matcher's pattern, (?i) does not fold the case of letters outside ASCII.",
    source: 'https://github.com/prometheus/prometheus/issues/14066',
    witness: instant('street{called=~"(?i)école"}'),
    incoming: withQuery((query) =>
      editTokens(query, (text, before) =>
        /^[=!]~$/.test(before) && text.includes('(?i') ? foldingOnlyAscii(text) : undefined,
      ),
    ),
  },
  {
    id: 'subquery-steps-move-with-offset',
    mistake: "A subquery's steps are aligned before its offset is taken off, and so miss the multiples of the step.",
    source: 'https://github.com/jacksontj/promxy/pull/381',
    witness: instant('sum_over_time(depth{tank="a"}[2m:20s] offset 10s)', 250),
    incoming: withRule(({ kind, name, offset, pinned }, { ancestors, query, parts: [inner = ''] }) => {
      const parent = ancestors.filter((one) => one.kind !== 'paren').at(-1);
      if (kind !== 'subquery' || !offset || pinned || !parent || resistsOffset(parent)) return undefined;
      if (find(inner, resistsOffset).length > 0) return undefined;
      return `(${withOffsetOnSelectors(inner, query.slice(offset.start, offset.end))})[${name}]`;
    }),
  },
  {
    id: 'subquery-borrows-query-step',
    mistake: "In a range query, a subquery without a step takes the query's, and not the evaluation interval.",
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/blob/master/docs/victoriametrics/MetricsQL.md',
    witness: range('count_over_time(depth{tank="a"}[4m:])'),
    incoming: withParams(RANGE_ROUTES, (params) => {
      const stepped = editTokens(params.get('query') ?? '', (text) =>
        /^\[.*:\s*\]$/s.test(text) ? `${text.slice(0, -1)}${params.get('step')}]` : undefined,
      );
      params.set('query', stepped);
    }),
  },
];

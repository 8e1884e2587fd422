import { at, isObject, listOf, textAt, type Json } from '../../http/json.js';
import { editEach, editObject } from '../../http/message.js';
import { QUERY_ROUTES, queryOf, withRule } from '../replay.js';
import { bare, calls, clauseOf, find, isScalar, keepingName } from '../rewrite.js';
import { instant, reading, type PrometheusFault } from '../stage.js';
import { parse } from '../syntax.js';
import { unquoted } from '../tokens.js';

/** As Go's shortest `g` format writes a number. */
function withExponent(text: string): string {
  const size = Math.abs(Number(text));
  if (!Number.isFinite(size) || size === 0 || (size >= 1e-4 && size < 1e6)) return text;
  return Number(text)
    .toExponential()
    .replace(/e([+-])(\d)$/, (_, sign: string, digit: string) => `e${sign}0${digit}`);
}

function byLabels(left: Json, right: Json): number {
  const [one = '', other = ''] = [left, right].map((series) => JSON.stringify(at(series, 'metric')));
  return Number(one > other) - Number(one < other);
}

export const operatorFaults: PrometheusFault[] = [
  {
    id: 'modulo-by-infinity-is-nan',
    mistake: 'A finite value modulo an infinite one gives NaN, and not the value.',
    source: 'https://github.com/ClickHouse/ClickHouse/pull/113746',
    witness: instant('depth % Inf'),
    incoming: withRule((expr, { text, ancestors }) => {
      const parent = ancestors.at(-1);
      if (parent?.kind !== 'binary' || parent.name !== '%' || parent.children[1] !== expr) return undefined;
      const nanIfInfinite = (divisor: string): string => `((${divisor}) + 0 * (${divisor}))`;
      return isScalar(expr) ? nanIfInfinite(text) : keepingName(text, nanIfInfinite);
    }),
  },
  {
    id: 'bool-between-vectors-keeps-name',
    mistake: 'A comparison with bool between two vectors, matched on all labels, keeps the left metric name.',
    source: 'https://github.com/prometheus/prometheus/pull/7819',
    witness: instant('depth > bool depth offset 1m'),
    incoming: withRule((expr, { parts: [left = '', right] }) => {
      if (!clauseOf(expr, 'bool') || expr.clauses.length > 1 || expr.children.some(isScalar)) return undefined;
      return keepingName(left, (kept) => `${kept} ${expr.name} bool ignoring (__kept) group_left () (${right})`);
    }),
  },
  {
    id: 'or-adds-one-series-per-group',
    mistake: '"or" with on or ignoring adds only one of the right-hand series that agree on the matched labels.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/pull/1643',
    witness: instant('count(nothing_here or on (colour) depth)'),
    incoming: withRule((expr, { text, ancestors }) => {
      const parent = ancestors.at(-1);
      const matching = parent?.name === 'or' && parent.children[1] === expr && clauseOf(parent, 'on', 'ignoring');
      if (!matching) return undefined;
      const grouping = `${matching.word === 'on' ? 'by' : 'without'} (${matching.labels.join(', ')})`;
      if (matching.labels.map(unquoted).includes('__name__')) return undefined;
      return `((${text}) and topk ${grouping} (1, group without () (${text})))`;
    }),
  },
  {
    id: 'minus-leaves-histogram-alone',
    mistake: 'A unary minus does not negate a native histogram.',
    source: 'https://github.com/prometheus/prometheus/pull/14821',
    witness: instant('histogram_sum(-waits)'),
    incoming: withRule((expr, { text, parts: [vector] }) =>
      expr.kind === 'unary' && expr.name === '-' && !isScalar(expr)
        ? `(((${vector}) and histogram_count(${vector})) * 1 or (${text}))`
        : undefined,
    ),
  },
  {
    id: 'counted-values-get-exponents',
    mistake: 'count_values writes a value of a million or more, or one below 0.0001, with an exponent.',
    source:
      'https://github.com/VictoriaMetrics/VictoriaMetrics/blob/master/docs/victoriametrics/changelog/CHANGELOG_2021.md',
    witness: instant('count_values("litres", depth * 50000)'),
    incoming: {
      routes: QUERY_ROUTES,
      reply(reply, call): void {
        for (const { parts } of find(queryOf(call), (expr) => calls(expr, 'count_values'))) {
          const label = unquoted(parts[0] ?? '');
          editEach(reply, ['metric'], ({ metric }) => {
            if (isObject(metric) && typeof metric[label] === 'string') metric[label] = withExponent(metric[label]);
          });
        }
      },
    },
  },
  {
    id: 'topk-in-order-of-labels',
    mistake: 'An instant query gives the series of topk and bottomk in the order of their labels, and not by value.',
    source: 'https://github.com/thanos-io/promql-engine/pull/156',
    witness: reading('/api/v1/query', 'query=bottomk(2,depth)', 'data.result.0.metric.tank'),
    incoming: {
      routes: ['GET|POST */api/v1/query'],
      reply(reply, call): void {
        const root = bare(parse(queryOf(call)));
        if (!root || !calls(root, 'topk', 'bottomk')) return;
        editObject(reply, (body) => {
          if (textAt(body, 'data.resultType') === 'vector') listOf(at(body, 'data.result')).sort(byLabels);
        });
      },
    },
  },
];

import { at, listOf, textAt } from '../http/json.js';
import { jsonOf } from '../http/message.js';
import { answerWith, paramsOf, QUERY_ROUTES, queryOf, RANGE_ROUTES, refusing, seriesOf, withRule } from './replay.js';
import { bare, calls, find, inSubquery, printClauses, rewrite } from './rewrite.js';
import { instant, range, type PrometheusFault } from './stage.js';

const SELECTING = ['topk', 'bottomk', 'limitk', 'limit_ratio'];

export const functionFaults: PrometheusFault[] = [
  {
    id: 'sgn-of-nan-is-one',
    mistake: 'sgn gives 1 for NaN, and loses the sign of a negative zero.',
    source: 'https://github.com/ClickHouse/ClickHouse/pull/113747',
    witness: instant('sgn(vector(NaN))'),
    incoming: withRule((expr, { text }) =>
      calls(expr, 'sgn') ? `((${text} >= -1) + 0 or ${text} != bool 0)` : undefined,
    ),
  },
  {
    id: 'label-replace-cannot-join-series',
    mistake: 'A range query fails when label_replace gives the same labels to series that never overlap in time.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/5138',
    witness: range('label_replace(sum by (tank) (depth < 15 or depth > 25), "tank", "c", "", "")', 0, 240, 240),
    incoming: refusing(
      422,
      'duplicate output timeseries',
      async (call) => {
        for (const place of find(queryOf(call), (expr) => calls(expr, 'label_replace'))) {
          const [given, made] = [await seriesOf(call, place.parts[0] ?? ''), await seriesOf(call, place.text)];
          if (given && made && made.length < given.length) return true;
        }
        return false;
      },
      RANGE_ROUTES,
    ),
  },
  {
    id: 'absent-over-time-per-series',
    mistake: 'absent_over_time reports each series that has lately ended, even while others go on.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/2130',
    witness: instant('absent_over_time(pump[1m])'),
    incoming: withRule((expr, { text, parts: [window = ''] }) => {
      if (!calls(expr, 'absent_over_time')) return undefined;
      const longer = rewrite(window, ({ brackets, name, end }, { ancestors, parts: [inner] }) => {
        if (!brackets || ancestors.some(({ kind }) => kind !== 'paren')) return undefined;
        return `${inner}[${name.replace(/^[^:]*/, '5m + ($&)')}]${window.slice(brackets.end, end)}`;
      });
      const ended = `(present_over_time(${longer}) unless present_over_time(${window}))`;
      return `(${ended} or (${text} unless on () ${ended}))`;
    }),
  },
  {
    id: 'aggregation-parameter-from-first-step',
    mistake: 'In a range query, topk, quantile and their kin use the first value of their parameter at every step.',
    source: 'https://github.com/prometheus/prometheus/issues/15971',
    witness: range('topk(scalar(depth{tank="a"}) - 9, depth)', 0, 60, 60),
    incoming: {
      routes: RANGE_ROUTES,
      async reply(reply, call): Promise<void> {
        if (reply.status !== 200) return;
        const firstValues = new Map<number, string>();
        for (const place of find(queryOf(call), (one) => calls(one, 'quantile', ...SELECTING))) {
          if (inSubquery(place) || bare(place.expr.children[0])?.kind === 'literal') continue;
          const first = textAt(await seriesOf(call, `vector(${place.parts[0]})`), '0.values.0.1');
          if (first) firstValues.set(place.expr.start, first);
        }
        if (firstValues.size === 0) return;
        const params = paramsOf(call);
        const fixed = rewrite(queryOf(call), ({ kind, name, clauses, start }, { parts }) =>
          kind === 'call' && firstValues.has(start)
            ? `${name} ${printClauses(clauses)} (${firstValues.get(start)}, ${parts[1]})`
            : undefined,
        );
        params.set('query', fixed);
        await answerWith(reply, call, params);
      },
    },
  },
  {
    id: 'spread-of-lone-nan-is-zero',
    mistake: 'stddev and stdvar give 0 for a group whose only sample is NaN or infinite.',
    source: 'https://github.com/prometheus/prometheus/pull/14941',
    witness: instant('stdvar(depth / 0) by (tank)'),
    incoming: withRule((expr, { text, parts: [vector] }) => {
      if (!calls(expr, 'stddev', 'stdvar')) return undefined;
      const lone = `(count ${printClauses(expr.clauses)} (${vector}) == 1)`;
      return `((${lone} * 0 and (${text} != 0)) or ${text})`;
    }),
  },
  {
    id: 'bad-k-passes-without-series',
    mistake: 'topk and its kin accept a parameter that is NaN or too large, as long as they are given no series.',
    source: 'https://github.com/prometheus/prometheus/pull/16725',
    witness: instant('topk(NaN, nothing_here)'),
    incoming: {
      routes: QUERY_ROUTES,
      async reply(reply, call): Promise<void> {
        if (reply.status !== 422) return;
        const empty = new Set<number>();
        for (const { expr, parts } of find(queryOf(call), (one) => calls(one, ...SELECTING))) {
          if ((await seriesOf(call, parts[1] ?? ''))?.length === 0) empty.add(expr.start);
        }
        if (empty.size === 0) return;
        const params = paramsOf(call);
        const lenient = rewrite(queryOf(call), (expr, { parts }) =>
          expr.kind === 'call' && empty.has(expr.start) ? `(${parts[1]})` : undefined,
        );
        params.set('query', lenient);
        await answerWith(reply, call, params);
      },
    },
  },
  {
    id: 'quantile-fails-without-le',
    mistake: 'histogram_quantile fails at a series whose le is missing or no number, where it should pass over it.',
    source: 'https://github.com/ClickHouse/ClickHouse/pull/111871',
    witness: instant('histogram_quantile(0.5, depth)'),
    incoming: refusing(
      422,
      'cannot read the upper bound of a bucket',
      (call, reply) =>
        find(queryOf(call), (expr) => calls(expr, 'histogram_quantile')).length > 0 &&
        JSON.stringify(listOf(at(jsonOf(reply), 'warnings'))).includes('is missing or has a malformed value'),
    ),
  },
  {
    id: 'irate-skips-native-histograms',
    mistake: 'irate and idelta give nothing for native histograms.',
    source: 'https://github.com/prometheus/prometheus/pull/15853',
    witness: instant('histogram_count(irate(waits[3m]))'),
    incoming: withRule((expr, { text }) =>
      calls(expr, 'irate', 'idelta') ? `(${text} != 0 or ${text} == 0)` : undefined,
    ),
  },
];

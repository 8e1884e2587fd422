import { at } from '../http/json.js';
import { answerWith, paramsOf, QUERY_ROUTES, RANGE_ROUTES, withRule } from './replay.js';
import { bare, calls, frozen, inSubquery } from './rewrite.js';
import { instant, range, type PrometheusFault } from './stage.js';

let lookbackIsDefault: boolean | undefined;

export const timeFaults: PrometheusFault[] = [
  {
    id: 'timestamp-ignores-offset',
    mistake: "timestamp ignores its selector's offset.",
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/415',
    witness: instant('time() - timestamp(depth{tank="a"} offset 2m)'),
    incoming: withRule(({ kind, offset, start, end }, { ancestors, query }) => {
      const parent = ancestors.filter((one) => one.kind !== 'paren').at(-1);
      if (kind !== 'selector' || !offset || !parent || !calls(parent, 'timestamp')) return undefined;
      return query.slice(start, offset.start) + query.slice(offset.end, end);
    }),
  },
  {
    id: 'subquery-keeps-left-bound',
    mistake: 'A subquery that is the whole query includes the step on its left bound.',
    source: 'https://github.com/prometheus/prometheus/pull/15431',
    witness: instant('depth{tank="a"}[2m:1m]'),
    incoming: withRule(({ kind, name, brackets, start, end }, { ancestors, query }) => {
      if (kind !== 'subquery' || !brackets || ancestors.some((one) => one.kind !== 'paren')) return undefined;
      const longer = name.replace(/^[^:]*/, '1ms + ($&)');
      return `${query.slice(start, brackets.start)}[${longer}]${query.slice(brackets.end, end)}`;
    }),
  },
  {
    id: 'pinned-prediction-stands-still',
    mistake: 'In a range query, predict_linear over a window with @ repeats the prediction of the first step.',
    source: 'https://github.com/thanos-io/promql-engine/pull/527',
    witness: range('predict_linear(depth{tank="a"}[5m] @ end(), 60)'),
    incoming: withRule(
      (expr, place) =>
        calls(expr, 'predict_linear') && bare(expr.children[0])?.pinned && !inSubquery(place)
          ? frozen(place.text)
          : undefined,
      RANGE_ROUTES,
    ),
  },
  {
    id: 'configured-lookback-ignored',
    mistake: 'Queries look back five minutes, whatever the server was started with.',
    source: 'https://github.com/m3db/m3/issues/2710',
    witness: instant('depth{tank="a"}', 700),
    incoming: {
      routes: QUERY_ROUTES,
      async reply(reply, call): Promise<void> {
        const params = paramsOf(call);
        if (reply.status !== 200 || params.get('lookback_delta')) return;
        if (lookbackIsDefault === undefined) {
          const flags = at(await call.ask(call.url.pathname.replace(/\w+$/, 'status/flags')), 'data');
          lookbackIsDefault = JSON.stringify(flags ?? '').includes('"query.lookback-delta":"5m"');
        }
        if (lookbackIsDefault) return;
        params.set('lookback_delta', '5m');
        await answerWith(reply, call, params);
      },
    },
  },
];

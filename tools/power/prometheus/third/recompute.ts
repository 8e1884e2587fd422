import type { Call, Plant } from '../../http/fault.js';
import { at, isObject, listOf, textAt, type Json } from '../../http/json.js';
import { jsonOf, setJson } from '../../http/message.js';
import { paramsOf, QUERY_ROUTES, queryOf } from '../replay.js';
import { bare, calls } from '../rewrite.js';
import { parse } from '../syntax.js';

/** Times are in seconds. */
export interface Sample {
  time: number;
  value: number;
}

export interface Window {
  start: number;
  end: number;
  samples: Sample[];
}

/** Each step costs a query, so a longer range query passes unaltered. */
const MOST_STEPS = 200;

function sampleOf(point: Json): Sample {
  return { time: Number(textAt(point, '0')), value: Number(textAt(point, '1').replace('Inf', 'Infinity')) };
}

function pointsOf(series: Json): Json[] {
  const only = at(series, 'value');
  return only ? [only] : listOf(at(series, 'values'));
}

function labelsOf(series: Json): string {
  const labels = at(series, 'metric');
  return JSON.stringify(isObject(labels) ? { ...labels, __name__: undefined } : {});
}

function askApi(call: Call, endpoint: string, fields: Record<string, string>): Promise<Json | undefined> {
  return call.ask(`${call.url.pathname.replace(/\w+$/, endpoint)}?${new URLSearchParams(fields).toString()}`);
}

/** So that the window means the same in an instant query as in the caller's range query. */
function withFixedPins(window: string, params: URLSearchParams): string {
  return window.replace(/@\s*(start|end)\s*\(\s*\)/gi, (pin, bound: string) => {
    const given = params.get(bound.toLowerCase());
    return given ? `@ ${Number.isNaN(Number(given)) ? Date.parse(given) / 1000 : given}` : pin;
  });
}

/** The windows of floats at one step, by the labels of their series. */
async function windowsAt(
  call: Call,
  query: string,
  tree: Json | undefined,
  time: number,
): Promise<Map<string, Window>> {
  const seconds = (field: string): number => Number(textAt(tree, `data.${field}`)) / 1000;
  const end = (textAt(tree, 'data.timestamp') ? seconds('timestamp') : time) - seconds('offset');
  const fields = { query, time: `${time}`, lookback_delta: paramsOf(call).get('lookback_delta') ?? '' };
  return new Map(
    listOf(at(await askApi(call, 'query', fields), 'data.result'))
      .filter((series) => !at(series, 'histograms'))
      .map((series) => [
        labelsOf(series),
        { start: end - seconds('range'), end, samples: pointsOf(series).map(sampleOf) },
      ]),
  );
}

/** Alters the values of a query whose outermost function is one of `names`, given the samples behind each. */
export function recomputing(names: string[], alter: (value: number, window: Window) => number): Plant {
  return {
    routes: QUERY_ROUTES,
    async reply(reply, call): Promise<void> {
      const root = bare(parse(queryOf(call)));
      const argument = bare(root?.children[0]);
      if (reply.status !== 200 || !root || !argument || !calls(root, ...names)) return;
      const body = jsonOf(reply) ?? null;
      const points = listOf(at(body, 'data.result')).flatMap((series) =>
        pointsOf(series).map((point) => ({ point: listOf(point), labels: labelsOf(series), ...sampleOf(point) })),
      );
      const steps = new Set(points.map(({ time }) => time));
      if (steps.size === 0 || steps.size > MOST_STEPS) return;
      const query = withFixedPins(queryOf(call).slice(argument.start, argument.end), paramsOf(call));
      const tree = await askApi(call, 'parse_query', { query });
      const windows = new Map<number, Map<string, Window>>();
      for (const time of steps) windows.set(time, await windowsAt(call, query, tree, time));
      for (const { point, labels, time, value } of points) {
        const window = windows.get(time)?.get(labels);
        const altered = window ? alter(value, window) : value;
        if (Object.is(altered, value) || !Number.isFinite(altered)) continue;
        point[1] = String(altered);
        setJson(reply, body);
      }
    },
  };
}

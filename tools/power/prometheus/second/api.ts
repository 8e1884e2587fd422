import type { Call } from '../../http/fault.js';
import { at, isObject, listOf, textAt, type Json } from '../../http/json.js';
import { editObject, editText, header, textOf } from '../../http/message.js';
import { paramsOf, QUERY_ROUTES, refusing } from '../replay.js';
import { eventually, reading, type PrometheusFault } from '../stage.js';

/** The series that have a sample in the default lookback, and yet no current value. */
async function staleSeries(call: Call, selector: string): Promise<Json[]> {
  const search = new URLSearchParams({ query: `last_over_time(${selector}[5m]) unless ${selector}` });
  const path = call.url.pathname.replace(/federate$/, 'api/v1/query');
  return listOf(at(await call.ask(`${path}?${search.toString()}`), 'data.result'));
}

function withNanLine(text: string, series: Json): string {
  const labels = at(series, 'metric');
  const name = textAt(labels, '__name__');
  if (!isObject(labels) || !/^[\w:]+$/.test(name)) return text;
  const pairs = Object.entries(labels).flatMap(([key, value]) =>
    key === '__name__' ? [] : [`${key}=${JSON.stringify(value)}`],
  );
  const time = Math.round(Number(textAt(series, 'value.0')) * 1000);
  const line = Buffer.from(`${name}{${pairs.join(',')}} NaN ${time}\n`).toString('latin1');
  const type = `# TYPE ${name} untyped\n`;
  return text.includes(type) ? text.replace(type, () => type + line) : text + type + line;
}

export const apiFaults: PrometheusFault[] = [
  {
    id: 'limit-warns-when-just-met',
    mistake: 'The lists of series, label names and label values warn of truncation when they have just `limit` items.',
    source: 'https://github.com/prometheus/prometheus/pull/14116',
    witness: reading('/api/v1/label/tank/values', 'limit=2', 'warnings'),
    incoming: {
      routes: ['GET|POST */api/v1/series', 'GET|POST */api/v1/labels', 'GET */api/v1/label/{name}/values'],
      reply(reply, call): void {
        const limit = Number(paramsOf(call).get('limit'));
        editObject(reply, (body) => {
          if (limit > 0 && listOf(body.data).length === limit) body.warnings ??= ['results truncated due to limit'];
        });
      },
    },
  },
  {
    id: 'infos-listed-as-warnings',
    mistake: "A query's notices, such as that a metric may be no counter, come under warnings and not under infos.",
    source: 'https://github.com/prometheus/prometheus/pull/14327',
    witness: reading('/api/v1/query', 'query=rate(depth[1h])', 'warnings'),
    incoming: {
      routes: QUERY_ROUTES,
      reply(reply): void {
        if (!textOf(reply).includes('"infos"')) return;
        editObject(reply, (body) => {
          if (body.infos === undefined) return;
          body.warnings = [...listOf(body.warnings), ...listOf(body.infos)];
          delete body.infos;
        });
      },
    },
  },
  {
    id: 'target-metadata-needs-selector',
    mistake: "The targets' metadata is refused without match_target, which is optional.",
    source: 'https://github.com/prometheus/prometheus/pull/6303',
    witness: reading('/api/v1/targets/metadata', 'metric=sign', 'status'),
    incoming: refusing(400, 'parse error: no expression found', (call) => !paramsOf(call).get('match_target'), [
      'GET */api/v1/targets/metadata',
    ]),
  },
  {
    id: 'federation-gives-stale-series',
    mistake: 'Federation gives a series that has been marked stale, with the value NaN.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/3185',
    witness: {
      method: 'GET',
      path: '/federate',
      async show({ api, base }): Promise<unknown> {
        const stale = 'GET /api/v1/query?query=last_over_time(brief[5m])+unless+brief';
        await eventually('a stale series', async () => at((await api(stale)).json, 'data.result.0'));
        return (await (await fetch(`${base}/federate?match[]=brief`)).text()).includes(' NaN ');
      },
    },
    incoming: {
      routes: ['GET */federate'],
      async reply(reply, call): Promise<void> {
        if (reply.status !== 200 || !header(reply, 'Content-Type')?.includes('text')) return;
        const stale = new Map<string, Json>();
        for (const selector of paramsOf(call).getAll('match[]')) {
          for (const series of await staleSeries(call, selector)) {
            stale.set(JSON.stringify(at(series, 'metric')), series);
          }
        }
        editText(reply, (text) => [...stale.values()].reduce(withNanLine, text));
      },
    },
  },
];

import { at, listOf, textAt } from '../http/json.js';
import { editText, header } from '../http/message.js';
import { paramsOf, QUERY_ROUTES, resend, withParams, withQuery } from './replay.js';
import { eventually, range, reading, type PrometheusFault } from './stage.js';
import { editTokens } from './tokens.js';

const LABEL_VALUES = 'GET */api/v1/label/{name}/values';
const UNIT_MS: Record<string, number> = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5, y: 31536e6 };

function truncatedTime(text: string): string {
  if (!/^\d+\.\d+$/.test(text)) return text;
  const whole = Math.trunc(Number(text));
  const nanoseconds = Math.trunc((Number(text) - whole) * 1e9);
  const ms = Math.floor(nanoseconds / 1e6);
  return ms === Math.round(nanoseconds / 1e6) ? text : `${whole}.${String(ms).padStart(3, '0')}`;
}

function truncatedDuration(text: string): string {
  const terms = [...text.matchAll(/(\d+)(ms|[smhdwy])/g)];
  const ms = terms.reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNIT_MS[unit] ?? 0), 0);
  const truncated = Math.floor(Math.trunc((ms / 1000) * 1e9) / 1e6);
  return truncated === ms ? text : `${truncated}ms`;
}

export const apiFaults: PrometheusFault[] = [
  {
    id: 'labels-ignore-time-range',
    mistake: 'The lists of label names and of label values ignore start and end.',
    source: 'https://github.com/prometheus/prometheus/issues/6865',
    witness: reading('/api/v1/label/tank/values', 'start=1000&end=2000'),
    incoming: withParams(['GET|POST */api/v1/labels', LABEL_VALUES], (params) => {
      params.delete('start');
      params.delete('end');
    }),
  },
  {
    id: 'label-values-ignore-matchers',
    mistake: "The list of a label's values ignores match[].",
    source: 'https://github.com/thanos-io/thanos/issues/6878',
    witness: reading('/api/v1/label/site/values', 'match[]=tank_info'),
    incoming: withParams([LABEL_VALUES], (params) => params.delete('match[]')),
  },
  {
    id: 'time-loses-a-millisecond',
    mistake: 'A time with a fraction is cut off and not rounded, so that about half of them come a millisecond early.',
    source: 'https://github.com/prometheus/prometheus/issues/4939',
    witness: range('vector(1)', 0.705, 1, 1),
    incoming: withParams(QUERY_ROUTES, (params) => {
      for (const name of ['time', 'start', 'end']) {
        const given = params.get(name);
        if (given) params.set(name, truncatedTime(given));
      }
    }),
  },
  {
    id: 'duration-loses-a-millisecond',
    mistake: 'A duration in a query passes through a float and is cut off, so that some come out a millisecond short.',
    source: 'https://github.com/prometheus/prometheus/issues/16247',
    witness: reading('/api/v1/parse_query', 'query=depth[4s1ms]%20offset%201001ms', 'data.offset'),
    incoming: withQuery(
      (query) =>
        editTokens(query, (text, before) =>
          text.startsWith('[') || /^(offset|-)$/i.test(before)
            ? text.replace(/(?<![\w"'`.])(\d+[smhdwy])*\d+ms\b(?!["'`])/g, truncatedDuration)
            : undefined,
        ),
      [...QUERY_ROUTES, 'GET|POST */api/v1/parse_query', 'GET|POST */api/v1/format_query'],
    ),
  },
  {
    id: 'targets-ignore-scrape-pool',
    mistake: 'The list of targets ignores scrapePool.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/pull/8611',
    witness: {
      method: 'GET',
      path: '/api/v1/targets',
      async show({ api }): Promise<unknown> {
        await eventually('the targets', async () =>
          at((await api('GET /api/v1/targets')).json, 'data.activeTargets.1'),
        );
        const { json } = await api('GET /api/v1/targets?scrapePool=moved');
        return listOf(at(json, 'data.activeTargets')).map((target) => textAt(target, 'scrapePool'));
      },
    },
    incoming: withParams(['GET */api/v1/targets'], (params) => {
      if (params.get('scrapePool')) params.delete('scrapePool');
    }),
  },
  {
    id: 'federation-repeats-series',
    mistake: 'Federation gives a series once for each match[] that selects it.',
    source: 'https://github.com/prometheus/prometheus/issues/8885',
    witness: {
      method: 'GET',
      path: '/federate',
      show: async ({ base }) =>
        (await (await fetch(`${base}/federate?match[]=depth&match[]={tank="a"}`)).text()).match(/^depth/gm)?.length,
    },
    incoming: {
      routes: ['GET */federate'],
      async reply(reply, call): Promise<void> {
        const selectors = paramsOf(call).getAll('match[]');
        if (reply.status !== 200 || selectors.length < 2 || !header(reply, 'Content-Type')?.includes('text')) return;
        const seriesIn = (line: string): string => line.slice(0, line.lastIndexOf('}') + 1);
        const selected: string[] = [];
        for (const selector of selectors) {
          const text = (await resend(call, new URLSearchParams({ 'match[]': selector }))) ?? '';
          selected.push(...Buffer.from(text).toString('latin1').split('\n').map(seriesIn));
        }
        editText(reply, (text) =>
          text.replace(/^[^#\n].*\n/gm, (line) =>
            line.repeat(seriesIn(line) ? selected.filter((series) => series === seriesIn(line)).length || 1 : 1),
          ),
        );
      },
    },
  },
];

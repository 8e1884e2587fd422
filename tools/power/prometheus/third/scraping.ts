import { at } from '../../http/json.js';
import { editText } from '../../http/message.js';
import { isScrape, onScrape } from '../relayed.js';
import { eventually, scraped, type PrometheusFault } from '../stage.js';

const BRACES = String.raw`\{(?:"(?:\\.|[^"\\\n])*"|[^"}\n])*\}`;
const LABELLED_SERIES = new RegExp(String.raw`^([\w:]*)(${BRACES})`, 'gm');
const LABEL = /(?:"(?:\\.|[^"\\])*"|[^",])+/g;
/** The group is a sample up to the whole seconds of its timestamp. */
const FRACTIONAL_TIME = new RegExp(String.raw`^([\w:]*(?:${BRACES})? [^\s#]+ \d+)\.\d+(?= #|$)`, 'gm');

function withoutEmptyLabels(series: string, name: string, braces: string): string {
  const labels = braces.slice(1, -1).match(LABEL) ?? [];
  const kept = labels.filter((label) => !/^\s*(?!__name__)[a-z_]\w*\s*=\s*""\s*$/i.test(label));
  return kept.length === labels.length ? series : `${name}{${kept.join(',')}}`;
}

export const scrapeFaults: PrometheusFault[] = [
  {
    id: 'any-2xx-scrape-is-up',
    mistake: 'A scrape succeeds with any 2xx status, such as 204 or 206, where only 200 will do.',
    source: 'https://github.com/prometheus/prometheus/commit/814e479723454096f4ca080cc3a5f79bdff9b627',
    witness: { method: 'GET', path: '/partial', show: (stage) => scraped(stage, 'up{job="partial"}', 'value.1') },
    outgoing: {
      routes: ['GET *'],
      reply(reply, call): void {
        if (isScrape(call) && reply.status > 200 && reply.status < 300) reply.status = 200;
      },
    },
  },
  {
    id: 'openmetrics-time-loses-fraction',
    mistake: 'The timestamp of an OpenMetrics sample is cut to whole seconds.',
    source:
      'https://github.com/VictoriaMetrics/VictoriaMetrics/blob/master/docs/victoriametrics/changelog/CHANGELOG_2020.md',
    witness: { method: 'GET', path: '/precise', show: (stage) => scraped(stage, 'timestamp(precise)', 'value.1') },
    outgoing: onScrape((reply, type) => {
      if (type.includes('openmetrics-text')) editText(reply, (text) => text.replace(FRACTIONAL_TIME, '$1'));
    }),
  },
  {
    id: 'empty-label-not-honored',
    mistake: "With honor_labels, a scraped label that is empty does not keep the target's label of that name off.",
    source: 'https://github.com/prometheus/prometheus/issues/3841',
    witness: {
      method: 'GET',
      path: '/honored',
      async show({ api }): Promise<unknown> {
        const query = 'GET /api/v1/query?query=shared';
        const labels = await eventually('a series', async () => at((await api(query)).json, 'data.result.0.metric'));
        return at(labels, 'instance') !== undefined;
      },
    },
    outgoing: onScrape((reply, type) => {
      if (!type.includes('protobuf')) editText(reply, (text) => text.replace(LABELLED_SERIES, withoutEmptyLabels));
    }),
  },
];

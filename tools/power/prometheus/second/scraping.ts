import { editText, setHeader } from '../../http/message.js';
import { onScrape } from '../relayed.js';
import { scraped, type PrometheusFault } from '../stage.js';

const KNOWN_TYPE = /^\s*(text\/plain|application\/(openmetrics-text|vnd\.google\.protobuf))/i;
/** A sample with a timestamp. The group is its series. */
const TIMED_SAMPLE = /^((?=[^#\s])[^\s{]*(?:\{(?:"(?:\\.|[^"\\])*"|[^"}])*\})?)[ \t]+[^\s#]+[ \t]+-?\d/;

function withoutLaterSamples(text: string): string {
  const seen = new Set<string>();
  return text.replace(/.*\n/g, (line) => {
    const series = TIMED_SAMPLE.exec(line)?.[1];
    if (series === undefined) return line;
    if (seen.has(series)) return '';
    seen.add(series);
    return line;
  });
}

export const scrapeFaults: PrometheusFault[] = [
  {
    id: 'openmetrics-needs-no-end-mark',
    mistake: 'An OpenMetrics page that lacks its closing "# EOF" is accepted.',
    source: 'https://github.com/prometheus/prometheus/pull/6505',
    witness: { method: 'GET', path: '/unended', show: (stage) => scraped(stage, 'up{job="unended"}', 'value.1') },
    outgoing: onScrape((reply, type) => {
      if (!type.includes('openmetrics-text')) return;
      editText(reply, (text) => (text.endsWith('\n') && !/^# EOF/m.test(text) ? `${text}# EOF\n` : text));
    }),
  },
  {
    id: 'unknown-content-type-read-as-text',
    mistake: 'A page with a missing or unknown Content-Type is read as the text format, whatever fallback the job has.',
    source: 'https://github.com/prometheus/prometheus/pull/15136',
    witness: { method: 'GET', path: '/untyped', show: (stage) => scraped(stage, 'up{job="untyped"}', 'value.1') },
    outgoing: onScrape((reply, type) => {
      if (!KNOWN_TYPE.test(type)) setHeader(reply, 'Content-Type', 'text/plain; version=0.0.4');
    }),
  },
  {
    id: 'one-sample-per-series-and-scrape',
    mistake: 'Of several samples of one series in a page, each with its own timestamp, only the first is stored.',
    source: 'https://github.com/prometheus/prometheus/pull/14685',
    witness: { method: 'GET', path: '/timed', show: (stage) => scraped(stage, 'timed', 'value.1') },
    outgoing: onScrape((reply, type) => {
      if (!type.includes('protobuf')) editText(reply, withoutLaterSamples);
    }),
  },
];

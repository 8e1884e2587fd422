import { textAt } from '../http/json.js';
import { editEach, editText, header, setHeader } from '../http/message.js';
import { sent } from './notifications.js';
import { isScrape } from './relayed.js';
import { rewrite } from './rewrite.js';
import { eventually, reading, scraped, type PrometheusFault } from './stage.js';

export const collectionFaults: PrometheusFault[] = [
  {
    id: 'scraped-escapes-kept',
    mistake: 'The escapes in a scraped label value are stored as they were written.',
    source: 'https://github.com/prometheus/prometheus/issues/2974',
    witness: { method: 'GET', path: '/metrics', show: (stage) => scraped(stage, 'sign{job="plain"}', 'metric.says') },
    outgoing: {
      routes: ['GET *'],
      reply(reply, call): void {
        if (!isScrape(call) || header(reply, 'Content-Type')?.includes('protobuf')) return;
        const doubled = (value: string): string =>
          value.replace(/\\([\\"n])/g, (all, one) => `\\\\${one === 'n' ? 'n' : all}`);
        editText(reply, (text) => text.replace(/^[^#\n].*/gm, (line) => line.replace(/=\s*"(\\.|[^"\\])*"/g, doubled)));
      },
    },
  },
  {
    id: 'scrape-stops-at-redirect',
    mistake: 'A scrape does not follow a redirect of status 301 or 302.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/pull/445',
    witness: { method: 'GET', path: '/moved', show: (stage) => scraped(stage, 'up{job="moved"}', 'value.1') },
    outgoing: {
      routes: ['GET *'],
      reply(reply, call): void {
        if (isScrape(call) && [301, 302].includes(reply.status)) setHeader(reply, 'Location', undefined);
      },
    },
  },
  {
    id: 'firing-alert-has-no-end',
    mistake: 'An alert that still fires is sent without the time until which it holds.',
    source: 'https://github.com/cortexproject/cortex/issues/4016',
    witness: {
      method: 'POST',
      path: '/api/v2/alerts',
      async show(stage): Promise<unknown> {
        const alert = await eventually('an alert', () => sent(stage, 'Always')[0]);
        return Date.parse(textAt(alert, 'endsAt')) > Date.parse(textAt(alert, 'startsAt'));
      },
    },
    outgoing: {
      routes: ['POST */api/v2/alerts'],
      request(call): void {
        editEach(call, ['labels', 'endsAt'], (alert) => {
          if (Date.parse(textAt(alert, 'endsAt')) > Date.now()) alert.endsAt = '0001-01-01T00:00:00.000Z';
        });
      },
    },
  },
  {
    id: 'rule-shown-without-subquery-offset',
    mistake: "A rule's expression is listed without the offsets of its subqueries.",
    source: 'https://github.com/prometheus/prometheus/pull/6373',
    witness: reading('/api/v1/rules', 'type=record', 'data.groups.0.rules.0.query'),
    incoming: {
      routes: ['GET */api/v1/rules'],
      reply(reply): void {
        editEach(reply, ['query', 'health'], (rule) => {
          rule.query = rewrite(textAt(rule, 'query'), ({ kind, offset, end }, { text, query }) =>
            kind === 'subquery' && offset
              ? text.slice(0, offset.start - end).trimEnd() + query.slice(offset.end, end)
              : undefined,
          );
        });
      },
    },
  },
];

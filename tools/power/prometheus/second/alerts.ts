import type { Plant } from '../../http/fault.js';
import { at, textAt, type Json } from '../../http/json.js';
import { editEach, type Message } from '../../http/message.js';
import { isResolved, NOTIFYING, sent } from '../notifications.js';
import { eventually, reading, type PrometheusFault } from '../stage.js';

const LISTING = ['GET */api/v1/rules', 'GET */api/v1/alerts'];

/** `since` is the field that tells one activation of an alert from the next. */
function keepingFirstAnnotations(since: string): (message: Message) => void {
  const first = new Map<string, Json | undefined>();
  return (message) =>
    editEach(message, ['labels', 'annotations', since], (alert) => {
      const activation = JSON.stringify([alert.labels, alert[since]]);
      if (!first.has(activation)) first.set(activation, alert.annotations);
      alert.annotations = first.get(activation);
    });
}

const nullForNoAlerts: Plant = {
  routes: LISTING,
  reply(reply): void {
    editEach(reply, ['alerts'], (holder) => {
      if (Array.isArray(holder.alerts) && holder.alerts.length === 0) holder.alerts = null;
    });
  },
};

export const alertFaults: PrometheusFault[] = [
  {
    id: 'no-alerts-listed-as-null',
    mistake: 'The lists of rules and of alerts give null, and not an empty list, where no alert is active.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/4221',
    witness: reading('/api/v1/rules', 'rule_name[]=Never', 'data.groups.0.rules.0.alerts'),
    incoming: nullForNoAlerts,
  },
  {
    id: 'resolved-alert-has-no-start',
    mistake: 'A resolved alert is sent with the zero time as its start.',
    source: 'https://github.com/prometheus/prometheus/issues/3543',
    witness: {
      method: 'POST',
      path: '/api/v2/alerts',
      async show(stage): Promise<unknown> {
        const alert = await eventually('a resolved alert', () => sent(stage, 'Flapping').find(isResolved));
        return Date.parse(textAt(alert, 'startsAt')) > 0;
      },
    },
    outgoing: {
      routes: NOTIFYING,
      request(call): void {
        editEach(call, ['labels', 'endsAt'], (alert) => {
          if (isResolved(alert)) alert.startsAt = '0001-01-01T00:00:00.000Z';
        });
      },
    },
  },
  {
    id: 'annotations-never-refreshed',
    mistake: "An alert's annotations stay as they were first shown, although the value in them has changed.",
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/pull/3119',
    witness: {
      method: 'POST',
      path: '/api/v2/alerts',
      async show(stage): Promise<unknown> {
        const second = await eventually('a repeated alert', () => sent(stage, 'Rising')[1]);
        return at(second, 'annotations.value') === at(sent(stage, 'Rising'), '0.annotations.value');
      },
    },
    incoming: { routes: LISTING, reply: keepingFirstAnnotations('activeAt') },
    outgoing: { routes: NOTIFYING, request: keepingFirstAnnotations('startsAt') },
  },
];

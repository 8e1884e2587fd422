import type { Call } from '../../http/fault.js';
import { at, isObject, listOf, objectsWith, textAt, type Json, type JsonObject } from '../../http/json.js';
import { editEach, editObject, jsonOf, newReply, setJson, type Reply } from '../../http/message.js';
import { isResolved, NOTIFYING, sent } from '../notifications.js';
import { paramsOf } from '../replay.js';
import { eventually, reading, type PrometheusFault } from '../stage.js';

const RULE_FILTERS = ['type', 'rule_name[]', 'match[]'];
const announcedEnds = new Set<string>();

function withoutRepeatedEnds(call: Call): Reply | undefined {
  const alerts = listOf(jsonOf(call));
  const fresh = alerts.filter((alert) => {
    if (!isResolved(alert)) return true;
    const end = JSON.stringify([call.url.href, at(alert, 'labels'), at(alert, 'endsAt')]);
    return !announcedEnds.has(end) && Boolean(announcedEnds.add(end));
  });
  if (fresh.length === alerts.length) return undefined;
  if (fresh.length === 0) return newReply(200);
  setJson(call, fresh);
  return undefined;
}

/** For the labels of each active alert, as JSON: the same, with those of its rule that came out empty. */
function withEmptyLabels(rules: Json | undefined): Map<string, JsonObject> {
  const completed = new Map<string, JsonObject>();
  for (const rule of objectsWith(rules, ['alerts', 'labels'])) {
    const empty = Object.fromEntries(Object.keys(rule.labels ?? {}).map((name) => [name, '']));
    for (const labels of listOf(rule.alerts).map((alert) => at(alert, 'labels'))) {
      if (isObject(labels)) completed.set(JSON.stringify(labels), { ...labels, ...empty, ...labels });
    }
  }
  return completed;
}

function isSameGroup(one: Json, other: Json): boolean {
  return ['file', 'name'].every((field) => textAt(one, field) === textAt(other, field));
}

export const alertFaults: PrometheusFault[] = [
  {
    id: 'resolved-alert-sent-once',
    mistake: 'A resolved alert is sent only once, and not again after each resend delay.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/10246',
    witness: {
      method: 'POST',
      path: '/api/v2/alerts',
      async show(stage): Promise<unknown> {
        await eventually('a resolved alert', () => sent(stage, 'Once').find(isResolved));
        const repeats = sent(stage, 'Always').length;
        await eventually('three resend delays', () => sent(stage, 'Always')[repeats + 2]);
        const ends = sent(stage, 'Once').map((alert) => textAt(alert, 'endsAt'));
        return new Set(ends).size < ends.length;
      },
    },
    outgoing: { routes: NOTIFYING, request: withoutRepeatedEnds },
  },
  {
    id: 'alert-keeps-empty-label',
    mistake: 'An alert is listed with a label whose template came out empty, where the label should be gone.',
    source: 'https://github.com/prometheus/prometheus/pull/5845',
    witness: {
      method: 'GET',
      path: '/api/v1/alerts',
      show: ({ api }) =>
        eventually('an alert', async () =>
          objectsWith((await api('GET /api/v1/alerts')).json, ['alertname']).find(
            ({ alertname }) => alertname === 'Unowned',
          ),
        ),
    },
    incoming: {
      routes: ['GET */api/v1/rules', 'GET */api/v1/alerts'],
      async reply(reply, call): Promise<void> {
        const completed = withEmptyLabels(await call.ask(call.url.pathname.replace(/\w+$/, 'rules')));
        editEach(reply, ['labels', 'activeAt'], (alert) => {
          alert.labels = completed.get(JSON.stringify(alert.labels)) ?? alert.labels;
        });
      },
    },
  },
  {
    id: 'emptied-rule-groups-listed',
    mistake: 'The list of rules keeps a group whose rules have all been filtered out.',
    source: 'https://github.com/prometheus/prometheus/pull/12270',
    witness: reading('/api/v1/rules', 'rule_name[]=Unheard', 'data.groups.0.name'),
    incoming: {
      routes: ['GET */api/v1/rules'],
      async reply(reply, call): Promise<void> {
        const params = paramsOf(call);
        if (reply.status !== 200 || params.has('group_limit') || !RULE_FILTERS.some((name) => params.get(name))) return;
        for (const name of RULE_FILTERS) params.delete(name);
        const all = listOf(at(await call.ask(`${call.url.pathname}?${params.toString()}`), 'data.groups'));
        editObject(reply, ({ data }) => {
          const kept = listOf(at(data, 'groups'));
          if (!isObject(data) || all.length <= kept.length) return;
          data.groups = all
            .filter(isObject)
            .map((group) => kept.find((one) => isSameGroup(one, group)) ?? { ...group, rules: [] });
        });
      },
    },
  },
];

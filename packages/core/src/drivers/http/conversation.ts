import { z } from 'zod';
import type { Case, Exchange, Script } from '../../model/driver.js';
import type { Conversation, HttpApi, HttpKinds, HttpStep } from '../../model/http.js';
import { UsageError } from '../../system/errors.js';
import { textSchema } from '../../system/text/bytes.js';
import { refuseUnknownKeys } from '../../system/text/keys.js';
import { didYouMean } from '../../system/text/suggest.js';
import { withoutSome } from '../../system/without-some.js';
import { needsOfStep } from './request.js';

const strings = z.record(z.string(), z.string());

export const httpStepSchema = z.strictObject({
  as: z.string().optional(),
  request: z.string().regex(/^[A-Z]+ [/{]/, 'It must read like "GET /path"'),
  json: z.unknown().optional(),
  body: textSchema.optional(),
  headers: strings.optional(),
  save: z.record(z.string().regex(/^[a-z]\w*$/i), z.string()).optional(),
  until: z
    .union([
      z.strictObject({ status: z.int() }),
      z.strictObject({ text: z.string() }),
      z.strictObject({ field: z.string(), is: z.union([z.string(), z.number(), z.boolean()]) }),
    ])
    .optional(),
  nextSecond: z.boolean().optional(),
  to: z.string().optional(),
  anyOrder: z.string().min(1).optional(),
  setUp: z.boolean().optional(),
}) satisfies z.ZodType<HttpStep>;

export const headingSchema = z.strictObject({
  name: z.string(),
  actors: z.array(z.string()).optional(),
  names: z.array(z.string()).optional(),
});

export function describeStep({ as, to, request, json, body, headers }: HttpStep): string {
  const content = [headers, json, body].flatMap((part) => (part === undefined ? [] : JSON.stringify(part)));
  return [...(as === undefined ? [] : [`${as}:`]), request, ...(to === undefined ? [] : [`to ${to}`]), ...content].join(
    ' ',
  );
}

/** Each step is a case. A run of steps that only prepare is one, which all later cases require. */
export function scriptOfExchanges(source: Conversation, exchanges: Exchange<HttpKinds>[]): Script<HttpKinds> {
  const cases: Case<HttpKinds>[] = [];
  const seen = new Map<string, number>();
  let requires: string[] | undefined;
  for (const given of exchanges) {
    const exchange = { ...given, setUp: given.step.setUp };
    const last = cases.at(-1);
    if (exchange.setUp && last?.exchanges[0]?.setUp) {
      last.exchanges.push(exchange);
      continue;
    }
    const what = exchange.setUp ? 'set-up' : describeStep(exchange.step);
    const time = (seen.get(what) ?? 0) + 1;
    const name = `${source.name}: ${what}${time > 1 ? ` (${time})` : ''}`;
    seen.set(what, time);
    cases.push({ name, requires, exchanges: [exchange] });
    if (exchange.setUp) requires = [name];
  }
  return { source, cases };
}

function refuseSlips(api: HttpApi, conversation: Conversation, steps: HttpStep[]): void {
  const { name, actors = [], names = [] } = conversation;
  refuseUnknownKeys(`The conversation "${name}"`, conversation, [...Object.keys(headingSchema.shape), 'steps']);
  const known = new Set(['run', 'password', 'origin', ...(api.given ?? []), ...actors, ...names]);
  for (const step of steps) {
    const where = `In the conversation "${name}", "${step.request}"`;
    refuseUnknownKeys(where, step, Object.keys(httpStepSchema.shape));
    const { error } = httpStepSchema.safeParse(step);
    if (error) throw new UsageError(`${where} is not valid: ${z.prettifyError(error)}`);
    const stranger = needsOfStep(api, step).find((needed) => !known.has(needed));
    if (stranger !== undefined) {
      const hint = didYouMean(stranger, [...known]) || ` To send the braces, write {{${stranger}}}.`;
      throw new UsageError(`${where} needs {${stranger}}, which is no actor, name or saved value.${hint}`);
    }
    for (const saved of Object.keys(step.save ?? {})) known.add(saved);
  }
}

export function scriptOfConversation(api: HttpApi, conversation: Conversation): Script<HttpKinds> {
  const joins = (conversation.actors ?? []).flatMap((actor) => api.join?.(actor) ?? []);
  const steps = [...joins.map((step) => ({ ...step, setUp: true })), ...conversation.steps];
  refuseSlips(api, conversation, steps);
  return scriptOfExchanges(
    conversation,
    steps.map((step) => ({ step })),
  );
}

/** The conversation with fewer steps or actors. A step goes with the one that saved a value for it. */
export function* smallerConversations(api: HttpApi, conversation: Conversation): Iterable<Conversation> {
  const saved = (steps: HttpStep[]): string[] => steps.flatMap(({ save = {} }) => Object.keys(save));
  const savable = new Set(saved(conversation.steps));
  for (const fewer of withoutSome(conversation.steps)) {
    const steps: HttpStep[] = [];
    for (const step of fewer)
      if (needsOfStep(api, step).every((name) => !savable.has(name) || saved(steps).includes(name))) steps.push(step);
    if (steps.some(({ setUp }) => !setUp)) yield { ...conversation, steps };
  }
  const { actors = [], steps } = conversation;
  const busy = actors.filter((actor) =>
    steps.some((step) => step.as === actor || needsOfStep(api, step).includes(actor)),
  );
  if (busy.length < actors.length) yield { ...conversation, actors: busy };
}

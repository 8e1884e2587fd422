import { z } from 'zod';
import type { Notation } from '../../model/driver.js';
import type { HttpAnswer, HttpKinds } from '../../model/http.js';
import { isJsonObject } from '../../system/shapes.js';
import { headingSchema, httpStepSchema, scriptOfExchanges } from './conversation.js';

// A conversation is a heading, and then a line for each case: each of its steps, followed by the reply.
// Replies repeat whole users and repositories, so an object that is just as it last was is written "«=user 1»".

const answerSchema: z.ZodType<HttpAnswer> = z.strictObject({
  status: z.int(),
  headers: z.record(z.string(), z.string()).optional(),
  json: z.unknown().optional(),
  text: z.string().optional(),
});

const exchangeSchema = z.tuple([httpStepSchema, answerSchema]);

function symbolOf({ id }: Record<string, unknown>): string | undefined {
  return typeof id === 'string' ? /^«#?([^«»]+ \d+)»$/.exec(id)?.[1] : undefined;
}

function mapFields(value: unknown, change: (inner: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  return isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, change(inner)]))
    : value;
}

function abbreviator(): (value: unknown) => unknown {
  const last = new Map<string, string>();
  return function abbreviate(value): unknown {
    const symbol = isJsonObject(value) ? symbolOf(value) : undefined;
    if (symbol !== undefined && last.get(symbol) === JSON.stringify(value)) return `«=${symbol}»`;
    const short = mapFields(value, abbreviate);
    if (symbol !== undefined) last.set(symbol, JSON.stringify(value));
    return short;
  };
}

function expander(): (value: unknown) => unknown {
  const last = new Map<string, unknown>();
  return function expand(value): unknown {
    if (typeof value === 'string') return last.get(value) ?? value;
    const whole = mapFields(value, expand);
    const symbol = isJsonObject(whole) ? symbolOf(whole) : undefined;
    if (symbol !== undefined) last.set(`«=${symbol}»`, whole);
    return whole;
  };
}

function withJson(answer: HttpAnswer, change: (json: unknown) => unknown): HttpAnswer {
  return answer.json === undefined ? answer : { ...answer, json: change(answer.json) };
}

export const conversationNotation: Notation<HttpKinds> = {
  spread: true,
  schema: z.tuple([headingSchema], z.array(exchangeSchema)).transform(([heading, ...cases]) => {
    const expand = expander();
    const exchanges = cases.flat().map(([step, answer]) => ({ step, expected: withJson(answer, expand) }));
    return scriptOfExchanges({ ...heading, steps: exchanges.map(({ step }) => step) }, exchanges);
  }),
  write({ source: { name, actors, names }, cases }) {
    const abbreviate = abbreviator();
    const lines = cases.map(({ exchanges }) =>
      exchanges.map(({ step, expected }) => [step, expected && withJson(expected, abbreviate)]),
    );
    return [{ name, actors, names }, ...lines];
  },
};

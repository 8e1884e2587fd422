import { z } from '@recipkg-tests/core';
import type { Reply } from './reply.js';
import type { Script } from './server.js';

/** A script as data, so that a repro can be given the same one. The first rule that fits a request answers it. */
export interface Rule {
  /** `never` leaves the request hanging. */
  reply: Reply | 'never';
  /** Fits only requests for this model. */
  model?: string;
  /** Fits only requests whose messages hold this text. */
  text?: string;
  /** Fits only one request. */
  once?: boolean;
}

const toolCall = z.strictObject({
  name: z.string(),
  arguments: z.union([z.string(), z.record(z.string(), z.unknown())]),
});

export const rulesSchema: z.ZodType<Rule[]> = z.array(
  z.strictObject({
    reply: z.union([
      z.literal('never'),
      z.strictObject({ status: z.int(), message: z.string().optional() }),
      z.strictObject({ text: z.string().optional(), toolCalls: z.array(toolCall).optional() }),
    ]),
    model: z.string().optional(),
    text: z.string().optional(),
    once: z.boolean().optional(),
  }),
);

/** A request that no rule fits gets its unique text. */
export function scriptOf(rules: Rule[]): Script {
  const left = [...rules];
  return (request, uniqueText) => {
    const index = left.findIndex(
      ({ model = request.model, text = '' }) => model === request.model && request.text.includes(text),
    );
    const { reply = { text: uniqueText }, once } = left[index] ?? {};
    if (once) left.splice(index, 1);
    return reply === 'never' ? new Promise(() => undefined) : reply;
  };
}

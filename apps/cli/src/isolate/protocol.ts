import { reportSchema, z } from '@recipkg-tests/core';

// The engine runs inside the sandbox. Reports, the terminal and the known-differences file stay outside, so that
// nothing in there needs to write to the user's files. The two sides exchange lines of JSON.

export const INSIDE_COMMAND = 'inside-sandbox';

const strings = z.array(z.string()).optional();

export const requestSchema = z.object({
  names: z.array(z.string()),
  options: z.object({
    candidate: z.string().optional(),
    reference: z.string().optional(),
    upstream: z.boolean().optional(),
    passEnv: strings,
    filter: strings,
    exclude: strings,
    tags: strings,
    excludeTags: strings,
    only: strings,
    onlyFrom: strings,
    shard: z.object({ index: z.number(), count: z.number() }).optional(),
    jobs: z.number().optional(),
    timeoutSeconds: z.number().optional(),
    repeat: z.number().optional(),
    bail: z.boolean().optional(),
    wholeCases: z.boolean().optional(),
    forKnownFile: z.boolean().optional(),
    keep: z.boolean().optional(),
    known: z.union([z.string(), z.literal(false)]),
  }),
});

const target = reportSchema.shape.targets.element;

export const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('target'), header: target.omit({ checks: true }), checks: z.number() }),
  z.object({ type: z.literal('check'), check: target.shape.checks.element }),
  z.object({ type: z.literal('report'), report: reportSchema }),
  z.object({ type: z.literal('refusal'), message: z.string() }),
]);

export type Message = z.infer<typeof messageSchema>;

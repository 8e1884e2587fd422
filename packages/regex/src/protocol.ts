import { z, type Outcome } from '@recipkg-tests/core';

/** The adapter's arguments. */
export type Request = string[];

const range = z.tuple([z.int().nonnegative(), z.int().nonnegative()]);

/** What an adapter may print. */
export const replySchema = z.union([
  z.strictObject({ matches: z.array(range) }),
  z.strictObject({ names: z.array(z.string().nullable()), captures: z.array(z.array(range.nullable())) }),
  z.strictObject({ text: z.string() }),
  z.strictObject({ error: z.literal('compile') }),
]);

export type Reply = z.infer<typeof replySchema>;

export function parseReply(stdout: unknown): Reply | undefined {
  try {
    return typeof stdout === 'string' ? replySchema.parse(JSON.parse(stdout)) : undefined;
  } catch {
    return undefined;
  }
}

/** The one spelling of a reply: the schema puts its keys in order. */
export function printReply(reply: Reply): string {
  return `${JSON.stringify(replySchema.parse(reply))}\n`;
}

/** Only a reply's value and the exit status count. Beside anything that is no reply, stderr stays as a clue. */
export function normalize(outcome: Outcome): Outcome {
  const reply = parseReply(outcome.stdout);
  return reply ? { ...outcome, stdout: printReply(reply), stderr: '' } : outcome;
}

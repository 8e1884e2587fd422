import { createHash } from 'node:crypto';
import { z, type Exchange, type Notation, type Script } from '@recipkg-tests/core';
import { render, type Reply } from '../resp/reply.js';
import { keysIn, seedLines } from './seeds.js';
import { linesOf } from './templates.js';

/** A source is commands joined by ` ; `, a step is one of them, and an expectation is a reply as `render` writes it. */
export interface RespKinds {
  source: string;
  step: string;
  reply: Reply;
  expected: string;
}

/** What a seed expects. A young server may count or word its success otherwise, and that is for other cases to find. */
export const ACCEPTED = 'a reply that is no error';

const LONGEST_KEPT = 500;

/** A reply as recordings hold it. A long one is its start and a digest. */
export function recordedForm(reply: Reply, wording: boolean): string {
  const text = render(reply, wording);
  if (text.length <= LONGEST_KEPT) return text;
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 16);
  return `${text.slice(0, 100)}... (${text.length} characters, SHA-256 ${digest})`;
}

const stepSchema = z.tuple([z.string(), z.string()]);
type Step = [line: string, reply: string];

/** A case's commands with their replies, and then the reads that show what they left in its keys. */
export type Transcript = [steps: Step[], reads: Step[]];

export function sourceOf([steps]: Transcript): string {
  return steps.map(([line]) => line).join(' ; ');
}

/** One case: the seeds of the keys that the source names, and then `exchanges`. */
export function seeded(source: string, exchanges: Exchange<RespKinds>[]): Script<RespKinds> {
  const seeds = seedLines(keysIn(linesOf(source))).map((step) => ({ step, expected: ACCEPTED, setUp: true }));
  return { source, cases: [{ name: source, exchanges: [...seeds, ...exchanges] }] };
}

export function scriptOf(transcript: Transcript): Script<RespKinds> {
  return seeded(
    sourceOf(transcript),
    transcript.flat().map(([step, expected]) => ({ step, expected })),
  );
}

export function transcriptOf({ source, cases }: Script<RespKinds>): Transcript {
  const compared = cases.flatMap(({ exchanges }) => exchanges.filter(({ setUp }) => !setUp));
  const steps = compared.map(({ step, expected = '' }): Step => [step, expected]);
  const own = linesOf(source).length;
  return [steps.slice(0, own), steps.slice(own)];
}

export const notation: Notation<RespKinds> = {
  schema: z.tuple([z.array(stepSchema), z.array(stepSchema)]).transform(scriptOf),
  write: transcriptOf,
};

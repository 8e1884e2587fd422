import { z } from 'zod';
import { sizeOf } from '../cases/fuzz/search.js';
import type { Find } from '../cases/fuzz/shrink.js';
import { LIMITS } from '../system/limits.js';
import { printable, shortenPair } from '../system/text/printable.js';
import { reportSchema } from './schema.js';

export const FUZZ_FORMAT = 'recipkg-tests/fuzz@1';

const count = z.int().nonnegative();

const findingSchema = z.object({
  cause: z.string().describe('What its shrunk cases have in common.'),
  count: count.describe('How many of the examined differences came down to it.'),
  seed: count.describe('With --runs 1, it replays this finding.'),
  shrunk: z.boolean().describe('False when the run ended before the case was as small as it could be.'),
  case: z.unknown(),
  step: z.string().optional().describe('The step whose reply differed.'),
  shape: z.string().optional().describe('The kind of difference.'),
  message: z.string().optional(),
  repro: z.string(),
  expected: z.string(),
  actual: z.string(),
  paste: z.string().optional().describe('The case as source text for a topic file.'),
});

export const fuzzReportSchema = z.object({
  format: z.literal(FUZZ_FORMAT),
  complete: z.boolean().describe('False when it was interrupted, or gave up on a candidate that hangs.'),
  target: reportSchema.shape.targets.element.omit({ checks: true }),
  platform: z.string(),
  durationMs: count,
  seed: count,
  summary: z.object({
    compared: count,
    differing: count,
    unanswered: count.describe('Cases left out because the reference crashed or hung.'),
  }),
  findings: z.array(findingSchema),
});

export type FuzzReport = z.infer<typeof fuzzReportSchema>;
export type Finding = z.infer<typeof findingSchema>;

/** One finding for each cause, shown by its smallest case. The most frequent come first. */
export function findingsOf(finds: Find[], causeOf: (find: Find) => string): Finding[] {
  const findings = new Map<string, Finding>();
  const size = ({ specimen }: Find): number => sizeOf(specimen.testCase);
  for (const find of [...finds].sort((left, right) => size(left) - size(right) || left.seed - right.seed)) {
    const cause = causeOf(find);
    const known = findings.get(cause);
    if (known) {
      known.count += 1;
      continue;
    }
    const { seed, shrunk, specimen, difference } = find;
    const [expected, actual] = shortenPair(difference.expected, difference.actual, LIMITS.detailCharacters);
    const shown = { expected: printable(expected), actual: printable(actual) };
    const whole = { cause, count: 1, seed, shrunk, case: specimen.testCase, ...difference, ...shown };
    findings.set(cause, findingSchema.parse(whole));
  }
  return [...findings.values()].sort((left, right) => right.count - left.count);
}

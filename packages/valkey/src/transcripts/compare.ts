import { clueOf, type Mismatch } from '@recipkg-tests/core';
import { MARKS, render, type Reply } from '../resp/reply.js';
import { ACCEPTED, recordedForm } from './transcript.js';

const TYPE_BY_MARK: Record<string, string> = {
  ...Object.fromEntries(Object.entries(MARKS).map(([type, mark]) => [mark, type])),
  "'": 'bulk',
  '[': 'array',
  '{': 'map',
};

/** An error goes by its code, and any other reply by its type. */
function kindOf(rendered: string): string {
  if (rendered === ACCEPTED) return 'success';
  return /^-[A-Z]+\b/.exec(rendered)?.[0] ?? TYPE_BY_MARK[rendered.charAt(0)] ?? rendered;
}

/** `expected` is a reply as it is written or recorded. */
export function compare(expected: string, reply: Reply, wording = false): Mismatch | undefined {
  if (expected === ACCEPTED && reply.type !== 'error') return undefined;
  if (recordedForm(reply, wording) === expected || render(reply, wording) === expected) return undefined;
  const actual = recordedForm(reply, true);
  const [wanted, found] = [kindOf(expected), kindOf(actual)];
  return {
    shape: wanted === found ? `another ${reply.type}` : `${found} for ${wanted}`,
    clue: reply.type === 'error' ? clueOf(reply.text) : undefined,
    expected,
    actual,
  };
}

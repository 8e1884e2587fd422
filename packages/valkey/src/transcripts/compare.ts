import { clueOf, type Mismatch } from '@recipkg-tests/core';
import { MARKS, render, type Reply } from '../resp/reply.js';
import { ACCEPTED, recordedForm } from './transcript.js';

const TYPE_BY_MARK: Record<string, string> = {
  ...Object.fromEntries(Object.entries(MARKS).map(([type, mark]) => [mark, type])),
  "'": 'bulk',
  '[': 'array',
  '{': 'map',
};

/** An error goes by its code, and any other reply by its type. Only the start of `rendered` counts. */
function kindOf(rendered: string): string {
  if (rendered === ACCEPTED) return 'success';
  return /^(-[A-Z]+\b|nil-array|nil|null)/.exec(rendered)?.[0] ?? TYPE_BY_MARK[rendered.charAt(0)] ?? rendered;
}

function shapeOf(expected: string, reply: Reply): Pick<Mismatch, 'shape' | 'clue'> {
  const [wanted, found] = [kindOf(expected), kindOf(render(reply, true))];
  return {
    shape: wanted === found ? `another ${reply.type}` : `${found} for ${wanted}`,
    clue: reply.type === 'error' ? clueOf(reply.text) : undefined,
  };
}

/** The first wrong reply within that of EXEC. A long one is recorded only in part, and shows none. */
function wrongInQueue(expected: string, reply: Reply, wording: boolean): Partial<Mismatch> | undefined {
  if (!('items' in reply) || !reply.ofQueue || !/^\[.+\]$/s.test(expected)) return undefined;
  let rest = `${expected.slice(1, -1)}, `;
  for (const [item, own] of reply.items.entries()) {
    const text = `${render(own, wording)}, `;
    if (!rest.startsWith(text)) return rest === '' ? undefined : { ...shapeOf(rest, own), item };
    rest = rest.slice(text.length);
  }
  return undefined;
}

/** `expected` is a reply as it is written or recorded. */
export function compare(expected: string, reply: Reply, wording = false): Mismatch | undefined {
  if (expected === ACCEPTED && reply.type !== 'error') return undefined;
  if (recordedForm(reply, wording) === expected || render(reply, wording) === expected) return undefined;
  const actual = recordedForm(reply, true);
  return { ...shapeOf(expected, reply), ...wrongInQueue(expected, reply, wording), expected, actual };
}

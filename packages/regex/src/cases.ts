import {
  commandCheck,
  commandDriver,
  fill,
  recorded as recordedWith,
  z,
  type Check,
  type CheckOptions,
  type Dialect,
} from '@recipkg-tests/core';
import { normalize, printReply, type Reply, type Request } from './protocol.js';

export const SEED = 1130;

export const REJECTED: Reply = { error: 'compile' };

/** The reply of a search: each match as its start and end. */
export function at(...matches: [start: number, end: number][]): Reply {
  return { matches };
}

/** The adapter's arguments, and then its reply. */
export type Example = [...request: string[], reply: Reply];

export function examples(id: string, rows: Example[], options?: CheckOptions): Check {
  const cases = rows.map((row) => {
    const reply = row.at(-1) as Reply;
    return { args: row.slice(0, -1) as Request, stdout: printReply(reply), status: 'error' in reply ? 2 : 0 };
  });
  return commandCheck(id, cases, { ...options, normalize });
}

const dialect: Dialect<Request> = { schema: z.array(z.string()), toInput: (args) => ({ args }) };

/** Cases whose replies are recorded from the crate. */
export function recorded(id: string, generate: () => Request[] | Promise<Request[]>, options?: CheckOptions): Check {
  return recordedWith(id, commandDriver({ dialect, normalize }), generate, options);
}

/** A search for every pattern in every text. */
export function searches(patterns: readonly string[], ...texts: string[]): Request[] {
  return patterns.flatMap((pattern) => texts.map((text) => [pattern, text]));
}

export function inMode(mode: '--bytes' | '--captures', requests: Request[]): Request[] {
  return requests.map((request) => [mode, ...request]);
}

/** Patterns separated by white space, with their backslashes as written. */
export function list(source: TemplateStringsArray): string[] {
  return source.raw.join('').trim().split(/\s+/);
}

/** Each of `patterns` in each of `forms`, in place of its `§`. */
export function within(forms: readonly string[], patterns: readonly string[]): string[] {
  return forms.flatMap((form) => fill(form, patterns));
}

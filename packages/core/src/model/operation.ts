import type { Conversation, HttpStep } from './http.js';

/**
 * One operation of an API, described once. Its systematic variants and the fuzzer's requests are made from this.
 * In any of its steps, `{nth}` is a number that each variant has to itself, for names that must not repeat.
 */
export interface Operation {
  /** Its ordinary request, which succeeds. What it saves is there for later operations. */
  step: HttpStep;
  /** Sent before each variant that may succeed, such as the making of what it deletes. */
  prepare?: HttpStep[];
  /** Reads that show what it changed. */
  readBack?: HttpStep[];
  /** Queries to try, such as `state=closed&limit=1`. Each is added to the request's own. */
  queries?: string[];
  /** Bodies to try. Each is laid over the request's own. */
  bodies?: Record<string, unknown>[];
  /** Who else sends it, in place of the cast's `others`. */
  others?: (string | undefined)[];
  /** Kinds of variant that make no sense for it, or cost too much. */
  without?: Variant[];
}

/** `options` are the queries and bodies, and `again` is the same change made a second time. */
export type Variant = 'options' | 'again' | 'roles' | 'absent' | 'malformed';

/** What the variants of a scene's operations are made with. */
export interface Cast {
  /** Who else sends each request, the least trusted first. `undefined` is nobody. */
  others: (string | undefined)[];
  /** What to put in place of a parameter of the path. Default: `987654`, which can be an id or a name. */
  absent?: (parameter: string, place: { step: HttpStep; isLast: boolean }) => string[];
}

/** A conversation whose steps make rich state, and the operations to try on it, in an order in which all succeed. */
export interface Scene extends Conversation, Cast {
  operations: Operation[];
}

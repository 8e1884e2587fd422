/** What a terminal would act on or reorder text by, and what XML cannot hold. Tab and newline are not among them. */
// eslint-disable-next-line no-control-regex
export const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff\p{Surrogate}]/gu;

/** Spells out control characters, so that text from a user or a candidate stays text. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x80 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit)}… [${text.length - limit} more characters]`;
}

/** Keeps both ends: some programs name their trouble first, and a traceback names it last. */
export function shortenMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const kept = Math.floor(limit / 3);
  const resume = text.length - 2 * kept;
  // From the start of a line, so that no secret is cut in two and escapes the masker.
  const tail = text.indexOf('\n', resume);
  return tail < 0 ? shorten(text, limit) : shorten(text.slice(0, tail), kept) + text.slice(tail);
}

/** Shortens two values so that their first difference stays in view. */
export function shortenPair(left: string, right: string, limit: number): [string, string] {
  if (left.length <= limit && right.length <= limit) return [left, right];
  let shared = 0;
  while (shared < left.length && left[shared] === right[shared]) shared += 1;
  const start = shared < limit / 2 ? 0 : shared - Math.floor(limit / 8);
  const lead = start === 0 ? '' : `[${start} equal characters] …`;
  return [lead + shorten(left.slice(start), limit), lead + shorten(right.slice(start), limit)];
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

import { CheckFailure } from '@recipkg-tests/core';

/** Requires each key of `counts` to occur in `text` that many times. */
export function expectCounts(text: string, counts: Record<string, number>, what: string): void {
  for (const [part, wanted] of Object.entries(counts)) {
    const found = text.split(part).length - 1;
    if (found !== wanted) fail(what, `${JSON.stringify(part)} ${wanted} time(s)`, `${found} time(s) in:\n${text}`);
  }
}

export function expectText(text: string, parts: { has?: string[]; lacks?: string[] }, what: string): void {
  for (const part of parts.has ?? []) if (!text.includes(part)) fail(what, `text with ${JSON.stringify(part)}`, text);
  for (const part of parts.lacks ?? []) {
    const at = text.indexOf(part);
    if (at >= 0) fail(what, `text without ${JSON.stringify(part)}`, text.slice(Math.max(0, at - 200), at + 400));
  }
}

function fail(message: string, expected: string, actual: string): never {
  throw new CheckFailure({ message, expected, actual });
}

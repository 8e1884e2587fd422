import { expectThat } from '@recipkg-tests/core';

/** Requires each key of `counts` to occur in `text` that many times. */
export function expectCounts(text: string, counts: Record<string, number>, what: string): void {
  for (const [part, wanted] of Object.entries(counts)) {
    const found = text.split(part).length - 1;
    expectThat(found >= wanted, `${what} with ${JSON.stringify(part)} at least ${wanted} time(s)`, text.slice(-3000));
    expectThat(found <= wanted, `${what} with ${JSON.stringify(part)} at most ${wanted} time(s)`, around(text, part));
  }
}

export function expectText(text: string, parts: { has?: string[]; lacks?: string[] }, what: string): void {
  for (const part of parts.has ?? []) expectThat(text.includes(part), `${what} with ${JSON.stringify(part)}`, text);
  for (const part of parts.lacks ?? [])
    expectThat(!text.includes(part), `${what} without ${JSON.stringify(part)}`, around(text, part));
}

function around(text: string, part: string): string {
  const at = text.lastIndexOf(part);
  return text.slice(Math.max(0, at - 200), at + 400);
}

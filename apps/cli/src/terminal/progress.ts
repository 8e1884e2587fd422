import type { CheckReport } from '@recipkg-tests/core';
import { isBad } from '@recipkg-tests/core/runner';

const REDRAW_MS = 80;
const PLAIN_LINE_MS = 5000;
const LONGEST_PAUSE_MS = 60_000;

/** On a terminal, one line that is redrawn. Elsewhere, plain lines ever further apart, and one at the end. */
export class Progress {
  readonly #live = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #counts = { target: '', total: 0, done: 0, failed: 0, skipped: 0 };
  #startedAt = 0;
  #shownAt = 0;

  start(target: string, total: number): void {
    this.#counts = { target, total, done: 0, failed: 0, skipped: 0 };
    this.#startedAt = this.#shownAt = performance.now();
    if (this.#live) this.#show();
  }

  add(check: CheckReport): void {
    const counts = this.#counts;
    counts.done += 1;
    counts.failed += Number(isBad(check));
    counts.skipped += Number(check.status === 'skip');
    const pause = Math.min(LONGEST_PAUSE_MS, PLAIN_LINE_MS + this.#shownAt - this.#startedAt);
    const due = performance.now() - this.#shownAt > (this.#live ? REDRAW_MS : pause);
    if (counts.done === counts.total && this.#live) this.clear();
    else if (due || (counts.done === counts.total && counts.skipped < counts.total)) this.#show();
  }

  clear(): void {
    if (this.#live) process.stderr.write('\r\x1b[K');
  }

  #show(): void {
    const { target, total, done, failed, skipped } = this.#counts;
    const line = `${target}: ${done}/${total} checks, ${failed} failed, ${skipped} skipped`;
    this.#shownAt = performance.now();
    process.stderr.write(this.#live ? `\r${line}\x1b[K` : `${line}\n`);
  }
}

import type { Pace } from '../model/scope.js';

const SHORTEST_MS = 300;
const MARGIN = 5;

/** Once a program is known to hang, each further hang need not cost the whole bound. */
export class LearnedPace implements Pace {
  #slowestMs = 0;
  #hasHung = false;

  /** With `fixed`, the user chose the bound, and it stays. */
  constructor(
    private readonly fullMs: number,
    private readonly fixed: boolean,
  ) {}

  get boundMs(): number {
    if (this.fixed || !this.#hasHung || this.#slowestMs === 0) return this.fullMs;
    return Math.min(this.fullMs, Math.max(SHORTEST_MS, Math.ceil((MARGIN * this.#slowestMs) / 100) * 100));
  }

  answered = (durationMs: number): void => {
    this.#slowestMs = Math.max(this.#slowestMs, durationMs);
  };

  hung = (): void => {
    this.#hasHung = true;
  };
}

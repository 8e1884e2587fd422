import { availableParallelism, loadavg } from 'node:os';
import type { Pace } from '../model/scope.js';

const SHORTEST_MS = 300;
/** How many times longer than its slowest answer so far a step may take. */
const MARGIN = 5;

/** Above 1 when more processes want a processor than there are processors. */
function crowding(): number {
  return Math.max(1, (loadavg()[0] ?? 0) / availableParallelism() / 2);
}

/** Once a program has hung for the whole bound, each further hang need not cost as much. */
export class LearnedPace implements Pace {
  readonly #slowestMs = { case: 0, batch: 0 };
  #hasHung = false;

  /** With `fixed`, the user chose the bound, and it stays. */
  constructor(
    private readonly fullMs: number,
    private readonly fixed: boolean,
  ) {}

  get hasHung(): boolean {
    return this.#hasHung;
  }

  get boundMs(): number {
    return this.#hasHung ? this.#learned(this.#slowestMs.case, SHORTEST_MS) : this.fullMs;
  }

  /** A batch that overruns is only played again case by case, so its bound may be short from the start. */
  get batchBoundMs(): number {
    return this.#learned(Math.max(...Object.values(this.#slowestMs)), this.#hasHung ? SHORTEST_MS : this.fullMs / 4);
  }

  answered = (durationMs: number, kind: 'case' | 'batch' = 'case'): void => {
    this.#slowestMs[kind] = Math.max(this.#slowestMs[kind], durationMs);
  };

  hung = (): void => {
    this.#hasHung = true;
  };

  #learned(slowestMs: number, leastMs: number): number {
    if (this.fixed || slowestMs === 0) return this.fullMs;
    const bound = Math.max(leastMs * crowding(), MARGIN * slowestMs);
    return Math.min(this.fullMs, Math.ceil(bound / 100) * 100);
  }
}

import { availableParallelism, loadavg } from 'node:os';
import type { Pace } from '../model/scope.js';

const SHORTEST_MS = 300;
/** How many times longer than its slowest answer so far a step may take. */
const MARGIN = 5;
/** For the batches of a program that hangs. One that overruns by mistake costs only a few more launches. */
const BATCH_MARGIN = 2;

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
    return this.#hasHung ? this.#learned(MARGIN * this.#slowestMs.case, SHORTEST_MS) : this.fullMs;
  }

  /** A batch that overruns is only played again in parts, so its bound may be short from the start. */
  get batchBoundMs(): number {
    const slowestMs = Math.max(...Object.values(this.#slowestMs));
    return this.#hasHung
      ? this.#learned(BATCH_MARGIN * slowestMs, SHORTEST_MS)
      : this.#learned(MARGIN * slowestMs, this.fullMs / 4);
  }

  answered = (durationMs: number, kind: 'case' | 'batch' = 'case'): void => {
    this.#slowestMs[kind] = Math.max(this.#slowestMs[kind], durationMs);
  };

  hung = (): void => {
    this.#hasHung = true;
  };

  #learned(ampleMs: number, leastMs: number): number {
    if (this.fixed || ampleMs === 0) return this.fullMs;
    const bound = Math.max(leastMs * crowding(), ampleMs);
    return Math.min(this.fullMs, Math.ceil(bound / 100) * 100);
  }
}

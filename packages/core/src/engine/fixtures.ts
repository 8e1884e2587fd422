import type { Fixture } from '../model/scope.js';
import type { RunState } from './run-state.js';
import { RunScope } from './scope.js';

interface Made {
  scope: RunScope;
  value: Promise<unknown>;
  ready: boolean;
}

/** Makes each fixture once per run, and ends them in the reverse of the order in which they became ready. */
export class Fixtures {
  readonly #current = new Map<Fixture<unknown>, Made>();
  readonly #all: Made[] = [];
  readonly #settled: RunScope[] = [];

  constructor(private readonly state: RunState) {}

  get<Value>(fixture: Fixture<Value>): { scope: RunScope; value: Promise<Value> } {
    let made = this.#current.get(fixture);
    // One check that crashes a shared server must not fail all the others.
    if (!made || (made.ready && made.scope.lostService)) {
      const scope = new RunScope(this.state);
      const fresh: Made = { scope, value: fixture(scope), ready: false };
      fresh.value = fresh.value.finally(() => this.#settled.push(scope));
      fresh.value.then(
        () => (fresh.ready = true),
        () => undefined,
      );
      this.#current.set(fixture, fresh);
      this.#all.push(fresh);
      made = fresh;
    }
    return { scope: made.scope, value: made.value as Promise<Value> };
  }

  /** Gives the crashes of their servers, and what went wrong in their clean-up. */
  async close(): Promise<string[]> {
    await Promise.allSettled(this.#all.map(({ value }) => value));
    const problems: string[] = [];
    for (const scope of this.#settled.splice(0).reverse()) problems.push(...scope.crashes, ...(await scope.close()));
    return problems;
  }
}

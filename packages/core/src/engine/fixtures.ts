import type { Fixture, Scope, Side } from '../model/scope.js';
import { CheckFailure } from '../system/errors.js';
import { attempt } from './attempt.js';

/** The scope in which a fixture is made. */
export interface FixtureOwner extends Scope {
  readonly lostService: boolean;
  readonly unreportedCrashes: string[];
  /** The fixtures that it has used, and itself. */
  readonly lineage: unknown[];
  /** Gives what went wrong in its clean-up. */
  end: () => Promise<string[]>;
}

interface Made<Owner> {
  scope: Owner;
  value: Promise<unknown>;
  ready: boolean;
}

/** Each fixture counts its steps from one, so a failure also tells how many fixtures deep it is. */
async function make<Value>(fixture: Fixture<Value>, scope: FixtureOwner): Promise<Value> {
  try {
    return await attempt(() => fixture(scope));
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    const { step = '' } = error.difference;
    if (/^(set-up \d+:|starting) /.test(step)) throw error;
    throw new CheckFailure({ ...error.difference, step: `set-up ${scope.lineage.length}: ${step}` });
  }
}

/** Makes each fixture once per run and side, and ends them in the reverse of the order in which they became ready. */
export class Fixtures<Owner extends FixtureOwner> {
  readonly #current: Record<Side, Map<Fixture<unknown>, Made<Owner>>> = { candidate: new Map(), reference: new Map() };
  readonly #all: Made<Owner>[] = [];
  readonly #settled: Owner[] = [];

  get<Value>(fixture: Fixture<Value>, side: Side, newScope: () => Owner): { scope: Owner; value: Promise<Value> } {
    let made = this.#current[side].get(fixture);
    // One check that crashes a shared server must not fail all the others.
    if (!made || (made.ready && made.scope.lostService)) {
      const scope = newScope();
      const fresh: Made<Owner> = { scope, value: make(fixture, scope), ready: false };
      fresh.value = fresh.value.finally(() => this.#settled.push(scope));
      fresh.value.then(
        () => (fresh.ready = true),
        () => undefined,
      );
      this.#current[side].set(fixture, fresh);
      this.#all.push(fresh);
      made = fresh;
    }
    return { scope: made.scope, value: made.value as Promise<Value> };
  }

  /** Gives the crashes of their servers that no check saw, and what went wrong in their clean-up. */
  async close(): Promise<{ crashes: string[]; problems: string[] }> {
    await Promise.allSettled(this.#all.map(({ value }) => value));
    const problems: string[] = [];
    const scopes = this.#settled.splice(0).reverse();
    for (const scope of scopes) problems.push(...(await scope.end()));
    return { crashes: scopes.flatMap((scope) => scope.unreportedCrashes), problems };
  }
}

// A check that is a function has no list of steps. Its trail counts what it does as it runs, so that a failure can name
// its step in words that are the same in every run, and that no other step of the check shares.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { Difference } from '../model/difference.js';
import { steady } from './text/steady.js';

const LONGEST_LABEL = 200;

export class Trail {
  /** What the check has used, the latest first. */
  uses: string[] = [];
  /** How many of them its latest command uses. */
  ownUses = 0;
  /** Failures that stand unless they are withdrawn before the end. */
  readonly doubts = new Set<Difference>();
  /** The ids and tokens that replies have given. */
  readonly issued = new Set<string>();
  readonly #times = new Map<string, number>();
  #last: string | undefined;
  #commandsSince = 0;

  reach(label: string): string {
    const times = (this.#times.get(label) ?? 0) + 1;
    this.#times.set(label, times);
    this.#commandsSince = 0;
    return (this.#last = times === 1 ? label : `${label} (time ${times})`);
  }

  countCommand(): void {
    this.#commandsSince += 1;
  }

  /** For a failure that no step announced: where it is, from the last one that did. */
  locate(label: string): string {
    const command = this.#commandsSince === 0 ? [] : [`at command ${this.#commandsSince}`];
    return [label, [...command, ...(this.#last === undefined ? [] : [`after ${this.#last}`])].join(' ')]
      .filter(Boolean)
      .join(', ');
  }
}

interface Place {
  trail: Trail;
  /** Inside a wait, how often things happen is chance, so nothing counts. The object stands for that one wait. */
  wait?: object;
}

/** A target's module may bring its own copy of this package, and both must see one trail. */
const shared = globalThis as { [key: symbol]: AsyncLocalStorage<Place> | undefined };
const places = (shared[Symbol.for('recipkg-tests.trail')] ??= new AsyncLocalStorage<Place>());

export function follow<Value>(trail: Trail, body: () => Value): Value {
  return places.run({ trail }, body);
}

export function currentTrail(): Trail | undefined {
  return places.getStore()?.trail;
}

export function currentWait(): object | undefined {
  return places.getStore()?.wait;
}

export function waiting<Value>(body: () => Value): Value {
  const place = places.getStore();
  return place ? places.run({ trail: place.trail, wait: place.wait ?? {} }, body) : body();
}

export function labelOf(what: string): string {
  return steady(what).slice(0, LONGEST_LABEL);
}

/** Counts a step, and gives its name: `the title`, or `the title (time 2)`. */
export function reach(what: string): string {
  const place = places.getStore();
  return place && !place.wait ? place.trail.reach(labelOf(what)) : labelOf(what);
}

/** Counts a line of the repro. */
export function countCommand(): void {
  if (!currentWait()) currentTrail()?.countCommand();
}

export function markUses(uses: readonly string[]): void {
  const trail = currentTrail();
  if (!trail || uses.length === 0) return;
  trail.uses = [...new Set([...uses, ...trail.uses])];
  trail.ownUses = uses.length;
}

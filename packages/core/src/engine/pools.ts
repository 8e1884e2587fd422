import type { PoolRequest } from '../model/check.js';
import type { Slots } from './slots.js';

/** A shared step that breaks is wasted. Once this many more were wasted than saved, checks keep to themselves. */
const MOST_WASTED = 5;

interface Member {
  request: PoolRequest<unknown, unknown>;
  resolve: (results: unknown[] | undefined) => void;
  reject: (error: unknown) => void;
}

function sizeOf(members: Member[]): number {
  return members.reduce((sum, { request }) => sum + request.items.length, 0);
}

/** Gathers the small batches of several checks, so that one step plays them all. */
export class Pools {
  readonly #open = new Map<object, Member[]>();
  #stepsSaved = 0;

  constructor(private readonly slots: Slots) {}

  /** Must be called from a task that holds a slot. */
  async join<Item, Result>(request: PoolRequest<Item, Result>): Promise<Result[] | undefined> {
    const { kind, size, items } = request;
    if (this.#stepsSaved < -MOST_WASTED) return undefined;
    let members = this.#open.get(kind);
    while (members && sizeOf(members) + items.length > size) {
      await this.#play(kind, members);
      members = this.#open.get(kind);
    }
    const results = new Promise<unknown[] | undefined>((resolve, reject) => {
      (members ?? this.#start(kind)).push({ request: request as Member['request'], resolve, reject });
    });
    return (await this.slots.standAside(results)) as Result[] | undefined;
  }

  /** A pool that never fills is played when every check that was queued before it has had its turn. */
  #start(kind: object): Member[] {
    const members: Member[] = [];
    this.#open.set(kind, members);
    void this.slots.run(() => this.#play(kind, members));
    return members;
  }

  async #play(kind: object, members: Member[]): Promise<void> {
    if (this.#open.get(kind) !== members) return;
    this.#open.delete(kind);
    try {
      let waiting = members;
      while (waiting.length > 1) waiting = await this.#step(waiting);
      waiting[0]?.resolve(undefined);
    } catch (error) {
      for (const { reject } of members) reject(error);
    }
  }

  /** Gives the members that are worth another step: those after the one whose item broke this step. */
  async #step(members: Member[]): Promise<Member[]> {
    const results = (await members[0]?.request.play(members.flatMap(({ request }) => request.items))) ?? [];
    this.#stepsSaved -= 1;
    if (results.length === 0) {
      for (const { resolve } of members) resolve(undefined);
      return [];
    }
    for (const [index, { request, resolve }] of members.entries()) {
      if (results.length < request.items.length) {
        resolve(results);
        return members.slice(index + 1);
      }
      this.#stepsSaved += 1;
      resolve(results.splice(0, request.items.length));
    }
    return [];
  }
}

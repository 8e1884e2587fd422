/** Bounds how many tasks work at once. A task that only waits for others gives up its slot meanwhile. */
export class Slots {
  #taken = 0;
  readonly #queue: (() => void)[] = [];

  constructor(private count: number) {}

  widenTo(count: number): void {
    this.count = Math.max(this.count, count);
    this.#admit();
  }

  /** Tasks start in the order in which they were given. */
  async run<Value>(task: () => Promise<Value>): Promise<Value> {
    await this.#take('push');
    try {
      return await task();
    } finally {
      this.#give();
    }
  }

  /** For a running task. It goes on ahead of those that have not started. */
  async standAside<Value>(wait: Promise<Value>): Promise<Value> {
    this.#give();
    try {
      return await wait;
    } finally {
      await this.#take('unshift');
    }
  }

  #take(where: 'push' | 'unshift'): Promise<void> {
    return new Promise((resolve) => {
      this.#queue[where](resolve);
      this.#admit();
    });
  }

  #give(): void {
    this.#taken -= 1;
    this.#admit();
  }

  #admit(): void {
    while (this.#taken < this.count && this.#queue.length > 0) {
      this.#taken += 1;
      this.#queue.shift()?.();
    }
  }
}

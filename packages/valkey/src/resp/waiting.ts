import type { Scope } from '@recipkg-tests/core';

/** Without a `pace`, every reply may take the whole timeout. */
export type Patience = Pick<Scope, 'timeoutMs' | 'signal' | 'runaway'> & {
  pace?: Scope['pace'];
  /** Any command may have to wait for a disk or for another server. */
  isUnhurried?: boolean;
};

/** These wait on purpose, touch the disk, or work through the whole server. */
const MAY_WAIT = /^(B[LRZ]\w+|WAIT\w*|XREAD\w*|SAVE|BG\w+|SHUTDOWN|MIGRATE|FAILOVER|REPLICAOF|SLAVEOF|CONFIG|MEMORY)$/i;
const LARGE_REQUEST_BYTES = 16_384;
/** More than any case means to wait. */
const WAIT_MS = 3000;

/** Whether the request is one that a server answers at once. */
export function isPrompt(request: string): boolean {
  const name = /^\*\d+\r\n\$\d+\r\n(\w+)\r\n/.exec(request)?.[1];
  return name !== undefined && request.length < LARGE_REQUEST_BYTES && !MAY_WAIT.test(name);
}

/** One wait for a reply. Prompt ones teach the pace, which shortens the bound once the server has hung. */
export class Wait {
  readonly boundMs: number;
  readonly #pace: Scope['pace'] | undefined;
  /** The time that we spend on other checks is not the server's. */
  readonly #idleAtStart = performance.nodeTiming.idleTime;
  #timer: NodeJS.Timeout;

  constructor(
    private readonly patience: Patience,
    prompt: boolean,
    overrun: (why: string) => void,
  ) {
    const { pace, timeoutMs, isUnhurried } = patience;
    this.#pace = prompt && !isUnhurried ? pace : undefined;
    this.boundMs = Math.min(timeoutMs, (pace?.boundMs ?? timeoutMs) + (this.#pace ? 0 : WAIT_MS));
    const giveUp = (): void => {
      this.#pace?.hung();
      overrun(this.#complaint);
    };
    // If we were busy ourselves, the reply may be lying unread. The second timer fires only after sockets are read.
    this.#timer = setTimeout(() => (this.#timer = setTimeout(giveUp, 1)), this.boundMs);
  }

  answered(): void {
    this.#pace?.answered(performance.nodeTiming.idleTime - this.#idleAtStart);
  }

  end(): void {
    clearTimeout(this.#timer);
  }

  get #complaint(): string {
    const why = ', a bound that was shortened after an earlier hang. --timeout sets a fixed one';
    return `no whole reply within ${this.boundMs / 1000} s${this.boundMs < this.patience.timeoutMs ? why : ''}`;
  }
}

import type { IncomingHttpHeaders } from 'node:http';
import { inspect } from 'node:util';
import { z, type ZodType } from 'zod';
import type { Difference } from '../../model/difference.js';
import { CheckFailure } from '../../system/errors.js';
import { expectFields, expectJson } from '../../system/expect.js';
import { clueOf } from '../../system/shapes.js';
import { showText } from '../../system/text/bytes.js';
import { shorten } from '../../system/text/printable.js';
import { waiting } from '../../system/trail.js';

/** How a reply is tied to the request that a check made. */
export interface ReplyWatcher extends Pick<Difference, 'step' | 'uses'> {
  /** Told of what the check requires, whether or not it holds. */
  wanted?: (status: number, fields: unknown) => void;
  /** Told once the check has read the status, or required the one that came. */
  judged?: () => void;
}

export class HttpReply {
  readonly #status: number;
  readonly #watcher: ReplyWatcher;

  constructor(
    /** The method and path that it answers. */
    readonly request: string,
    status: number,
    readonly headers: IncomingHttpHeaders,
    readonly body: Buffer,
    watcher: ReplyWatcher = {},
  ) {
    this.#status = status;
    this.#watcher = watcher;
  }

  /** A check that reads this judges the status itself, so that a 5xx no longer fails it unasked. */
  get status(): number {
    this.#watcher.judged?.();
    return this.#status;
  }

  get text(): string {
    return this.body.toString();
  }

  /** Fails unless the status is this one. With `fields`, the body must be JSON that has them, as for `expectFields`. */
  expect(status: number, fields?: unknown): this {
    this.#watcher.wanted?.(status, fields);
    if (this.#status !== status) throw new CheckFailure(this.difference(`${this.#status} for ${status}`, status));
    this.#watcher.judged?.();
    if (fields !== undefined) this.#judge((what) => expectFields(this.json(z.unknown()), fields, what));
    return this;
  }

  /** Fails unless the body is JSON of this shape. */
  json<Value>(schema: ZodType<Value>): Value {
    return this.#judge((what) => expectJson(this.body, schema, what));
  }

  /** This reply as a failure, where another status was wanted. */
  difference(shape: string, wanted: number | string): Difference {
    const { step, uses } = this.#watcher;
    const clue = this.#status >= 400 ? clueOf(this.text.replace(/[{}"]/g, '')) : undefined;
    return {
      step,
      uses,
      shape,
      clue,
      message: this.request,
      expected: `HTTP ${wanted}`,
      actual: this[inspect.custom](),
    };
  }

  [inspect.custom](): string {
    return `HTTP ${this.#status}\n${shorten(showText(this.body.subarray(0, 4000)).trim(), 1000)}`.trim();
  }

  /** The step is the request, so what is asserted of its reply is no step of its own. */
  #judge<Value>(assertion: (what: string) => Value): Value {
    try {
      return waiting(() => assertion(`the reply to ${this.request}`));
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      const { step = error.difference.step, uses } = this.#watcher;
      throw new CheckFailure({ ...error.difference, step, uses });
    }
  }
}

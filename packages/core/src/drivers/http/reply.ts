import type { IncomingHttpHeaders } from 'node:http';
import type { ZodType } from 'zod';
import { CheckFailure } from '../../system/errors.js';
import { expectJson } from '../../system/expect.js';
import { showText } from '../../system/text/bytes.js';
import { shorten } from '../../system/text/printable.js';

export class HttpReply {
  constructor(
    /** The method and path that it answers. */
    readonly request: string,
    readonly status: number,
    readonly headers: IncomingHttpHeaders,
    readonly body: Buffer,
  ) {}

  get text(): string {
    return this.body.toString();
  }

  /** Fails unless the status is this one. */
  expect(status: number): this {
    if (this.status === status) return this;
    const actual = `HTTP ${this.status}\n${shorten(showText(this.body.subarray(0, 4000)).trim(), 1000)}`.trim();
    throw new CheckFailure({ message: this.request, expected: `HTTP ${status}`, actual });
  }

  /** Fails unless the body is JSON of this shape. */
  json<Value>(schema: ZodType<Value>): Value {
    return expectJson(this.body, schema, `the reply to ${this.request}`);
  }
}

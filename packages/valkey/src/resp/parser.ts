import { LIMITS } from '@recipkg-tests/core';
import { isPaired, MARKS, render, type Reply } from './reply.js';

/** What one reply may cost us. The README states them. */
export const RESP_LIMITS = { bytes: LIMITS.replyBytes, lineBytes: 64 * 1024, elements: 250_000, depth: 32 } as const;

/** The stream is not RESP, or is past a limit. Nothing after it can be read. */
export class RespError extends Error {
  constructor(
    message: string,
    readonly overflow = false,
  ) {
    super(message);
  }
}

function malformed(problem: string, text: string): RespError {
  return new RespError(`a malformed reply, with ${problem}: ${render({ type: 'bulk', text: text.slice(0, 60) })}`);
}

function tooLarge(): RespError {
  return new RespError(`a reply of more than ${RESP_LIMITS.bytes / 2 ** 20} MiB`, true);
}

type Marked = keyof typeof MARKS;
type Counted = 'bulk' | 'verbatim' | 'bulk-error';
type Aggregate = Extract<Reply, { items: Reply[] }>;

const TYPE_BY_MARK = new Map(Object.entries(MARKS).map(([type, mark]) => [mark as string, type as Marked]));

/** What may follow the mark of a reply that is one line. */
const LINES = {
  status: /^/,
  error: /^/,
  integer: /^[+-]?\d{1,19}$/,
  double: /^[+-]?(\d+(\.\d+)?([eE][+-]?\d+)?|inf|nan)$/,
  boolean: /^[tf]$/,
  // A script may put any text there.
  'big-number': /^/,
};

function isLine(type: Marked): type is keyof typeof LINES {
  return type in LINES;
}

/** Reads replies from a stream that may be cut anywhere. It throws nothing but RespError. */
export class RespParser {
  #text = '';
  #offset = 0;
  /** The aggregates that are not yet full, outermost first. */
  readonly #open: (Aggregate & { length: number })[] = [];
  #string: { type: Counted; length: number } | undefined;
  /** Of the reply that is being read. */
  #bytes = 0;
  #elements = 0;

  /** The start of what has arrived and has not been read. */
  get unread(): string {
    return this.#text.slice(this.#offset, this.#offset + 60);
  }

  get midReply(): boolean {
    return this.#bytes > 0 || this.#offset < this.#text.length;
  }

  push(chunk: string): void {
    if (this.#offset > 0) this.#text = this.#text.slice(this.#offset);
    this.#offset = 0;
    if (this.#text.length + chunk.length > RESP_LIMITS.bytes) throw tooLarge();
    this.#text += chunk;
  }

  /** The next whole reply, if it has arrived. */
  next(): Reply | undefined {
    for (;;) {
      let reply = this.#string ? this.#readString(this.#string) : this.#readHeader();
      if (reply === undefined) return undefined;
      while (reply !== 'opened') {
        const parent = this.#open.at(-1);
        if (!parent) {
          this.#bytes = this.#elements = 0;
          return reply;
        }
        if (parent.items.push(reply) < parent.length) break;
        this.#open.pop();
        reply = { type: parent.type, items: parent.items };
      }
    }
  }

  #take(length: number): string {
    if ((this.#bytes += length) > RESP_LIMITS.bytes) throw tooLarge();
    return this.#text.slice(this.#offset, (this.#offset += length));
  }

  #readString({ type, length }: { type: Counted; length: number }): Reply | undefined {
    if (this.#text.length - this.#offset < length + 2) return undefined;
    const text = this.#take(length);
    if (this.#take(2) !== '\r\n') throw malformed(`a string that does not end after its ${length} bytes`, text);
    this.#string = undefined;
    return { type, text };
  }

  #readHeader(): Reply | 'opened' | undefined {
    const marker = this.#text[this.#offset];
    if (marker === undefined) return undefined;
    const type = TYPE_BY_MARK.get(marker);
    if (!type) throw malformed('a first byte that is no RESP type', marker);
    const end = this.#text.indexOf('\n', this.#offset);
    if ((end < 0 ? this.#text.length : end) - this.#offset > RESP_LIMITS.lineBytes) {
      throw new RespError(`a line of more than ${RESP_LIMITS.lineBytes / 1024} KiB`, true);
    }
    if (end < 0) return undefined;
    const line = this.#take(end + 1 - this.#offset);
    if (line.indexOf('\r') !== line.length - 2) throw malformed('a line that does not end in one CR LF', line);
    const text = line.slice(1, -2);
    if (isLine(type)) {
      if (!LINES[type].test(text)) throw malformed(`a bad ${type}`, line);
      return { type, text };
    }
    if (type === 'null') {
      if (text !== '') throw malformed('a bad null', line);
      return { type };
    }
    if (text === '-1' && (type === 'bulk' || type === 'array')) return { type: type === 'bulk' ? 'nil' : 'nil-array' };
    if (!/^(0|[1-9]\d*)$/.test(text)) throw malformed('a bad length', line);
    if (type === 'bulk' || type === 'verbatim' || type === 'bulk-error') return this.#openString(type, Number(text));
    return this.#openAggregate(type, Number(text) * (isPaired(type) ? 2 : 1));
  }

  #openString(type: Counted, length: number): 'opened' {
    if (this.#bytes + length > RESP_LIMITS.bytes) throw tooLarge();
    this.#string = { type, length };
    return 'opened';
  }

  #openAggregate(type: Aggregate['type'], length: number): Reply | 'opened' {
    const { depth, elements } = RESP_LIMITS;
    if (this.#open.length >= depth) throw new RespError(`a reply nested more than ${depth} deep`, true);
    if ((this.#elements += length) > elements) throw new RespError(`a reply of more than ${elements} elements`, true);
    if (length === 0) return { type, items: [] };
    this.#open.push({ type, items: [], length });
    return 'opened';
  }
}

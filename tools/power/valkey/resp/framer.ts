import { AGGREGATE_TYPES, BLOB_TYPES, childCount } from './reply.js';

/** What follows a line: so many values, or so many bytes. */
interface Header {
  values: number;
  bytes: number;
}

type Grammar = (line: string, first: boolean) => Header | undefined;

/** No line that announces a length is longer. */
const HEADER_LIMIT = 32;
const LINE_FEED = 10;

export const requestGrammar: Grammar = (line, first) => {
  if (first && !line.startsWith('*')) return { values: 0, bytes: 0 };
  const digits = (first ? /^\*(-1|0|[1-9]\d*)\r\n$/ : /^\$(0|[1-9]\d*)\r\n$/).exec(line)?.[1];
  if (digits === undefined) return undefined;
  return first ? { values: Math.max(Number(digits), 0), bytes: 0 } : { values: 0, bytes: Number(digits) + 2 };
};

export const replyGrammar: Grammar = (line) => {
  const type = line.charAt(0);
  const length = Number(line.slice(1));
  if (BLOB_TYPES.includes(type) && length >= 0) return { values: 0, bytes: length + 2 };
  if (AGGREGATE_TYPES.includes(type) && length >= 0) return { values: childCount(type, length), bytes: 0 };
  return '+-:_,#($*'.includes(type) ? { values: 0, bytes: 0 } : undefined;
};

/** Finds where frames end in a stream of chunks, without keeping them. */
export class Framer {
  private line = '';
  private owedValues = 0;
  private owedBytes = 0;

  constructor(private readonly grammar: Grammar) {}

  /** How many bytes of the chunk finish the current frame. */
  scan(chunk: Buffer): number | 'unfinished' | 'malformed' {
    let offset = 0;
    while (offset < chunk.length) {
      if (this.owedBytes > 0) {
        const skipped = Math.min(this.owedBytes, chunk.length - offset);
        this.owedBytes -= skipped;
        offset += skipped;
      } else {
        const end = chunk.indexOf(LINE_FEED, offset) + 1;
        const stop = Math.min(end === 0 ? chunk.length : end, offset + HEADER_LIMIT - this.line.length);
        this.line += chunk.toString('latin1', offset, stop);
        if (end === 0) return 'unfinished';
        const header = this.grammar(this.line, this.owedValues === 0);
        if (header === undefined) return 'malformed';
        this.line = '';
        this.owedValues = Math.max(this.owedValues - 1, 0) + header.values;
        this.owedBytes = header.bytes;
        offset = end;
      }
      if (this.owedValues === 0 && this.owedBytes === 0) return offset;
    }
    return 'unfinished';
  }
}

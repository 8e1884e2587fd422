/** Text is Latin-1 throughout, so that one character is one byte. */
export type Args = readonly string[];

/** A RESP2 or RESP3 value. `type` is its first byte on the wire. A map holds keys and values in turn. */
export interface Reply {
  readonly type: string;
  /** Absent in an aggregate, and in the null bulk string of RESP2. */
  readonly text?: string;
  /** Absent in a scalar, and in the null array of RESP2. */
  readonly items?: readonly Reply[];
}

export const BLOB_TYPES = '$=!';
export const AGGREGATE_TYPES = '*~>%|';

export const NULL_BULK: Reply = { type: '$' };
export const NULL_ARRAY: Reply = { type: '*' };

export const status = (text: string): Reply => ({ type: '+', text });
export const error = (text: string): Reply => ({ type: '-', text });
export const integer = (value: number): Reply => ({ type: ':', text: String(value) });
export const bulk = (text: string): Reply => ({ type: '$', text });
export const array = (items: readonly Reply[]): Reply => ({ type: '*', items });

export const isError = (reply: Reply): boolean => reply.type === '-';
export const isStatus = (reply: Reply, text: string): boolean => reply.type === '+' && reply.text === text;
export const isNull = (reply: Reply): boolean =>
  reply.type === '_' || (reply.text === undefined && reply.items === undefined);

/** Attributes also own the value that they describe. */
export function childCount(type: string, length: number): number {
  if (type === '|') return length * 2 + 1;
  return type === '%' ? length * 2 : length;
}

/** Takes one whole frame. */
export function decode(frame: Buffer): Reply {
  const wire = frame.toString('latin1');
  let offset = 0;
  const next = (): Reply => {
    const end = wire.indexOf('\n', offset);
    const type = wire.charAt(offset);
    const text = wire.slice(offset + 1, end - 1);
    offset = end + 1;
    if (!BLOB_TYPES.includes(type) && !AGGREGATE_TYPES.includes(type)) return { type, text };
    const length = Number(text);
    if (length < 0) return { type };
    if (AGGREGATE_TYPES.includes(type)) return { type, items: Array.from({ length: childCount(type, length) }, next) };
    offset += length + 2;
    return { type, text: wire.slice(end + 1, offset - 2) };
  };
  return next();
}

function wireOf({ type, text, items }: Reply): string {
  if (items !== undefined) {
    const length = '%|'.includes(type) ? Math.floor(items.length / 2) : items.length;
    return `${type}${length}\r\n${items.map(wireOf).join('')}`;
  }
  if (text === undefined) return `${type}-1\r\n`;
  return BLOB_TYPES.includes(type) ? `${type}${text.length}\r\n${text}\r\n` : `${type}${text}\r\n`;
}

export function encode(reply: Reply): Buffer {
  return Buffer.from(wireOf(reply), 'latin1');
}

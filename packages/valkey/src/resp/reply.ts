/** A RESP2 reply with its exact type. Text holds one character per byte, and an integer keeps its digits. */
export type Reply =
  | { type: 'status' | 'error' | 'integer' | 'bulk'; text: string }
  | { type: 'nil' | 'nil-array' }
  | { type: 'array'; items: Reply[] };

export function escapeBytes(text: string, special: RegExp): string {
  return text.replace(special, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/**
 * The notation of expected replies: `+OK`, `-ERR`, `:1`, `'bulk'`, `nil`, `nil-array` and `[a, b]`.
 * An error is its first word, unless `wording` is set.
 */
export function render(reply: Reply, wording = false): string {
  switch (reply.type) {
    case 'status':
      return `+${escapeBytes(reply.text, /[^ -~]|[\\,\]]/g)}`;
    case 'error':
      return `-${escapeBytes(wording ? reply.text : reply.text.replace(/ .*/s, ''), /[^ -~]|\\/g)}`;
    case 'integer':
      return `:${reply.text}`;
    case 'bulk':
      return `'${escapeBytes(reply.text, /[^ -~]|[\\']/g)}'`;
    case 'array':
      return `[${reply.items.map((item) => render(item, wording)).join(', ')}]`;
    default:
      return reply.type;
  }
}

export function encode(reply: Reply): string {
  switch (reply.type) {
    case 'status':
      return `+${reply.text}\r\n`;
    case 'error':
      return `-${reply.text}\r\n`;
    case 'integer':
      return `:${reply.text}\r\n`;
    case 'bulk':
      return `$${reply.text.length}\r\n${reply.text}\r\n`;
    case 'array':
      return `*${reply.items.length}\r\n${reply.items.map(encode).join('')}`;
    default:
      return reply.type === 'nil' ? '$-1\r\n' : '*-1\r\n';
  }
}

export function encodeCommand(words: string[]): string {
  return encode({ type: 'array', items: words.map((text) => ({ type: 'bulk', text })) });
}

type Scalar = 'status' | 'error' | 'integer' | 'bulk' | 'double' | 'boolean' | 'big-number' | 'verbatim' | 'bulk-error';
/** The items of a map or of attributes are keys and values in turn. */
type Aggregate = 'array' | 'map' | 'set' | 'push' | 'attributes';

/** A reply with its exact type, in RESP2 or RESP3. Text holds one character per byte, and a number keeps its digits. */
export type Reply =
  | {
      type: Scalar;
      text: string;
      /** For an error whose text a script chose, so that all of it counts. */
      whole?: boolean;
    }
  | { type: 'nil' | 'nil-array' | 'null' }
  | {
      type: Aggregate;
      items: Reply[];
      /** For that of EXEC, whose items are the replies of other commands. */
      ofQueue?: boolean;
    };

/** The byte that each type starts with. */
export const MARKS = {
  status: '+',
  error: '-',
  integer: ':',
  bulk: '$',
  array: '*',
  null: '_',
  double: ',',
  boolean: '#',
  'big-number': '(',
  verbatim: '=',
  'bulk-error': '!',
  map: '%',
  set: '~',
  push: '>',
  attributes: '|',
} as const;

export function isPaired(type: Reply['type']): boolean {
  return type === 'map' || type === 'attributes';
}

/** Stands for what varies. It cannot be mistaken for a server's reply, because an integer is otherwise digits. */
export function placeholder(text: string): Reply {
  return { type: 'integer', text: `(${text})` };
}

export function itemsOf(reply: Reply | undefined): Reply[] {
  return reply && 'items' in reply ? reply.items : [];
}

export function textOf(reply: Reply | undefined): string | undefined {
  return reply && 'text' in reply ? reply.text : undefined;
}

export function mapItems(reply: Reply, change: (item: Reply, index: number, items: Reply[]) => Reply): Reply {
  return 'items' in reply ? { type: reply.type, items: reply.items.map(change) } : reply;
}

/** The reply with `change` applied to everything in it that is no aggregate. */
export function mapLeaves(reply: Reply, change: (leaf: Reply) => Reply): Reply {
  return 'items' in reply ? mapItems(reply, (item) => mapLeaves(item, change)) : change(reply);
}

export function escapeBytes(text: string, special: RegExp): string {
  return text.replace(special, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/**
 * The notation of expected replies: `+OK`, `-ERR`, `:1`, `'bulk'`, `nil`, `nil-array` and `[a, b]`, and for RESP3
 * `null`, `,1.5`, `#t`, `(1`, `='txt:text'`, `{a: b}`, `~[a]` and `>[a]`. An error is its first word, unless `wording`
 * is set.
 */
export function render(reply: Reply, wording = false): string {
  if ('items' in reply) {
    const items = reply.items.map((item) => render(item, wording));
    const mark = reply.type === 'array' || reply.type === 'map' ? '' : MARKS[reply.type];
    if (!isPaired(reply.type)) return `${mark}[${items.join(', ')}]`;
    return `${mark}{${items.map((item, index) => (index === 0 ? '' : index % 2 ? ': ' : ', ') + item).join('')}}`;
  }
  if (!('text' in reply)) return reply.type;
  switch (reply.type) {
    case 'status':
      return `+${escapeBytes(reply.text, /[^ -~]|[\\,\]]/g)}`;
    case 'error':
    case 'bulk-error': {
      const text = wording || reply.whole ? reply.text : reply.text.replace(/ .*/s, '');
      return MARKS[reply.type] + escapeBytes(text, /[^ -~]|\\/g);
    }
    case 'bulk':
    case 'verbatim':
      return `${reply.type === 'bulk' ? '' : '='}'${escapeBytes(reply.text, /[^ -~]|[\\']/g)}'`;
    default:
      return MARKS[reply.type] + reply.text;
  }
}

export function encode(reply: Reply): string {
  if ('items' in reply) {
    const length = reply.items.length / (isPaired(reply.type) ? 2 : 1);
    return `${MARKS[reply.type]}${length}\r\n${reply.items.map(encode).join('')}`;
  }
  if (!('text' in reply)) return { nil: '$-1\r\n', 'nil-array': '*-1\r\n', null: '_\r\n' }[reply.type];
  const isCounted = reply.type === 'bulk' || reply.type === 'verbatim' || reply.type === 'bulk-error';
  return `${MARKS[reply.type]}${isCounted ? `${reply.text.length}\r\n` : ''}${reply.text}\r\n`;
}

export function encodeCommand(words: string[]): string {
  return `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join('')}`;
}

// A view picks from a reply what upstream promises. An error passes through every view unchanged.
import { sorted } from '../resp/normalize.js';
import { itemsOf, mapItems, mapLeaves, placeholder, render, textOf, type Reply } from '../resp/reply.js';
import type { Note } from './step.js';

type View = (reply: Reply, args: string[], kept: ReadonlyMap<string, string>) => Reply;

const ABSENT = placeholder('absent');

function mapText(reply: Reply, change: (text: string) => string): Reply {
  return mapLeaves(reply, (leaf) => ('text' in leaf ? { ...leaf, text: change(leaf.text) } : leaf));
}

/** Of INFO, which has `name:value` on lines that end in CR LF, or of CLIENT LIST, which has `name=value` on each line. */
function fieldsOfText(text: string, names: string[]): string {
  const pick = (entries: string[], mark: string): string =>
    names.map((name) => entries.find((entry) => entry.startsWith(name + mark)) ?? `no ${name}`).join(' ');
  if (text.startsWith('#') || text === '') return pick(text.split('\r\n'), ':');
  // The flag U only says that the socket is a Unix one, and N that there is no other flag.
  return text.replace(/.+/g, (line) => pick(line.replace(/( flags=\w*?)[UN]/, '$1').split(' '), '='));
}

function fields(reply: Reply, names: string[]): Reply {
  if (reply.type === 'bulk') return { ...reply, text: fieldsOfText(reply.text, names) };
  if (reply.type === 'verbatim')
    return { ...reply, text: reply.text.slice(0, 4) + fieldsOfText(reply.text.slice(4), names) };
  if (!('items' in reply)) return reply;
  const items = names.flatMap((name): Reply[] => {
    const at = reply.items.findIndex((item, index) => index % 2 === 0 && textOf(item) === name);
    return at < 0 ? [{ type: 'bulk', text: name }, ABSENT] : reply.items.slice(at, at + 2);
  });
  return { type: reply.type, items };
}

function typeOf(reply: Reply): string {
  if (reply.type === 'verbatim') return `verbatim ${reply.text.slice(0, 4)}`;
  const inner = [...new Set(itemsOf(reply).map(({ type }) => type))].sort();
  return inner.length > 0 ? `${reply.type} of ${inner.join(' and ')}` : reply.type;
}

function only(reply: Reply, places: string[]): Reply {
  return 'items' in reply ? { ...reply, items: places.map((place) => reply.items[Number(place)] ?? ABSENT) } : reply;
}

const VIEWS: Record<string, View> = {
  /** `(at 0 2)`: the third item of the first. */
  at: (reply, path) =>
    path.reduce((outer, place) => ('items' in outer ? (outer.items[Number(place)] ?? ABSENT) : outer), reply),
  /** `(only 0 2)`: the first and the third item. */
  only,
  /** `(columns 3 5)`: those items of every row. */
  columns: (reply, places) => mapItems(reply, (row) => only(row, places)),
  /** `(fields a b)`: those entries of a map, of a flat list of pairs, of INFO or of CLIENT LIST. */
  fields,
  /** Numbers and hashes lose their digits. */
  form: (reply) =>
    mapText(reply, (text) =>
      text.replace(/\b([\da-f]{40,})\b|\d+/g, (_, hash?: string) => (hash ? `<${hash.length} hex digits>` : 'N')),
    ),
  /** The reply's type alone. */
  kind: (reply) => placeholder(reply.type),
  /** Its type, and those of its items. */
  type: (reply) => placeholder(typeOf(reply)),
  count: (reply) => ('items' in reply ? placeholder(`${reply.type} of ${reply.items.length}`) : reply),
  sorted: (reply) => sorted(reply, 1),
  /** `(has TEXT)`: whether the reply, as a failure would write it, holds that text. */
  has: (reply, words) => placeholder(`${render(reply).includes(words.join(' ')) ? 'has' : 'lacks'} it`),
  /** `(is id)`: the kept value of that name stands as `$id`. */
  is: (reply, [name = ''], kept) =>
    mapText(reply, (text) => text.replace(/[^ =\n]+/g, (word) => (word === kept.get(name) ? `$${name}` : word))),
  /** A line of MONITOR, without its time and address. */
  monitored: (reply) =>
    mapText(reply, (text) => text.replace(/^\d{10}\.\d{6} \[(\d+) (?:(lua)|\S+)\]/, 'TIME db $1 $2')),
};

export function viewed(reply: Reply, views: Note[], kept: ReadonlyMap<string, string>): Reply {
  return views.reduce((seen, { name, args }) => {
    // `(text)`: errors are compared in full, because a script chose their words.
    if (name === 'text') return mapLeaves(seen, (leaf) => (leaf.type === 'error' ? { ...leaf, whole: true } : leaf));
    const view = VIEWS[name];
    if (!view) throw new Error(`A step has the unknown note (${name}).`);
    return seen.type === 'error' ? seen : view(seen, args, kept);
  }, reply);
}

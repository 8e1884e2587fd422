import { isMap, isNode, isScalar, Pair, Scalar, visit, YAMLMap, type Alias, type Document, type Node } from 'yaml';
import { resolveAliases } from './aliases.js';
import { formatFingerprint, parseFingerprint, type Fingerprint } from './fingerprint.js';
import { KNOWN_FORMAT } from './parse.js';

const HEADING = [
  ' Checks that are known to differ from upstream. Reasons and comments are yours to edit;',
  ' "recipkg-tests run --known FILE --update-known" keeps them, and rewrites the fingerprints.',
].join('\n');

function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.value) : String(key);
}

function joined(...comments: (string | null | undefined)[]): string | undefined {
  return comments.filter(Boolean).join('\n') || undefined;
}

/** Keeps a sorted map sorted, so that two branches seldom add at the same place. */
function insert(map: YAMLMap, key: Scalar<string>, value: unknown): Pair {
  const pair = new Pair(key, value);
  const before = map.items.findLastIndex((other) => keyOf(other) === 'format' || keyOf(other) < key.value);
  map.items.splice(before + 1, 0, pair);
  map.flow = false;
  return pair;
}

/** Changes the syntax tree of a known-differences file, and leaves the rest of it as it was written. */
export class KnownEditor {
  changed = false;
  readonly #root: YAMLMap;
  readonly #entries: Map<string, Pair>;
  readonly #aliases: Map<Alias, Node | undefined>;

  constructor(private readonly document: Document) {
    const { contents } = document;
    this.#root = isMap(contents) ? contents : new YAMLMap();
    if (contents !== this.#root) {
      const comments = joined(document.commentBefore, contents?.commentBefore, contents?.comment, document.comment);
      Object.assign(document, { contents: this.#root, commentBefore: comments ?? HEADING, comment: null });
      this.#root.items.push(new Pair(new Scalar('format'), new Scalar(KNOWN_FORMAT)));
      this.changed = true;
    }
    this.#entries = new Map(this.#root.items.map((pair) => [keyOf(pair), pair]));
    this.#aliases = resolveAliases(document);
  }

  add(id: string, reason: string): void {
    const key = Object.assign(new Scalar(id), { spaceBefore: this.#root.items.length > 0 });
    this.#entries.set(id, insert(this.#root, key, new Scalar(reason)));
    this.changed = true;
  }

  /** Sets the entry's own fingerprint, or with `id` that of one of its checks. */
  setFingerprint(pattern: string, id: string | undefined, fingerprint: Fingerprint): void {
    const map = id === undefined ? this.#fields(pattern) : this.byCheck(pattern);
    const old: unknown = map.get(id ?? 'fingerprint', true);
    const text = formatFingerprint(fingerprint);
    const stored = isScalar(old) ? parseFingerprint(String(old.value)) : undefined;
    if (stored !== undefined && formatFingerprint(stored) === text) return;
    const node = new Scalar(text);
    // Quoted where other YAML tools would take it for a number.
    if (/^\d+(e\d+)?$/.test(text)) node.type = Scalar.QUOTE_SINGLE;
    if (/\n| = | not run/.test(text)) node.type = Scalar.BLOCK_LITERAL;
    if (isNode(old)) Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
    if (id !== undefined && !map.has(id)) insert(map, new Scalar(id), node);
    else map.set(id ?? 'fingerprint', node);
    this.changed = true;
  }

  /** The entry's fingerprints by check, which start empty. */
  byCheck(pattern: string): YAMLMap {
    const fields = this.#fields(pattern);
    const old: unknown = fields.get('fingerprint', true);
    if (isMap(old)) return old;
    const map = new YAMLMap();
    if (isNode(old)) map.commentBefore = joined(old.commentBefore, old.comment);
    fields.set('fingerprint', map);
    this.changed = true;
    return map;
  }

  /** Removes the entry, or with `id` one of its checks. A comment above it may be about more than it, and stays. */
  remove(pattern: string, id?: string): void {
    const map = id === undefined ? this.#root : this.byCheck(pattern);
    const index = map.items.findIndex((pair) => keyOf(pair) === (id ?? pattern));
    if (index < 0) return;
    const key = map.items.splice(index, 1)[0]?.key;
    const next = map.items[index]?.key;
    this.changed = true;
    if (!isNode(key) || !key.commentBefore) return;
    if (isNode(next)) {
      next.commentBefore = `${key.commentBefore.replace(/\n+$/, '')}\n\n${next.commentBefore ?? ''}`;
      next.spaceBefore = key.spaceBefore;
    } else this.document.comment = joined(key.commentBefore, this.document.comment) ?? null;
  }

  toString(): string {
    if (this.#root.items.length === 0) this.#root.items.push(new Pair(new Scalar('format'), new Scalar(KNOWN_FORMAT)));
    // An earlier release then asks for an upgrade, and does not call the fingerprints damaged.
    const format = this.#root.get('format', true);
    if (isScalar(format)) format.value = KNOWN_FORMAT;
    const now = resolveAliases(this.document);
    visit(this.document, {
      Alias: (_, alias) => {
        const meant = this.#aliases.get(alias);
        // Its anchor may have gone with a removed entry.
        if (now.get(alias) === meant || !isScalar(meant)) return undefined;
        return Object.assign(new Scalar(meant.value), { comment: alias.comment });
      },
    });
    return this.document.toString({ lineWidth: 0 });
  }

  /** Spells out an entry that was written as `check: reason`. */
  #fields(pattern: string): YAMLMap {
    const pair = this.#entries.get(pattern);
    if (!pair) throw new Error(`There is no entry ${pattern}.`);
    if (isMap(pair.value)) return Object.assign(pair.value, { flow: false });
    const fields = new YAMLMap();
    fields.items.push(new Pair(new Scalar('reason'), pair.value));
    return (pair.value = fields);
  }
}

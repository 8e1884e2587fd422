import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  Lexer,
  LineCounter,
  parseDocument,
  Parser,
  type Alias,
  type Document,
  type Node,
  type Pair,
} from 'yaml';
import { UsageError } from '../../system/errors.js';
import { LIMITS } from '../../system/limits.js';
import { idMatcher, tangleIn } from '../../system/text/id-pattern.js';
import { shorten } from '../../system/text/printable.js';
import { didYouMean } from '../../system/text/suggest.js';
import { resolveAliases } from './aliases.js';
import { parseFingerprint, type Fingerprint } from './fingerprint.js';
import { KnownList, type Entry } from './list.js';

export const KNOWN_FORMAT = 'recipkg-tests/known@2';
/** It differs only in its fingerprints, which do not say how a case fails. */
const FIRST_FORMAT = 'recipkg-tests/known@1';
const FIELDS = ['reason', 'fingerprint'];
const EXAMPLE = 'An entry reads "jq/topic/claim: the reason".';
const HINTS: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check its indentation, and put a reason that holds ": " in quotes.',
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Remove the "---".',
};
const PASTED = [
  ['\u00a0', 'Replace its no-break space with a plain one.'],
  ['```', 'Remove the Markdown fence.'],
] as const;

/** Reads a known-differences file by its syntax tree, so that every refusal has a line. */
export class KnownParser {
  readonly document: Document;
  readonly #lines = new LineCounter();
  readonly #aliases: Map<Alias, Node | undefined>;
  #aliasedCharacters = 0;

  constructor(
    private readonly path: string,
    text: string,
  ) {
    this.#refuseDepth(text);
    // With the failsafe schema, a key such as 12345e67 and a reason such as "no" stay text.
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter: this.#lines };
    this.document = parseDocument(text, options);
    this.#aliases = resolveAliases(this.document);
    const [error] = this.document.errors;
    if (!error) return;
    const cause = error.code === 'MULTIPLE_DOCS' ? 'a second document starts' : shorten(error.message, 200);
    const line = this.#lines.linePos(Math.min(error.pos[0], text.trimEnd().length)).line;
    // After a key it makes the whole line text, and the parser stumbles only later.
    const glued = text.split('\n', line).findIndex((one) => /^[^#:]*:\u00a0/.test(one));
    if (glued >= 0) this.#refuse(glued + 1, `This is not valid YAML. ${PASTED[0][1]}`);
    const near = text
      .split('\n')
      .slice(Math.max(0, line - 2), line)
      .join('\n');
    const hint = PASTED.find(([sign]) => near.includes(sign))?.[1] ?? HINTS[error.code] ?? EXAMPLE;
    this.#refuse(line, `This is not valid YAML (${cause}). ${hint}`);
  }

  list(): KnownList {
    const { contents } = this.document;
    if (contents === null || (isScalar(contents) && contents.value === '')) return new KnownList(this.path, []);
    // A newer format may have any other shape, so it is recognised first.
    const format = isMap(contents) ? contents.get('format', true) : undefined;
    if (format !== undefined && ![KNOWN_FORMAT, FIRST_FORMAT].includes(this.#text(format) ?? '')) {
      const remedy = this.#text(format)?.startsWith('recipkg-tests/known@')
        ? 'Upgrade recipkg-tests'
        : 'Give another file';
      const found = shorten(this.#text(format) ?? 'not text', 60);
      this.#refuse(format, `Its format is ${found}, and this release reads ${KNOWN_FORMAT}. ${remedy}.`);
    }
    const pairs = this.#pairs(contents, `This is not a map of checks. ${EXAMPLE}`);
    pairs.delete('format');
    const entries = [...pairs].map(([pattern, pair]) => this.#entry(pattern, pair));
    const listed = new Map(
      entries.flatMap(({ pattern, line, byCheck }) => (byCheck ? [] : [[pattern, line] as const])),
    );
    for (const [id, { line }] of entries.flatMap(({ byCheck = [] }) => [...byCheck])) {
      if (listed.has(id)) this.#refuse(line, `${id} is also on line ${listed.get(id) ?? 0}. Keep one.`);
      listed.set(id, line);
    }
    return new KnownList(this.path, entries);
  }

  #entry(pattern: string, { key, value }: Pair): Entry {
    if (!/^[a-z0-9][\w.-]*(\/\S*)?$/.test(pattern) || pattern.length > 500 || FIELDS.includes(pattern)) {
      const remedy = FIELDS.includes(pattern) ? 'Indent it under its check.' : EXAMPLE;
      this.#refuse(key, `"${shorten(pattern, 80)}" is no check id or glob that starts with its target. ${remedy}`);
    }
    const tangle = tangleIn(pattern);
    if (tangle !== undefined) this.#refuse(key, tangle);
    const fields = isMap(value) ? this.#pairs(value, '') : undefined;
    for (const [name, field] of fields ?? []) {
      if (!FIELDS.includes(name)) {
        const hint = didYouMean(name.toLowerCase(), FIELDS);
        this.#refuse(
          field.key,
          `An entry has a reason and a fingerprint, but no "${shorten(name, 80)}".${hint} ${EXAMPLE}`,
        );
      }
    }
    const reason = this.#text(fields ? fields.get('reason')?.value : value)?.trim();
    if (!reason) this.#refuse(key, `${pattern} needs a reason, as text. ${EXAMPLE}`);
    const entry: Entry = { pattern, line: this.#line(key), reason, fingerprint: 'any' };
    const field = fields?.get('fingerprint');
    if (!field) return entry;
    if (!isMap(field.value)) return { ...entry, fingerprint: this.#fingerprint(field) };
    const matches = idMatcher(pattern);
    entry.byCheck = new Map();
    for (const [id, pair] of this.#pairs(field.value, '')) {
      if (!matches(id)) this.#refuse(pair.key, `${id} does not match ${pattern}. Give it an entry of its own.`);
      entry.byCheck.set(id, { line: this.#line(pair.key), fingerprint: this.#fingerprint(pair) });
    }
    return entry;
  }

  #fingerprint({ key, value }: Pair): Fingerprint {
    return (
      parseFingerprint(this.#text(value) ?? '') ??
      this.#refuse(key, 'This fingerprint is damaged. Replace it with "any", and --update-known will write a new one.')
    );
  }

  #pairs(node: unknown, otherwise: string): Map<string, Pair> {
    if (!isMap(node)) this.#refuse(node, otherwise);
    const pairs = new Map<string, Pair>();
    for (const pair of node.items) {
      if (!isScalar(pair.key))
        this.#refuse(pair.key ?? node, `A key must be text that starts with a target. ${EXAMPLE}`);
      const name = String(pair.key.value);
      const earlier = pairs.get(name);
      if (earlier)
        this.#refuse(pair.key, `${shorten(name, 200)} is also on line ${this.#line(earlier.key)}. Keep one.`);
      pairs.set(name, pair);
    }
    return pairs;
  }

  /** An alias may stand only for text, and all of them for no more than a file could hold. */
  #text(node: unknown): string | undefined {
    const resolved = isAlias(node) ? this.#aliases.get(node) : node;
    const text = isScalar(resolved) ? String(resolved.value) : undefined;
    if (isAlias(node)) this.#aliasedCharacters += text?.length ?? 0;
    if (this.#aliasedCharacters > LIMITS.knownBytes)
      this.#refuse(
        node,
        `Its aliases stand for over ${LIMITS.knownBytes / 2 ** 20} MiB of text. Shorten what they repeat.`,
      );
    return text;
  }

  #refuseDepth(text: string): void {
    let line = 1;
    const parser = new Parser(() => (line += 1));
    for (const lexeme of new Lexer().lex(text)) {
      Array.from(parser.next(lexeme));
      if (parser.stack.length > LIMITS.fileNesting)
        this.#refuse(line, `It nests deeper than ${LIMITS.fileNesting} levels, the limit for this file. ${EXAMPLE}`);
    }
  }

  #line(node: unknown): number {
    return this.#lines.linePos((isNode(node) ? node.range?.[0] : undefined) ?? 0).line;
  }

  #refuse(where: unknown, problem: string): never {
    throw new UsageError(`${this.path}, line ${typeof where === 'number' ? where : this.#line(where)}: ${problem}`);
  }
}

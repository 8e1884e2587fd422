import { createHash } from 'node:crypto';
import type { HttpAnswer, HttpApi, HttpStep } from '../../model/http.js';
import { isJsonObject, typeOfJson } from '../../system/shapes.js';
import { fieldAt } from './placeholders.js';
import { Symbols } from './symbols.js';
import { withoutTimes, withoutUnixTime } from './times.js';

const LONGEST_TEXT = 4000;

export function kindOfObject({ objects = {} }: HttpApi, value: Record<string, unknown>): string | undefined {
  return Object.entries(objects).find(([, { has }]) => has.every((key) => Object.hasOwn(value, key)))?.[0];
}

function ruleFor(rules: Record<string, string> = {}, kind: string | undefined, key: string): string | undefined {
  return [`${kind ?? ''}.${key}`, key]
    .map((name) => (Object.hasOwn(rules, name) ? rules[name] : undefined))
    .find(Boolean);
}

function abridged(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 16);
  return `${text.slice(0, 200)}«… ${text.length} characters, SHA-256 ${digest}»`;
}

/** Replaces what varies in the replies of one conversation, so that they can be compared whole. */
export class Steadier {
  readonly #symbols = new Symbols();
  /** All of the API's patterns in one, so that ids are met in the order in which they stand. */
  readonly #anyPattern: RegExp;

  /** `names` holds text that this conversation or its server made up, each with what to call it. */
  constructor(
    private readonly api: HttpApi,
    private readonly names: [text: string, name: string][],
  ) {
    const groups = (api.patterns ?? []).map(([{ source }], index) => `(?<p${index}>${source})`);
    this.#anyPattern = new RegExp(groups.join('|') || '(?!)', 'g');
  }

  /** `recorded` tells which symbol a value gets when it is first seen. */
  reply(reply: HttpAnswer, step: HttpStep, recorded?: HttpAnswer): HttpAnswer {
    this.#symbols.guided = recorded !== undefined;
    const { status, headers, text } = reply;
    const json = step.anyOrder !== undefined && Array.isArray(reply.json) ? this.#sorted(reply.json) : reply.json;
    return {
      status,
      ...(json !== undefined && { json: this.#value(json, recorded?.json) }),
      ...(text !== undefined && { text: this.#text(text, recorded?.text) }),
      headers: this.#value(headers, recorded?.headers) as Record<string, string>,
    };
  }

  /** By what each item holds apart from its ids. */
  #sorted(items: unknown[]): unknown[] {
    const keyed = items.map((item) => ({ item, key: JSON.stringify(new Steadier(this.api, this.names).#value(item)) }));
    return keyed
      .sort((left, right) => Number(left.key > right.key) - Number(left.key < right.key))
      .map(({ item }) => item);
  }

  #value(value: unknown, guide?: unknown): unknown {
    if (typeof value === 'string') return this.#text(value, guide);
    if (typeof value === 'number') return withoutUnixTime(value);
    if (Array.isArray(value)) return value.map((item, index) => this.#value(item, fieldAt(guide, String(index))));
    return isJsonObject(value) ? this.#object(value, isJsonObject(guide) ? guide : undefined) : value;
  }

  #object(object: Record<string, unknown>, guide?: Record<string, unknown>): unknown {
    const kind = kindOfObject(this.api, guide ?? object);
    const fields = Object.keys(object)
      .sort()
      .map((key) => {
        const [value, recorded] = [object[key], guide?.[key]];
        if (ruleFor(this.api.varies, kind, key) !== undefined) return [key, `«any ${typeOfJson(value)}»`];
        const refersTo =
          ruleFor(this.api.references, kind, key) ??
          (key === 'id' && !this.api.objects?.[kind ?? '']?.fixedId ? (kind ?? 'id') : undefined);
        return [
          key,
          refersTo === undefined ? this.#value(value, recorded) : this.#reference(refersTo, value, recorded),
        ];
      });
    return Object.fromEntries(fields);
  }

  /** A blank or special id, such as 0 or -1, stays as it is. */
  #reference(kind: string, value: unknown, guide: unknown): unknown {
    if (Array.isArray(value))
      return value.map((item, index) => this.#reference(kind, item, fieldAt(guide, String(index))));
    if (typeof value === 'number') return value > 0 ? `«#${this.#symbols.nameOf(kind, String(value), guide)}»` : value;
    // What we named ourselves is known, and so is no fresh symbol.
    if (typeof value === 'string' && value !== '' && !this.names.some(([made]) => made === value))
      return `«${this.#symbols.nameOf(kind, value, guide)}»`;
    return this.#value(value, guide);
  }

  #text(given: string, guide: unknown): string {
    // Doubled, so that no reply can pass for a symbol.
    let text = withoutTimes(given.replaceAll('«', '««'));
    for (const [made, name] of this.names) text = text.replaceAll(made, `«${name}»`);
    const seen = new Map<string, number>();
    const patterns = this.api.patterns ?? [];
    text = text.replace(this.#anyPattern, (value, ...rest) => {
      const groups = rest.at(-1) as Record<string, string | undefined>;
      const kind = patterns.find((_, index) => groups[`p${index}`] !== undefined)?.[1] ?? '';
      const position = seen.get(kind) ?? 0;
      seen.set(kind, position + 1);
      return `«${this.#symbols.nameOf(kind, value, guide, position)}»`;
    });
    return abridged(text);
  }
}

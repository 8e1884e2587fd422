// Turns the requests of a check or a conversation into shell commands that take ids and tokens from their own replies.
import { randomBytes } from 'node:crypto';
import type { Issued, Note, NotedRequest } from '../../model/note.js';
import { literalPattern, withVariables } from '../../system/text/shell-variables.js';
import { shellQuote, waitCommand } from '../../system/text/shell.js';
import { isPlainObject } from '../../system/value-shapes.js';
import { isDistinctive, withIdsReplaced } from './issued.js';
import { curlCommand } from './wire.js';

const MARK = `mark${randomBytes(6).toString('hex')}`;
const MARKED = `${MARK}\\w+?${MARK}`;

/** Stands for a shell variable in a noted request, until its command is quoted. */
export function markOf(variable: string): string {
  return MARK + variable + MARK;
}

interface Source extends Issued {
  note: NotedRequest;
  /** Set once a later command has used it. */
  variable?: string;
}

export function textOf(note: Note): string {
  return typeof note === 'string' ? note : curlCommand(note.request);
}

/** Tests of `$reply` for each plain value in `fields`. */
function conditionsOf(fields: unknown, path: string[] = []): string[] {
  if (Array.isArray(fields) || isPlainObject(fields))
    return Object.entries(fields).flatMap(([key, inner]) => conditionsOf(inner, [...path, key]));
  const read = `"$(field ${shellQuote(path.join('.'))} 2>/dev/null)"`;
  if (fields instanceof RegExp) return [`printf %s ${read} | grep -qE ${shellQuote(fields.source)}`];
  const isPlain = typeof fields === 'string' || typeof fields === 'number' || typeof fields === 'boolean';
  return isPlain && path.length > 0 ? [`[ ${read} = ${shellQuote(String(fields))} ]`] : [];
}

class Writer {
  readonly #sources: Source[] = [];
  /** All that has been sent. What a reply repeats from it was not issued by the server. */
  #said = '';

  constructor(private readonly newName: (wanted: string) => string) {}

  /** The line of a note, given whether later ones read its reply. */
  add(note: Note): () => string {
    this.#said += textOf(note);
    if (typeof note === 'string') {
      const line = this.#withVariables(note);
      return () => line;
    }
    const command = this.#withVariables(this.#curl(note));
    const { fields, text } = note.until ?? {};
    const holdsText = text === undefined ? [] : [`printf %s "$reply" | grep -qF -e ${shellQuote(text)}`];
    const conditions = [...conditionsOf(fields), ...holdsText].map((condition) => this.#withVariables(condition));
    const fresh = note.issued.filter(({ value }) => !(isDistinctive(value) && this.#said.includes(value)));
    const sources = fresh.map((issued): Source => ({ ...issued, note }));
    this.#sources.push(...sources);
    return () => {
      const wanted = sources.flatMap(({ variable, path }) => (variable ? [[variable, path] as const] : []));
      const saves = [...wanted, ...Object.entries(note.saves ?? {})].map(
        ([variable, path]) => `${variable}=$(field ${shellQuote(path)})`,
      );
      if (!note.until && !note.silent && saves.length === 0) return command;
      const send = `reply=$(${command})`;
      const status = note.until?.status === undefined ? [] : [`[ "$(status)" = ${note.until.status} ]`];
      const asks = note.until ? waitCommand([send, ...status, ...conditions].join(' && ')) : send;
      return [asks, ...(note.silent ? [] : [`printf '%s\\n' "$reply"`]), ...saves].join('; ');
    };
  }

  #curl({ request, bearer }: NotedRequest): string {
    const marked = withIdsReplaced(request, (value, kinds) => {
      const source = this.#sources.find((one) => one.value === value && kinds.includes(one.kind));
      return source && markOf(this.#variableOf(source));
    });
    const signed = bearer !== undefined && { Authorization: `Bearer ${markOf(bearer)}` };
    return curlCommand({ ...marked, headers: { ...marked.headers, ...signed } }, ['-i']);
  }

  #withVariables(command: string): string {
    const spellings = new Map<string, Source>();
    for (const source of this.#sources.filter(({ value }) => isDistinctive(value)).reverse())
      for (const spelling of [source.value, encodeURIComponent(source.value)]) spellings.set(spelling, source);
    const present = [...spellings.keys()].filter((spelling) => command.includes(spelling));
    const longestFirst = present.sort((left, right) => right.length - left.length).map(literalPattern);
    return withVariables(command, new RegExp([MARKED, ...longestFirst].join('|'), 'g'), (found) => {
      const source = spellings.get(found);
      return { variable: source ? this.#variableOf(source) : found.replaceAll(MARK, '') };
    });
  }

  #variableOf(source: Source): string {
    const isId = /id$/i.test(source.path);
    return (source.variable ??= this.newName(isId ? `${source.kind || 'the'}_id` : `the_${source.kind}`));
  }
}

/** One line for each note. `newName` gives a variable's name that nothing else has. */
export function notedCommands(notes: Note[], newName: (wanted: string) => string): string[] {
  if (notes.every((note) => typeof note === 'string')) return notes;
  const writer = new Writer(newName);
  return notes.map((note) => writer.add(note)).map((line) => line());
}

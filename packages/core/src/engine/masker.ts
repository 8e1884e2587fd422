import type { ProgramReport } from '../report/schema.js';

const MASK = '***';
/** Too common to be a secret, and masking them everywhere would wreck a report. */
const COMMON = /^(.{0,3}|true|false|null|none)$/is;
/** A shorter value is masked only where it stands as a word. */
const DISTINCTIVE_LENGTH = 6;
/** A value this long is in a case's name only because the check put it there. */
const DELIBERATE_LENGTH = 16;
const CUT = /… \[\d+ more characters\]/g;

type Quote = '' | "'" | '"';

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** For each place in a shell command, the quotes that it lies in. */
function quotesOf(command: string): Quote[] {
  const quotes: Quote[] = [];
  const outer: Quote[] = [];
  let quote: Quote = '';
  let [escaped, comment] = [false, false];
  for (let index = 0; index < command.length; index += 1) {
    const character = command.charAt(index);
    quotes.push(quote);
    if (comment) comment = character !== '\n';
    else if (escaped) escaped = false;
    else if (quote === "'") quote = character === "'" ? '' : quote;
    else if (character === '\\') escaped = true;
    else if (character === '"') quote = quote === '' ? '"' : '';
    else if (character === '(' && (quote === '' || command[index - 1] === '$')) {
      outer.push(quote);
      quote = '';
    } else if (quote === '') {
      if (character === "'") quote = "'";
      else if (character === ')') quote = outer.pop() ?? '';
      else comment = character === '#' && /^\s?$/.test(command.charAt(index - 1));
    }
  }
  return quotes;
}

/** Hides credentials and the values of `--pass-env`. */
export class Masker {
  /** Each spelling of a secret, with the variable that holds it if the shell would spell it so. */
  readonly #spellings = new Map<string, string | undefined>();
  readonly #assignments: string[] = [];
  #pattern: RegExp | undefined;

  constructor(variables: Record<string, string>) {
    for (const [name, value] of Object.entries(variables)) {
      if (!COMMON.test(value)) this.add(value, /^[a-z_]\w*$/i.test(name) ? name : undefined);
      else if (value !== '')
        this.#assignments.push(`(?<=\\b${literal(name)}(?:=|"\\s?:\\s?"))${literal(value)}(?![\\w.])`);
    }
  }

  add(value: string, variable?: string): void {
    if (this.#spellings.has(value)) return;
    const escaped = [JSON.stringify(value).slice(1, -1), encodeURIComponent(Buffer.from(value).toString())];
    for (const spelling of escaped) this.#spellings.set(spelling, undefined);
    for (const spelling of [value, value.replaceAll("'", `'\\''`)]) this.#spellings.set(spelling, variable);
    this.#pattern = undefined;
  }

  text(text: string): string {
    return this.#withoutStumps(this.#replace(text, () => MASK));
  }

  /** A variable's value becomes the variable, so that the command still runs where that is set. */
  command(command: string): string {
    let quotes: Quote[] | undefined;
    return this.#replace(command, (secret, index) => {
      const variable = this.#spellings.get(secret) ?? /(\w+)=$/.exec(this.#assigned(command, secret, index))?.[1];
      if (variable === undefined) return MASK;
      const quote = (quotes ??= quotesOf(command))[index];
      return quote === '"' ? `\${${variable}}` : `${quote ?? ''}"$${variable}"${quote ?? ''}`;
    });
  }

  path(path: string): string {
    return this.#replace(path, (secret) => {
      const variable = this.#spellings.get(secret);
      return variable === undefined ? MASK : `\${${variable}}`;
    });
  }

  program(program: ProgramReport): ProgramReport {
    const { path, args, files, version, build } = program;
    return {
      ...program,
      path: this.path(path),
      ...(args && { args: args.map((argument) => this.path(argument)) }),
      ...(files && { files: files.map((file) => ({ ...file, path: this.path(file.path) })) }),
      version: this.text(version),
      ...(build !== undefined && { build: this.text(build) }),
    };
  }

  /** A case's name as its fingerprint sees it: the same whatever the values are, and whether or not they are passed. */
  identity(name: string): string {
    return this.#replace(name, (secret) => (secret.length >= DELIBERATE_LENGTH ? MASK : secret));
  }

  /** The text before a common value, which ends in its variable's name. */
  #assigned(command: string, secret: string, index: number): string {
    return this.#spellings.has(secret) ? '' : command.slice(Math.max(0, index - 200), index);
  }

  #replace(text: string, replacement: (secret: string, index: number) => string): string {
    if (this.#spellings.size + this.#assignments.length === 0) return text;
    if (!this.#pattern) {
      const longestFirst = [...this.#spellings.keys()].sort((left, right) => right.length - left.length);
      const patterns = longestFirst.map((secret) =>
        secret.length >= DISTINCTIVE_LENGTH ? literal(secret) : `(?<![a-zA-Z\\d])${literal(secret)}(?![a-zA-Z\\d])`,
      );
      this.#pattern = new RegExp([...patterns, ...this.#assignments].join('|'), 'g');
    }
    return text.replace(this.#pattern, replacement);
  }

  /** Output that was shortened may end in the start of a secret. */
  #withoutStumps(text: string): string {
    for (const { index } of [...text.matchAll(CUT)].reverse()) {
      for (const secret of this.#spellings.keys()) {
        const start = text.lastIndexOf(secret.slice(0, DISTINCTIVE_LENGTH), index - DISTINCTIVE_LENGTH);
        if (start < 0 || start >= index || !secret.startsWith(text.slice(start, index))) continue;
        text = text.slice(0, start) + MASK + text.slice(index);
        break;
      }
    }
    return text;
  }
}

import type { ProgramReport } from '../report/schema.js';
import { literalPattern, withVariables } from '../system/text/shell-variables.js';

const MASK = '***';
/** Too common to be a secret, and masking them everywhere would wreck a report. */
const COMMON = /^(.{0,3}|true|false|null|none)$/is;
/** A shorter value is masked only where it stands as a word. */
const DISTINCTIVE_LENGTH = 6;
/** A value this long is in a case's name only because the check put it there. */
const DELIBERATE_LENGTH = 16;
/** What `shorten` leaves where it cut a text. */
const CUT = /… \[\d+ more characters\]/g;
const LONGEST_NAME = 200;
const NOTHING = /(?!)/g;

function patternOfSecret(secret: string): string {
  const exact = literalPattern(secret);
  return secret.length >= DISTINCTIVE_LENGTH ? exact : `(?<![a-zA-Z\\d])${exact}(?![a-zA-Z\\d])`;
}

/** A common value is a secret only directly after its variable's name: `NAME=1`, or `"NAME": "1"`. */
function patternOfAssignment(name: string, value: string): string {
  return `(?<=\\b${literalPattern(name)}(?:=|"\\s?:\\s?"))${literalPattern(value)}(?![\\w.])`;
}

/** Hides credentials and the values of `--pass-env`. */
export class Masker {
  /** Each spelling of a secret, with the variable that holds it if the shell would spell it so. */
  readonly #spellings = new Map<string, string | undefined>();
  readonly #assignments: string[] = [];
  #compiled: RegExp | undefined;

  constructor(variables: Record<string, string>) {
    for (const [name, value] of Object.entries(variables)) {
      if (!COMMON.test(value)) this.add(value, /^[a-z_]\w*$/i.test(name) ? name : undefined);
      else if (value !== '') this.#assignments.push(patternOfAssignment(name, value));
    }
  }

  add(value: string, variable?: string): void {
    if (this.#spellings.has(value)) return;
    const inJson = JSON.stringify(value).slice(1, -1);
    const inUrl = encodeURIComponent(Buffer.from(value).toString());
    const inSingleQuotes = value.replaceAll("'", `'\\''`);
    for (const spelling of [inJson, inUrl]) this.#spellings.set(spelling, undefined);
    for (const spelling of [value, inSingleQuotes]) this.#spellings.set(spelling, variable);
    this.#compiled = undefined;
  }

  /** For a message or a program's output. */
  text(text: string): string {
    return this.#withoutCutSecrets(text.replace(this.#secrets, MASK));
  }

  /** A variable's value becomes the variable, so that the command still runs where that is set. */
  command(command: string): string {
    return withVariables(command, this.#secrets, (secret, index) => {
      // A common value has no spelling of its own: it was found by the `NAME=` before it.
      const assignedTo = /(\w+)=$/.exec(command.slice(Math.max(0, index - LONGEST_NAME), index))?.[1];
      const variable = this.#spellings.has(secret) ? this.#spellings.get(secret) : assignedTo;
      return variable === undefined ? MASK : { variable };
    });
  }

  /** A variable's value reads `${NAME}`, so that a reader can still find the file. */
  path(path: string): string {
    return path.replace(this.#secrets, (secret) => {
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
    return name.replace(this.#secrets, (secret) => (secret.length >= DELIBERATE_LENGTH ? MASK : secret));
  }

  /** Finds every secret. The longest come first, as one may hold another. */
  get #secrets(): RegExp {
    if (this.#compiled) return this.#compiled;
    const longestFirst = [...this.#spellings.keys()].sort((left, right) => right.length - left.length);
    const patterns = [...longestFirst.map(patternOfSecret), ...this.#assignments];
    return (this.#compiled = patterns.length === 0 ? NOTHING : new RegExp(patterns.join('|'), 'g'));
  }

  /** Output that was shortened may end in the start of a secret. */
  #withoutCutSecrets(text: string): string {
    for (const { index: cut } of [...text.matchAll(CUT)].reverse()) {
      const start = this.#startOfCutSecret(text, cut);
      if (start !== undefined) text = text.slice(0, start) + MASK + text.slice(cut);
    }
    return text;
  }

  #startOfCutSecret(text: string, cut: number): number | undefined {
    for (const secret of this.#spellings.keys()) {
      const start = text.lastIndexOf(secret.slice(0, DISTINCTIVE_LENGTH), cut - DISTINCTIVE_LENGTH);
      if (start >= 0 && start < cut && secret.startsWith(text.slice(start, cut))) return start;
    }
    return undefined;
  }
}

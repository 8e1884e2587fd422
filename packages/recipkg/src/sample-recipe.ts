// Writes the recipes that checks give to the candidate.

export type Documents = Record<string, string>;
type Table = Record<string, string | undefined>;

export interface RecipeOptions {
  format?: string;
  /** Replaces fields of `[package]`; undefined leaves one out. */
  fields?: Table;
  dependencies?: Record<string, Table>;
  documents?: Documents;
}

function tableLines(table: Table): string[] {
  return Object.entries(table).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key} = ${JSON.stringify(value)}`],
  );
}

export function manifest(
  name: string,
  { format = 'recipkg/1', fields, dependencies = {} }: RecipeOptions = {},
): string {
  const defaults = { name, version: '1.0.0', kind: 'software', description: `The ${name}`, entry: 'BUILD_PROMPT.md' };
  return [
    '```toml',
    ...tableLines({ format }),
    '[package]',
    ...tableLines({ ...defaults, ...fields }),
    ...Object.entries(dependencies).flatMap(([alias, table]) => [`[dependencies.${alias}]`, ...tableLines(table)]),
    '```\n',
  ].join('\n');
}

export function recipe(name: string, options: RecipeOptions = {}): Documents {
  return { 'RECIPE.md': manifest(name, options), 'BUILD_PROMPT.md': `Build the ${name}.\n`, ...options.documents };
}

export function under<Entry>(folder: string, files: Record<string, Entry>): Record<string, Entry> {
  return Object.fromEntries(Object.entries(files).map(([name, entry]) => [`${folder}/${name}`, entry]));
}

/** A recipe in a folder of its own name. */
export function folder(name: string, options?: RecipeOptions): Documents {
  return under(name, recipe(name, options));
}

/** A recipe in a folder of its own name, with a dependency on each of the folders `others` beside it. */
export function needing(name: string, ...others: string[]): Documents {
  return folder(name, { dependencies: Object.fromEntries(others.map((other) => [other, { source: `../${other}` }])) });
}

/** The text of a SKILL.md. */
export function skill(name: string, body = 'Steps.'): string {
  return `---\nname: ${name}\ndescription: The ${name}\n---\n\n${body}\n`;
}

/** `app` depends on `lib`, and that on `base`. */
export const THREE_LEVELS = { ...needing('app', 'lib'), ...needing('lib', 'base'), ...folder('base') };
export const THREE_ENTRIES = ['app', 'lib', 'base'].map((name) => `Build the ${name}.\n`);

/** `app` depends on `lib`, through a relative path. */
export const APP_AND_LIB = { ...folder('app', { dependencies: { lib: { source: '../lib' } } }), ...folder('lib') };

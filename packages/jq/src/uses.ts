import type { CommandInput } from '@recipkg-tests/core';

const LONG_FORMS: Record<string, string> = {
  n: '--null-input',
  R: '--raw-input',
  s: '--slurp',
  c: '--compact-output',
  r: '--raw-output',
  j: '--join-output',
  a: '--ascii-output',
  S: '--sort-keys',
  C: '--color-output',
  M: '--monochrome-output',
  f: '--from-file',
  L: '--library-path',
  e: '--exit-status',
  V: '--version',
  h: '--help',
  b: '--binary',
};

/** A string, a comment, a number, a field, a variable, a format, a name, or an operator. */
const TOKEN =
  /"(?:[^"\\]|\\[^(])*(?:"|\\\()|#.*|\d[\d.]*(?:e[+-]?\d+)?|\.[a-z_]\w*|[$@]?[a-z_][\w:]*(?<!:)|\?\/\/|\/\/=?|[=!<>|+*/%-]=|\.\.?|[<>=+*/%?;()[\]{}:,|-]/gi;

const KEYWORDS = new Set(['and', 'or', 'if', 'try', 'reduce', 'foreach', 'label', 'as', 'def', 'import', 'include']);
const NOT_CALLS = new Set(['then', 'elif', 'else', 'end', 'catch', 'break', 'module', 'true', 'false', 'null']);
const OPERATOR = /^(\?\/\/|\/\/=?|[=!<>|+*/%-]=|\.\.|[<>=+*/%?-])$/;

/** The number of arguments of the call whose name is at `index`. */
function arityAt(tokens: string[], index: number): number {
  if (tokens[index + 1] !== '(') return 0;
  let [depth, arity] = [0, 1];
  for (let at = index + 1; at < tokens.length; at++) {
    const token = tokens[at] ?? '';
    if (token === '(' || token.endsWith('\\(')) depth += 1;
    else if (token === ';' && depth === 1) arity += 1;
    else if (token === ')' && --depth === 0) break;
  }
  return arity;
}

/** Whether the bracket at `index` holds a colon of its own. */
function isSliceAt(tokens: string[], index: number): boolean {
  let depth = 0;
  for (const token of tokens.slice(index)) {
    if (/[([{]$/.test(token)) depth += 1;
    else if (/^[)\]}]$/.test(token) && --depth === 0) break;
    else if (token === ':' && depth === 1) return true;
  }
  return false;
}

/** A name for syntax that has no word or operator of its own. */
function constructAt(tokens: string[], index: number): string | undefined {
  const [before = '', token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (token === '$ENV' || token === '$__loc__' || token === '$ARGS') return token;
  if (token !== '[' && token !== '{') return undefined;
  if (before === 'as' || before === '?//') return 'destructuring';
  if (token === '{') return after === '}' ? undefined : 'object construction';
  if (!/^(\.|\.?\$?\w+|[)\]?])$/.test(before) || KEYWORDS.has(before) || NOT_CALLS.has(before)) return undefined;
  return after === ']' ? '.[]' : isSliceAt(tokens, index) ? 'slicing' : 'indexing';
}

/** After an interpolation, the rest of its string would be read as code. This keeps only the code inside it. */
function withPlainStrings(program: string): string {
  return program.replace(/"(?:[^"\\]|\\[^(])*(?:\\\((?:[^()]|\([^()]*\))*\)(?:[^"\\]|\\[^(])*)*"/g, (string) => {
    const inner = [...string.matchAll(/\\\(((?:[^()]|\([^()]*\))*)\)/g)].map(([, code = '']) => ` "\\(${code})`);
    return inner.length === 0 ? '""' : inner.join('');
  });
}

/** The builtins that a program calls, as `name/arity`, and then its operators, keywords and formats. */
export function featuresOf(program: string): string[] {
  const tokens: string[] = withPlainStrings(program).match(TOKEN) ?? [];
  const [calls, syntax] = [new Set<string>(), new Set<string>()];
  for (const [index, token] of tokens.entries()) {
    const [before = '(', after] = [tokens[index - 1], tokens[index + 1]];
    const isSign = token === '-' && /^\d/.test(after ?? '') && /^[(;[{:,|]$|[=<>+*/%-]$/.test(before);
    const construct = token.endsWith('\\(') ? 'interpolation' : constructAt(tokens, index);
    if (construct !== undefined) syntax.add(construct);
    else if (KEYWORDS.has(token) || token.startsWith('@') || (OPERATOR.test(token) && !isSign)) syntax.add(token);
    else if (/^[a-z_]/i.test(token) && !NOT_CALLS.has(token)) calls.add(`${token}/${arityAt(tokens, index)}`);
  }
  return [...calls, ...syntax];
}

function flagsIn(argument: string): string[] {
  if (argument.startsWith('--')) return [argument];
  return Array.from(argument.slice(1).replace(/(?<=L).*/s, ''), (letter) => LONG_FORMS[letter] ?? `-${letter}`);
}

function usesOfLaunch({ args, files = {} }: CommandInput, surface: ReadonlySet<string>): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const isFlag = (argument: string, index: number): boolean =>
    index <= end && /^-(-[\w-]*|[a-z]+|L.+)$/i.test(argument);
  const programs = Object.entries(files).flatMap(([name, text]) =>
    name.endsWith('.jq') && typeof text === 'string' ? text : [],
  );
  // A name that upstream does not list is the program's own function, or no program at all.
  const features = [...args.filter((argument, index) => !isFlag(argument, index)), ...programs]
    .flatMap(featuresOf)
    .filter((feature) => !/\w\/\d+$/.test(feature) || surface.has(feature));
  return [...new Set([...features, ...args.filter(isFlag).flatMap(flagsIn)])];
}

// Most filters are tried on many inputs, and with many arguments.
const remembered = new Map<string, string[]>();

/** Filters that differ only in their strings and numbers use the same things. */
function outlineOf(filter: string): string {
  if (filter.includes('\\(') || filter.includes('#') || filter.startsWith('-')) return filter;
  return filter.replace(/"(?:[^"\\]|\\.)*"|(?<![\w.])\d[\d.]*(?:e[+-]?\d+)?/g, (literal) =>
    literal.startsWith('"') ? '""' : '0',
  );
}

/** What a launch uses: builtins and flags by their names in the surface, and operators and keywords as written. */
export function uses(input: CommandInput, surface: ReadonlySet<string>): string[] {
  if (input.files || surface.size === 0) return usesOfLaunch(input, surface);
  const [flag, filter = ''] = input.args;
  if (input.args.length !== 2 || flag !== '-c') return usesOfLaunch(input, surface);
  let known = remembered.get(filter);
  if (known) return known;
  const outline = outlineOf(filter);
  known = remembered.get(outline) ?? usesOfLaunch(input, surface);
  remembered.set(filter, known).set(outline, known);
  return known;
}

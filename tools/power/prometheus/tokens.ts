export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  text: string;
}

const TOKEN = new RegExp(
  [
    /\s+|#.*/,
    /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/,
    /\[[^\]]*\]/,
    /0x[\da-f_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[+-]?\d+)?[a-z\d]*/,
    /[a-z_:][\w:]*/,
    /<\/|>\/|[=!<>]=|[=!]~|[^]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** Without spaces and comments. What stands in square brackets is one token. */
export function tokensOf(query: string): Token[] {
  return [...query.matchAll(TOKEN)]
    .filter(([text]) => !/^[\s#]/.test(text))
    .map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}

/** Leaves the escapes as they are. */
export function unquoted(text: string): string {
  return text.replace(/^["'`]|["'`]$/g, '');
}

/** Replaces the tokens for which `edit` gives a text. */
export function editTokens(query: string, edit: (text: string, before: string) => string | undefined): string {
  return tokensOf(query).reduceRight(
    (rest, { text, start, end }, index, all) =>
      rest.slice(0, start) + (edit(text, all[index - 1]?.text ?? '') ?? text) + rest.slice(end),
    query,
  );
}

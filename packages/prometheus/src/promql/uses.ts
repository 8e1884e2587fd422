const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;
const AGGREGATIONS = 'sum|avg|count|min|max|group|stddev|stdvar|topk|bottomk|count_values|quantile';
const KEYWORDS = 'and|or|unless|atan2|bool|offset';
/** A name before a parenthesis, an aggregation, a keyword, or an operator between spaces. */
const FEATURE = new RegExp(
  `\\b\\w+(?= ?\\()|\\b(?:${AGGREGATIONS}|${KEYWORDS}|group_left|group_right)\\b|(?<= )(?:[-+*/%^@]|[=!<>]=|[<>]/?)(?= )|[=!]~|!=`,
  'g',
);

/** Forms of the language that have no one word, by their names in upstream's list of features. */
const FORMS: [RegExp, string][] = [
  [/\[[^\]]*:[^\]]*\]/, 'subqueries'],
  [/offset -/, 'negative_offset'],
  [/ @ /, 'at_modifier'],
  [/\[[^\]]*[-+*/%^(][^\]]*\]|offset \(/, 'duration_expr'],
];

/** The functions, operators and forms of an expression, the outermost function first, and the kinds of data that it reads. */
export function featuresOf(expression: string): string[] {
  const bare = expression.replace(STRING, '""');
  const forms = FORMS.flatMap(([pattern, name]) => (pattern.test(bare) ? name : []));
  const kinds = [...expression.matchAll(/(\w+)\{kind="(\w+)"/g)].map(
    ([, name = '', kind = '']) => `the ${kind} ${name}`,
  );
  return [...new Set([...(bare.match(FEATURE) ?? []), ...forms, ...kinds])];
}

import { parse, type Clause, type Expr } from './syntax.js';

export interface Place {
  /** The node's text, with the nodes inside it already rewritten. */
  text: string;
  /** The same for each child. */
  parts: string[];
  ancestors: Expr[];
  query: string;
}

export type Rule = (expr: Expr, place: Place) => string | undefined;

/** Applies the rule to every node, innermost first. All other text stays as it was typed. */
export function rewrite(query: string, rule: Rule): string {
  function visit(expr: Expr, ancestors: Expr[]): string {
    const parts = expr.children.map((child) => visit(child, [...ancestors, expr]));
    const text = expr.children.reduceRight(
      (rest, { start, end }, index) =>
        rest.slice(0, start - expr.start) + (parts[index] ?? '') + rest.slice(end - expr.start),
      query.slice(expr.start, expr.end),
    );
    return rule(expr, { text, parts, ancestors, query }) ?? text;
  }
  const root = parse(query);
  return root ? query.slice(0, root.start) + visit(root, []) + query.slice(root.end) : query;
}

export function find(query: string, wanted: (expr: Expr) => boolean): (Place & { expr: Expr })[] {
  const found: (Place & { expr: Expr })[] = [];
  rewrite(query, (expr, place) => {
    if (wanted(expr)) found.push({ ...place, expr });
    return undefined;
  });
  return found;
}

export function bare(expr: Expr | undefined): Expr | undefined {
  return expr?.kind === 'paren' ? bare(expr.children[0]) : expr;
}

export function calls(expr: Expr, ...names: string[]): boolean {
  return expr.kind === 'call' && names.includes(expr.name);
}

export function inSubquery({ ancestors }: Place): boolean {
  return ancestors.some(({ kind }) => kind === 'subquery');
}

export function isScalar(expr: Expr): boolean {
  if (expr.kind === 'call') return calls(expr, 'scalar', 'time', 'pi', 'start', 'end', 'step', 'range');
  return ['literal', 'paren', 'unary', 'binary'].includes(expr.kind) && expr.children.every(isScalar);
}

export function clauseOf({ clauses }: Expr, ...words: string[]): Clause | undefined {
  return clauses.find(({ word }) => words.includes(word));
}

export function printClauses(clauses: Clause[]): string {
  return clauses.map(({ word, labels }) => (word === 'bool' ? word : `${word} (${labels.join(', ')})`)).join(' ');
}

/** The vector as it is at the query's first step, at every step. */
export function frozen(vector: string): string {
  return `last_over_time((${vector})[1ms:1ms] @ start())`;
}

/** Brings the metric name through an operation that would drop it. */
export function keepingName(vector: string, operate: (vector: string) => string): string {
  const saved = `label_replace(${vector}, "__kept", "$1", "__name__", "(.+)")`;
  const restored = `label_replace(${operate(saved)}, "__name__", "$1", "__kept", "(.+)")`;
  return `label_replace(${restored}, "__kept", "", "", "")`;
}

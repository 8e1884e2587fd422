import { tokensOf, type Span, type Token } from './tokens.js';

/** A clause such as `by (job)` or `group_left (zone)`. */
export interface Clause {
  word: string;
  labels: string[];
}

export interface Expr extends Span {
  kind: 'literal' | 'selector' | 'range' | 'subquery' | 'paren' | 'unary' | 'binary' | 'call';
  /** The operator, the function, the literal, or what stands in a range's brackets. */
  name: string;
  children: Expr[];
  clauses: Clause[];
  /** The tokens between a selector's braces. */
  matchers: Token[];
  brackets?: Span;
  offset?: Span;
  pinned?: boolean;
}

const LEVELS = ['or', 'and unless', '== != < <= > >= </ >/', '+ -', '* / % atan2', '^'].map((one) => one.split(' '));
const POWER = LEVELS.length - 1;
const AGGREGATION =
  /^(sum|avg|count|min|max|group|stddev|stdvar|topk|bottomk|count_values|quantile|limitk|limit_ratio)$/;

/** Lenient, since the real server is the judge of what is valid. Throws at what it cannot follow. */
function parseTokens(tokens: Token[]): Expr {
  let position = 0;
  const peek = (): string => tokens[position]?.text.toLowerCase() ?? '';
  const reached = (): number => tokens[position - 1]?.end ?? 0;

  function take(expected?: string): Token {
    const token = tokens[position++];
    if (token === undefined || (expected !== undefined && token.text !== expected)) throw new Error('Not PromQL.');
    return token;
  }

  function node(kind: Expr['kind'], name: string, start: number, rest: Partial<Expr> = {}): Expr {
    return { kind, name, start, end: reached(), children: [], clauses: [], matchers: [], ...rest };
  }

  function enclosed(open: string, close: string): Token[] {
    if (peek() !== open) return [];
    const first = position + 1;
    let depth = 0;
    do {
      const { text } = take();
      depth += Number(text === open) - Number(text === close);
    } while (depth > 0);
    return tokens.slice(first, position - 1);
  }

  function clauses(words: RegExp): Clause[] {
    const found: Clause[] = [];
    while (words.test(peek())) {
      const word = take().text.toLowerCase();
      const labels = word === 'bool' ? [] : enclosed('(', ')').map(({ text }) => text);
      found.push({ word, labels: labels.filter((label) => label !== ',') });
    }
    return found;
  }

  function call(name: string, start: number): Expr {
    const leading = clauses(/^(by|without)$/);
    const children: Expr[] = [];
    take('(');
    while (peek() !== ')') {
      children.push(binary(0));
      if (peek() === ',') take();
    }
    take(')');
    return node('call', name, start, { children, clauses: [...leading, ...clauses(/^(by|without)$/)] });
  }

  function primary(): Expr {
    const start = tokens[position]?.start ?? 0;
    if (peek() === '{') return node('selector', '', start, { matchers: enclosed('{', '}') });
    const name = take().text.toLowerCase();
    if (name === '(') {
      const children = [binary(0)];
      take(')');
      return node('paren', '', start, { children });
    }
    if (/^([\d."'`]|(inf|nan)$)/.test(name)) return node('literal', name, start);
    if (peek() === '(' || (AGGREGATION.test(name) && /^(by|without)$/.test(peek()))) return call(name, start);
    return node('selector', name, start, { matchers: enclosed('{', '}') });
  }

  function modify(expr: Expr): void {
    const { text, start } = take();
    if (/^(offset|@)$/i.test(text)) {
      while (/^[+-]$/.test(peek())) take();
      if (peek() !== '(') take();
      enclosed('(', ')');
      if (text === '@') expr.pinned = true;
      else expr.offset = { start, end: reached() };
    }
    expr.end = reached();
  }

  function operand(): Expr {
    if (/^[+-]$/.test(peek())) {
      const { text, start } = take();
      return node('unary', text, start, { children: [binary(POWER)] });
    }
    let expr = primary();
    while (/^(\[|(offset|@|anchored|smoothed)$)/.test(peek())) {
      if (peek().startsWith('[')) {
        const brackets = take();
        const kind = brackets.text.includes(':') ? 'subquery' : 'range';
        expr = node(kind, brackets.text.slice(1, -1), expr.start, { children: [expr], brackets });
      } else modify(expr);
    }
    return expr;
  }

  function binary(lowest: number): Expr {
    let left = operand();
    for (;;) {
      const level = LEVELS.findIndex((operators) => operators.includes(peek()));
      if (level < lowest) return left;
      const name = take().text.toLowerCase();
      const modifiers = clauses(/^(bool|on|ignoring|group_left|group_right|fill|fill_left|fill_right)$/);
      const children = [left, binary(level === POWER ? level : level + 1)];
      left = node('binary', name, left.start, { children, clauses: modifiers });
    }
  }

  const root = binary(0);
  if (position < tokens.length) throw new Error('Not PromQL.');
  return root;
}

export function parse(query: string): Expr | undefined {
  try {
    return parseTokens(tokensOf(query));
  } catch {
    return undefined;
  }
}

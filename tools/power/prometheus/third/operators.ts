import { forgiving, withRule } from '../replay.js';
import { calls, clauseOf, isScalar, printClauses } from '../rewrite.js';
import { instant, type PrometheusFault } from '../stage.js';
import { parse, type Expr } from '../syntax.js';

const MIRRORED: Record<string, string> = { '==': '==', '!=': '!=', '<': '>', '>': '<', '<=': '>=', '>=': '<=' };

function isVectorFilter(expr: Expr): boolean {
  return expr.kind === 'binary' && expr.name in MIRRORED && !clauseOf(expr, 'bool') && !expr.children.some(isScalar);
}

function isOneToOneFilter(expr: Expr): boolean {
  return isVectorFilter(expr) && !clauseOf(expr, 'group_left', 'group_right');
}

function bindsAsAnd(expr: Expr | undefined): expr is Expr & { kind: 'binary' } {
  return expr?.kind === 'binary' && ['and', 'unless'].includes(expr.name);
}

function firstOperand(expr: Expr | undefined): Expr | undefined {
  return bindsAsAnd(expr) ? firstOperand(expr.children[0]) : expr;
}

export const operatorFaults: PrometheusFault[] = [
  {
    id: 'filter-hides-many-to-one',
    mistake:
      'A comparison accepts several left-hand series in a match group, as long as at most one of them passes it.',
    source: 'https://github.com/prometheus/prometheus/pull/17668',
    witness: instant('depth > on () vector(20)'),
    incoming: forgiving(422, (expr, { parts: [left, right] }) => {
      if (!isOneToOneFilter(expr)) return undefined;
      const operator = `${expr.name} ${printClauses(expr.clauses) || 'ignoring ()'}`;
      return `(((${left}) ${operator} group_left () (${right})) ${operator} (${right}))`;
    }),
  },
  {
    id: 'group-right-filter-gives-right-value',
    mistake: 'A comparison with group_right gives the value of the right-hand sample, and not that of the left.',
    source: 'https://github.com/opendata-oss/opendata/pull/293',
    witness: instant('vector(20) > on () group_right () depth'),
    incoming: withRule((expr, { parts: [left, right] }) => {
      const group = clauseOf(expr, 'group_right');
      if (!group || !isVectorFilter(expr)) return undefined;
      const clauses = expr.clauses.map((clause) => (clause === group ? { ...group, word: 'group_left' } : clause));
      return `((${right}) ${MIRRORED[expr.name]} ${printClauses(clauses)} (${left}))`;
    }),
  },
  {
    id: 'filter-keeps-unmatched-labels',
    mistake: 'A one-to-one comparison with on or ignoring keeps all left-hand labels, and not only the matched ones.',
    source: 'https://github.com/prometheus/prometheus/issues/5326',
    witness: instant('depth > on (tank) tank_info'),
    incoming: withRule((expr, { parts: [left, right] }) =>
      isOneToOneFilter(expr) && clauseOf(expr, 'on', 'ignoring')
        ? `((${left}) ${expr.name} ${printClauses(expr.clauses)} group_left () (${right}))`
        : undefined,
    ),
  },
  {
    id: 'matching-accepted-beside-scalar',
    mistake: 'The labels of on or ignoring are passed over, and not refused, when an operand is a scalar.',
    source: 'https://github.com/ClickHouse/ClickHouse/pull/115828',
    witness: instant('depth * on (tank) 2'),
    incoming: forgiving(400, (expr, { parts: [left, right] }) =>
      clauseOf(expr, 'on', 'ignoring')?.labels.length && expr.children.some(isScalar)
        ? `((${left}) ${expr.name} ${clauseOf(expr, 'bool')?.word ?? ''} (${right}))`
        : undefined,
    ),
  },
  {
    id: 'average-overflows-with-sum',
    mistake: 'avg and avg_over_time give an infinity when the sum of finite values overflows.',
    source: 'https://github.com/prometheus/prometheus/pull/7346',
    witness: instant('avg(depth * 5e306) / 1e306'),
    incoming: withRule((expr, { text }) => {
      if (!calls(expr, 'avg', 'avg_over_time')) return undefined;
      const sum = text.replace(/^avg/i, 'sum');
      return `((${sum} and abs(${sum}) == Inf and abs(${text}) < Inf) or ${text})`;
    }),
  },
  {
    id: 'or-binds-as-tightly-as-and',
    mistake: '"or" has the precedence of "and" and "unless", so that a chain of them is read from left to right.',
    source: 'https://github.com/prometheus/prometheus/issues/555',
    witness: instant('depth or pump unless on (tank) tank_info'),
    incoming: withRule(({ kind, name, children }, { text, parts: [, right = ''] }) => {
      if (kind !== 'binary' || name !== 'or' || !bindsAsAnd(children[1])) return undefined;
      const rest = right.slice(firstOperand(parse(right))?.end ?? right.length);
      return `(${text.slice(0, text.length - rest.length)})${rest}`;
    }),
  },
];

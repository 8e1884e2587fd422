import { at, isObject, type Json } from '../http/json.js';
import { queryOf, refusing, seriesOf, withQuery, withRule } from './replay.js';
import { clauseOf, find, isScalar, keepingName, printClauses } from './rewrite.js';
import { instant, type PrometheusFault } from './stage.js';
import type { Expr } from './syntax.js';
import { editTokens, tokensOf, unquoted } from './tokens.js';

function subsetsOf(labels: string[]): string[][] {
  return labels.reduce<string[][]>((sets, label) => sets.flatMap((set) => [set, [...set, label]]), [[]]);
}

/** The names of the labels on which the operator would match these series. */
function matchedNames(expr: Expr, series: Json[]): string {
  const clause = clauseOf(expr, 'on', 'ignoring');
  const listed = clause?.labels.map(unquoted) ?? [];
  const names = series
    .map((one) => at(one, 'metric'))
    .flatMap((labels) => (isObject(labels) ? Object.keys(labels) : []));
  const matched = names.filter((name) => name !== '__name__' && listed.includes(name) === (clause?.word === 'on'));
  return [...new Set(matched)].sort().join();
}

/** For a quoted pattern that is more than an empty one or a plain wildcard. */
function alsoMatchesEmpty(literal: string): boolean {
  const pattern = literal.slice(1, -1);
  try {
    return !['', '.*'].includes(pattern) && new RegExp(`^(?:${pattern.replace(/\(\?[a-zA-Z]+\)/g, '')})$`).test('');
  } catch {
    return false;
  }
}

export const operatorFaults: PrometheusFault[] = [
  {
    id: 'included-label-from-many-side',
    mistake: 'A label listed in group_left or group_right keeps the value of the "many" side, where that has one.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/577',
    witness: instant('depth * on (tank) group_left (site, maker) tank_info'),
    incoming: withRule((expr, { parts }) => {
      const group = clauseOf(expr, 'group_left', 'group_right');
      if (!group || group.labels.length === 0) return undefined;
      const many = group.word === 'group_left' ? 0 : 1;
      const joins = subsetsOf(group.labels).map((lacking) => {
        const filters = group.labels.map((one) => `${lacking.includes(one) ? 'and' : 'unless'} on (${one}) vector(1)`);
        const sides = parts.map((part, index) => (index === many ? `((${part}) ${filters.join(' ')})` : `(${part})`));
        const clauses = expr.clauses.map((clause) => (clause === group ? { ...group, labels: lacking } : clause));
        return `(${sides[0]} ${expr.name} ${printClauses(clauses)} ${sides[1]})`;
      });
      return `(${joins.join(' or ')})`;
    }),
  },
  {
    id: 'filter-gives-left-scalar',
    mistake: "A comparison with a scalar on the left gives the scalar's value, and not the sample's.",
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/673',
    witness: instant('20 < depth'),
    incoming: withRule((expr, { text, parts }) => {
      const [left, right] = expr.children;
      if (expr.kind !== 'binary' || !/^([=!]=|[<>]=?)$/.test(expr.name) || clauseOf(expr, 'bool')) return undefined;
      if (!left || !right || !isScalar(left) || isScalar(right)) return undefined;
      return keepingName(text, (kept) => `${kept} ^ 0 * (${parts[0]})`);
    }),
  },
  {
    id: 'set-operator-needs-same-label-names',
    mistake: '"and" and "unless" refuse operands that differ in the names of their labels.',
    source: 'https://github.com/GreptimeTeam/greptimedb/issues/9173',
    witness: instant('depth unless tank_info'),
    incoming: refusing(400, 'the operands have different sets of labels', async (call) => {
      const operations = find(queryOf(call), ({ kind, name }) => kind === 'binary' && /^(and|unless)$/.test(name));
      for (const { expr, parts } of operations) {
        const [left, right] = await Promise.all(parts.map((part) => seriesOf(call, part)));
        if (left && right && matchedNames(expr, left) !== matchedNames(expr, right)) return true;
      }
      return false;
    }),
  },
  {
    id: 'minus-binds-before-power',
    mistake: 'A unary minus binds more tightly than ^.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/675',
    witness: instant('-depth{tank="a"} ^ 2'),
    incoming: withRule(({ kind, name, children: [inner] }, { parts: [power = ''] }) => {
      if (kind !== 'unary' || name !== '-' || inner?.kind !== 'binary') return undefined;
      const baseEnd = find(power, (expr) => expr.kind === 'binary').at(-1)?.expr.children[0]?.end;
      return baseEnd === undefined ? undefined : `((-${power.slice(0, baseEnd)})${power.slice(baseEnd)})`;
    }),
  },
  {
    id: 'signed-offset-swallows-operator',
    mistake: 'Arithmetic that follows an offset with a sign is read as part of the duration, and refused.',
    source: 'https://github.com/prometheus/prometheus/issues/16711',
    witness: instant('depth{tank="a"} offset -1m * depth', 120),
    incoming: refusing(400, 'invalid parameter "query": parse error: unexpected operand in offset', (call) => {
      const texts = tokensOf(queryOf(call)).map(({ text }) => text);
      return texts.some((_, index) => /^offset [+-] [\d.]\S* [-+*/%^]$/i.test(texts.slice(index, index + 4).join(' ')));
    }),
  },
  {
    id: 'octal-read-as-decimal',
    mistake: 'A whole number with a leading zero is read as decimal, and not as octal.',
    source: 'https://github.com/ClickHouse/ClickHouse/pull/113586',
    witness: instant('vector(017)'),
    incoming: withQuery((query) =>
      editTokens(query, (text) => (/^0[0-7_]+$/.test(text) ? String(Number(text.replaceAll('_', ''))) : undefined)),
    ),
  },
  {
    id: 'alternation-anchored-at-ends-only',
    mistake: 'A pattern is anchored without a group around it, so that its alternatives match parts of a value.',
    source: 'https://github.com/GreptimeTeam/greptimedb/pull/6117',
    witness: instant('depth{site=~"nor|east"}'),
    incoming: withQuery((query) =>
      editTokens(query, (text, before) =>
        /^[=!]~$/.test(before) && text.includes('|') ? `${text[0]}.*(?:^${text.slice(1, -1)}$).*${text[0]}` : undefined,
      ),
    ),
  },
  {
    id: 'two-optional-patterns-need-labels',
    mistake: 'With two patterns that also match the empty value, series that lack the labels are not selected.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/1601',
    witness: instant('depth{colour=~"red|", shape=~"(round)?"}'),
    incoming: withRule(({ matchers, start, end }, { query }) => {
      const optional = matchers.filter(
        (_, index) => matchers[index + 1]?.text === '=~' && alsoMatchesEmpty(matchers[index + 2]?.text ?? ''),
      );
      const second = optional[1];
      return second && `${query.slice(start, second.start)}${second.text}!="", ${query.slice(second.start, end)}`;
    }),
  },
];

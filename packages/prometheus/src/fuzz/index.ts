import { fuzzer, rolled, smallerTrees, type Dice } from '@recipkg-tests/core';
import { FLOATS } from '../promql/cases.js';
import { queryDriver } from '../promql/driver.js';
import { print, type Expression, type Query } from '../promql/query.js';
import { FORMS, LEAVES, type Type } from './forms.js';

const HOLE = /<(vector|matrix|scalar|series|untied)>/g;
const DEEPEST = 4;

function draw(dice: Dice, type: Type, depth: number): Expression {
  const families = FORMS[type];
  if (!families || (type === 'scalar' && (depth <= 0 || !dice.oneIn(3)))) return dice.pick(LEAVES[type]);
  // The first family holds nothing but a selector.
  const form = dice.pick(dice.pick(depth <= 0 ? families.slice(0, 1) : families));
  const parts = [...form.matchAll(HOLE)].map(([, inner]) => draw(dice, inner as Type, depth - 1));
  return [form.replace(HOLE, '§'), ...parts];
}

function drawQuery(dice: Dice): Query {
  const expr = draw(dice, 'vector', dice.between(1, DEEPEST));
  const start = dice.pick([0, 390, 480, 555, 600, 601.5, 780]);
  return dice.oneIn(3) ? { expr, range: [start, start + 150, dice.pick([30, 50, 75])] } : { expr, at: start };
}

/** One that is no longer well typed is refused by both sides alike, so types need no care here. */
const leavesFor = (expr: Expression): Expression[] =>
  typeof expr === 'string' ? [] : ['1', ...LEAVES.vector, ...LEAVES.matrix];

function* smaller(query: Query): Iterable<Query> {
  const { expr, range, at } = query;
  for (const inner of smallerTrees(expr, leavesFor)) yield { ...query, expr: inner };
  if (range) for (let time = range[0]; time <= range[1]; time += range[2]) yield { expr, at: time };
  if (at !== undefined) yield { expr };
}

export default fuzzer(queryDriver(FLOATS), {
  arbitrary: rolled(drawQuery),
  smaller,
  paste: (query) => `${JSON.stringify({ ...query, expr: print(query.expr) })},`,
});

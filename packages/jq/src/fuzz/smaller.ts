import type { FuzzCase } from './generate.js';
import { holesOf, IDENTITY, isClosed, PIPE, withParts, type Program } from './program.js';
import { lettersOf, printValue, smallerValues, text, traitsOf, withDescendants, type Value } from './values.js';

/** Tried as the input of each part of a program, in the hope that one does for what reached that part. */
const STOCK: Value[] = [
  ...['null', 'false', '0', '1', '-1', '0.5', '""', '"a"', '"é"'],
  ...[[], ['0'], ['null'], ['"a"'], ['1', '0'], [['0']]],
  ...[{ entries: [] }, { entries: [['a', '0']] } satisfies Value],
];
const STAND_INS: Program[] = [
  IDENTITY,
  { value: '0' },
  { value: 'null' },
  { value: 'true' },
  { form: 'empty', parts: [] },
];
const FILTER_HOLES = ['any', 'each', 'test', 'eachtest', 'stream'];

function weighValue(value: Value): number {
  // So that `0` and `a` are lighter than other characters, and `null` than most values.
  const printed = printValue(value).replace(/null|true|false/g, '1');
  return 2 * printed.length + printed.replace(/[0a]/g, '').length + 20 * traitsOf(value).length;
}

function weighProgram(program: Program): number {
  if ('value' in program) return 1 + weighValue(program.value);
  const own = program.form === '.' ? 0 : program.form === 'empty' ? 10 : 100;
  return program.parts.reduce((sum, part) => sum + weighProgram(part), own);
}

/** A literal stays a literal of its kind where it may bound a loop, and a path stays a path. */
function smallerParts(part: Program, type: string): Program[] {
  if (FILTER_HOLES.includes(type)) return [...STAND_INS, ...withParts(part).slice(1), ...smallerPrograms(part)];
  if ('value' in part) {
    const keepsSign = (value: Value): boolean => type !== 'count' || value !== '-1';
    return smallerValues(part.value)
      .filter(keepsSign)
      .map((value) => ({ value }));
  }
  const inner = withParts(part).filter((one) => type !== 'lvalue' || !('value' in one));
  return [IDENTITY, ...(type === 'lvalue' ? [] : STAND_INS), ...inner, ...smallerPrograms(part)];
}

function smallerPrograms(program: Program): Program[] {
  if ('value' in program) {
    return [...withDescendants(program.value), ...smallerValues(program.value)].map((value) => ({ value }));
  }
  const { form, parts } = program;
  return holesOf(form).flatMap(({ type }, index) =>
    smallerParts(parts[index] ?? IDENTITY, type).map((part) => ({ form, parts: parts.with(index, part) })),
  );
}

/** Every simpler case that one change gives, the simplest first. */
export function smallerCases({ input, program }: FuzzCase): FuzzCase[] {
  const parts = withParts(program);
  const literals = parts.flatMap((part) => ('value' in part ? [part.value] : []));
  const letters = lettersOf(input);
  const accented = letters.length > 0 ? [text(['é', ...letters].join(''))] : [];
  const inputs = [...withDescendants(input), ...literals, ...accented, ...STOCK];
  const filters = [IDENTITY, ...parts.filter((part) => 'form' in part)];
  // A part may differ only on what an earlier step made of the input.
  const [first] = 'form' in program && program.form === PIPE ? program.parts : [];
  const afterFirst = first ? filters.map((part): Program => ({ form: PIPE, parts: [first, part] })) : [];
  const cases: FuzzCase[] = [
    ...filters.flatMap((part) => inputs.map((value) => ({ input: value, program: part }))),
    ...[
      ...literals.flatMap(withDescendants).map((value) => ({ value })),
      ...afterFirst,
      ...smallerPrograms(program),
    ].map((next) => ({ input, program: next })),
    ...smallerValues(input).map((value) => ({ input: value, program })),
  ];
  const weigh = (one: FuzzCase): number => weighValue(one.input) + weighProgram(one.program);
  const limit = weigh({ input, program });
  return cases
    .map((one) => ({ one, weight: weigh(one) }))
    .filter(({ one, weight }) => weight < limit && isClosed(one.program))
    .sort((left, right) => left.weight - right.weight)
    .map(({ one }) => one);
}

import { withoutSome, type Dice } from '@recipkg-tests/core';

/** JSON in which each scalar is kept as its text, so that `1.0` and long integers survive. */
export type Value = string | Value[] | { entries: [key: string, value: Value][] };

export type Kind = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object';

const NUMBERS = ['0', '1', '2', '3', '5', '10', '-1', '-2', '-7', '0.5', '1.5', '2.5', '-0.5', '-1.5', '0.1', '97'];
// Nothing between 1,000 and 10^9: a program could ask for an array or a string of that length.
const ODD_NUMBERS = '-0 1.0 1.10 1e2 1e-7 1e17 1e1000 -1e1000 4294967296 9007199254740993 1700000000 255'.split(' ');
const KEYS = ['a', 'a', 'b', 'b', 'c', 'B', '', 'a b', 'é', 'key', 'value', 'name'];
const LETTERS = ['a', 'a', 'a', 'b', 'b', 'c', 'A', 'Z', '1', ' ', ','];
const ODD_LETTERS = [...['é', 'É', '€', '😀', '\u0301', '\u00a0'], ...Array.from('\n\t\0\x1f\x7f"\\\'<&%/.+=')];
/** Strings that mean something to a builtin. */
const WORDS = ['1', '-1.5', '1e2', ' 1', '0x1', 'nan', 'true', 'null', '[1,2]', '{"a":1}', '[1', 'YWI=', 'YQ', '%41%2'];

export const text = (string: string): Value => JSON.stringify(string);

export function kindOf(value: Value): Kind {
  if (typeof value !== 'string') return Array.isArray(value) ? 'array' : 'object';
  if (value.startsWith('"')) return 'string';
  return value === 'null' ? 'null' : value === 'true' || value === 'false' ? 'boolean' : 'number';
}

export function printValue(value: Value): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return `[${value.map(printValue).join(',')}]`;
  return `{${value.entries.map(([key, member]) => `${JSON.stringify(key)}:${printValue(member)}`).join(',')}}`;
}

/** The code points of a string, and nothing for any other value. */
export function lettersOf(value: Value): string[] {
  return kindOf(value) === 'string' ? Array.from(JSON.parse(value as string) as string) : [];
}

export function membersOf(value: Value): [key: Value, member: Value][] {
  if (typeof value === 'string') return [];
  if (Array.isArray(value)) return value.map((member, index) => [String(index), member]);
  return value.entries.map(([key, member]) => [text(key), member]);
}

export function withDescendants(value: Value): Value[] {
  return [value, ...membersOf(value).flatMap(([, member]) => withDescendants(member))];
}

function rollArray(dice: Dice, depth: number): Value[] {
  // Members of one kind, with repeats, are what sorting, grouping and joining need.
  const kind = dice.oneIn(4) ? undefined : rollKind(dice, depth - 1);
  const members = dice.several(dice.oneIn(8) ? 0 : 1, 4, () => rollValue(dice, kind, depth - 1));
  return members.length > 0 && dice.oneIn(3) ? [...members, dice.pick(members)] : members;
}

function rollKind(dice: Dice, depth: number): Kind {
  const scalars: Kind[] = ['null', 'boolean', 'number', 'number', 'number', 'string', 'string', 'string'];
  return dice.pick(depth > 0 ? [...scalars, 'array', 'array', 'array', 'object', 'object', 'object'] : scalars);
}

export function rollValue(dice: Dice, kind?: Kind, depth = 2): Value {
  switch (kind ?? rollKind(dice, depth)) {
    case 'null':
      return 'null';
    case 'boolean':
      return dice.pick(['true', 'false']);
    case 'number':
      return dice.pick(dice.oneIn(8) ? ODD_NUMBERS : NUMBERS);
    case 'string':
      if (dice.oneIn(8)) return text(dice.pick(WORDS));
      return text(dice.several(0, 6, () => dice.pick(dice.oneIn(6) ? ODD_LETTERS : LETTERS)).join(''));
    case 'array':
      return rollArray(dice, depth);
    case 'object': {
      const keys = new Set(dice.several(dice.oneIn(8) ? 0 : 1, 4, () => dice.pick(KEYS)));
      return { entries: [...keys].map((key) => [key, rollValue(dice, undefined, depth - 1)]) };
    }
  }
}

function smallerScalars(value: string): Value[] {
  if (kindOf(value) === 'number') return ['0', '1', '2', '-1', '0.5'];
  const letters = lettersOf(value);
  const plainer = letters.map((_, index) => letters.with(index, 'a'));
  return [...withoutSome(letters), ...plainer].map((fewer) => text(fewer.join('')));
}

/** Values of the same kind that may be simpler. */
export function smallerValues(value: Value): Value[] {
  if (typeof value === 'string') return smallerScalars(value);
  const replacements = (member: Value): Value[] => ['0', ...withDescendants(member).slice(1), ...smallerValues(member)];
  if (Array.isArray(value)) {
    const changed = value.flatMap((member, index) => replacements(member).map((next) => value.with(index, next)));
    return [...withoutSome(value), ...changed];
  }
  const { entries } = value;
  const free = ['a', 'b'].find((name) => entries.every(([key]) => key !== name));
  const changed = entries.flatMap(([key, member], index) => [
    ...replacements(member).map((next) => entries.with(index, [key, next])),
    ...(free === undefined ? [] : [entries.with(index, [free, member])]),
  ]);
  return [...withoutSome(entries), ...changed].map((fewer) => ({ entries: fewer }));
}

/** What is unusual in a value. What survives shrinking is part of the cause. */
export function traitsOf(value: Value): string[] {
  const scalars = withDescendants(value).filter((one) => typeof one === 'string');
  const odd = scalars.some((one) => ODD_NUMBERS.includes(one));
  const printed = printValue(value);
  return [
    ...(odd ? ['(odd number)'] : []),
    ...(/[\u0080-\uffff]/.test(printed) ? ['(non-ASCII)'] : []),
    ...(/\\u00|\x7f/.test(printed) ? ['(control character)'] : []),
  ];
}

import type { Dice } from '@recipkg-tests/core';
import { kindOf, lettersOf, membersOf, rollValue, text, type Value } from './values.js';

/** Makes a literal that relates to `input`, the value that the filter around it is likely to get. */
type Literal = (dice: Dice, input: Value) => Value;

const oneOf =
  (...values: string[]): Literal =>
  (dice) =>
    dice.pick(values);
const oneText =
  (...strings: string[]): Literal =>
  (dice) =>
    text(dice.pick(strings));

function stretch<Item>(dice: Dice, items: Item[]): Item[] {
  const start = dice.between(0, Math.max(0, items.length - 1));
  return items.slice(start, start + (dice.oneIn(10) ? 0 : dice.between(1, 2)));
}

const key: Literal = (dice, input) => {
  const members = membersOf(input);
  return members.length === 0 || dice.oneIn(6) ? dice.pick(['"a"', '"z"', '0', '-1', '6']) : dice.pick(members)[0];
};

function path(dice: Dice, input: Value): Value[] {
  const step = key(dice, input);
  const member = membersOf(input).find(([name]) => name === step)?.[1] ?? 'null';
  return [step, ...(dice.oneIn(typeof member === 'string' ? 6 : 2) ? path(dice, member) : [])];
}

/** Something that the input contains. */
const part: Literal = (dice, input) => {
  if (Array.isArray(input)) return input.filter(() => dice.oneIn(2)).map((one) => part(dice, one));
  if (typeof input === 'string')
    return kindOf(input) === 'string' ? text(stretch(dice, lettersOf(input)).join('')) : input;
  return { entries: input.entries.filter(() => dice.oneIn(2)).map(([name, one]) => [name, part(dice, one)]) };
};

/** Something that contains the input. */
const whole: Literal = (dice, input) => {
  if (Array.isArray(input)) return [rollValue(dice), ...input.map((one) => whole(dice, one))];
  if (typeof input === 'string') return kindOf(input) === 'string' ? text(`${lettersOf(input).join('')}b`) : input;
  const kept = input.entries.filter(([name]) => name !== 'z');
  return { entries: [['z', '1'], ...kept.map(([name, one]): [string, Value] => [name, whole(dice, one)])] };
};

const needle: Literal = (dice, input) => {
  if (!Array.isArray(input)) return part(dice, input);
  return input.length === 0 || dice.oneIn(2) ? stretch(dice, input) : dice.pick(input);
};

const regex: Literal = (dice, input) => {
  const own = lettersOf(input).filter((letter) => /[\p{L}\d ,😀]/u.test(letter));
  const atom = (): string =>
    dice.pick(own.length > 0 && !dice.oneIn(3) ? own : ['.', 'a', '\\w', '\\s', '[a-c]', '[^a]']);
  const piece = (): string => atom() + dice.pick(['', '', '', '*', '+', '?', '+?']);
  const shapes = ['§', '§', '§§', '§|§', '^§', '§$', '(§)', '(?<n>§)', '(?<n>§)?(§)', '(§)|(?<n>§)', '\\b', ''];
  return text(dice.pick(shapes).replaceAll('§', piece));
};

const entry = (dice: Dice): Value => ({
  entries: [
    [dice.pick(['key', 'key', 'k', 'name', 'Name', 'Key']), rollValue(dice, dice.oneIn(4) ? undefined : 'string', 0)],
    [dice.pick(['value', 'value', 'v', 'Value']), rollValue(dice, undefined, 1)],
  ],
});

/** Any filter may stand in for these, and for no others, without risk of a program that does not end. */
export const LOOSE = ['near', 'part', 'whole', 'needle', 'prefix', 'suffix', 'flags'];

export const LITERALS: Record<string, Literal> = {
  key,
  part,
  whole,
  needle,
  regex,
  path: (dice, input) => (dice.oneIn(12) ? [] : path(dice, input)),
  value: (dice) => rollValue(dice, undefined, 1),
  near: (dice, input) => (dice.oneIn(3) ? input : rollValue(dice, kindOf(input), 1)),
  number: (dice) => rollValue(dice, 'number'),
  string: (dice) => rollValue(dice, 'string'),
  object: (dice) => rollValue(dice, 'object'),
  prefix: (dice, input) => text(lettersOf(input).slice(0, dice.between(0, 3)).join('')),
  suffix: (dice, input) => text(lettersOf(input).slice(-dice.between(1, 3)).join('')),
  matrix: (dice) => dice.several(0, 3, () => dice.several(0, 3, () => rollValue(dice, undefined, 0))),
  entries: (dice) => dice.several(1, 3, () => entry(dice)),
  codepoints: (dice) => dice.several(0, 3, () => dice.pick('0 65 97.5 233 55296 128512 1114112 -1'.split(' '))),
  count: oneOf('0', '1', '2', '3'),
  small: oneOf('0', '0', '1', '1', '2', '2', '3', '6', '-1', '-1', '-2', '-6', '0.5', '1.5', '-1.5'),
  time: oneOf('0', '-1', '0.5', '86399', '951782400', '1700000000', '1704067199.75', '4102444800'),
  date: oneText('1970-01-01T00:00:00Z', '2024-02-29T23:59:59Z', '1999-12-31T12:00:00Z', '2024-13-01T00:00:00Z', '2024'),
  timeformat: oneText('%Y-%m-%d', '%H:%M:%S', '%j %u %w', '%a %b %e', '%A %B %y', '%I %p %%'),
  typename: oneText('null', 'boolean', 'number', 'string', 'array', 'object'),
  format: oneText('text', 'json', 'csv', 'tsv', 'html', 'uri', 'sh', 'base64', 'none'),
  flags: oneOf('"g"', '"g"', '"i"', '"gi"', '"x"', '"gn"', '"s"', '"l"', '""', '"q"', 'null'),
};

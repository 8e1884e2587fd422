import type { Dice } from '@recipkg-tests/core';
import { FORMS_BY_KIND, GENERAL_FORMS, LVALUES, STREAMS, TESTS, type Gives } from './forms.js';
import { LITERALS, LOOSE } from './literals.js';
import { holesOf, IDENTITY, PIPE, type Program } from './program.js';
import { kindOf, membersOf, rollValue, type Value } from './values.js';

export interface FuzzCase {
  input: Value;
  program: Program;
}

/** Where a filter stands. */
interface Place {
  /** What it gets, or past the first step of a pipe a value like it. Arguments are drawn to suit this. */
  input: Value;
  depth: number;
  names: string[];
}

function memberOf(dice: Dice, value: Value): Value {
  const members = membersOf(value);
  return members.length > 0 ? dice.pick(members)[1] : value;
}

function fill(dice: Dice, form: string, place: Place): Program {
  // Steps shrink one by one, unless the first binds a name or is what bounds a loop.
  const [, first, rest] = /^([^()]+?) \| (.+)$/.exec(form) ?? [];
  if (first === undefined || rest === undefined || /\b(as|label|while|until)\b/.test(form))
    return fillHoles(dice, form, place);
  const literal = LITERALS[first.slice(1, -1)];
  const head = literal ? { value: literal(dice, place.input) } : fillHoles(dice, first, place);
  return { form: PIPE, parts: [head, fill(dice, rest, place)] };
}

function fillHoles(dice: Dice, form: string, { input, depth, names }: Place): Program {
  const parts = holesOf(form).map(({ type, binds }): Program => {
    const place = { input, depth: depth - 1, names: [...names, ...binds] };
    switch (type) {
      case 'any':
        return filter(dice, place);
      case 'each':
        return filter(dice, { ...place, input: memberOf(dice, input) });
      case 'test':
        return test(dice, place);
      case 'eachtest':
        return test(dice, { ...place, input: memberOf(dice, input) });
      case 'stream':
        return fill(dice, place.depth < 0 || dice.oneIn(4) ? '.[]?' : dice.pick(STREAMS), place);
      case 'lvalue':
        return lvalue(dice, place);
    }
    const literal = LITERALS[type];
    if (!literal) throw new Error(`The form ${form} has a hole of an unknown type.`);
    return LOOSE.includes(type) && dice.oneIn(8) ? filter(dice, place) : { value: literal(dice, input) };
  });
  return { form, parts };
}

function test(dice: Dice, place: Place): Program {
  if (place.depth >= 0) return fill(dice, dice.pick(TESTS), place);
  return dice.oneIn(3) ? IDENTITY : fill(dice, dice.pick(['<any> == <near>', '<any> < <near>']), place);
}

function lvalue(dice: Dice, place: Place): Program {
  if (place.depth >= 0 && dice.oneIn(2)) return fill(dice, dice.pick(LVALUES), place);
  const first = fill(dice, '.[<key>]', place);
  if (place.depth < 0 || !dice.oneIn(3)) return first;
  const rest = lvalue(dice, { ...place, input: memberOf(dice, place.input), depth: place.depth - 1 });
  return { form: PIPE, parts: [first, rest] };
}

function leaf(dice: Dice, place: Place): Program {
  if (place.names.length > 0 && dice.oneIn(2)) return { form: dice.pick(place.names), parts: [] };
  if (typeof place.input !== 'string' && dice.oneIn(3)) return fill(dice, dice.pick(['.[<key>]', '.[]']), place);
  if (dice.oneIn(2)) return IDENTITY;
  return { value: rollValue(dice, dice.oneIn(2) ? kindOf(place.input) : undefined, 1) };
}

/** Mostly a form that suits the input. Now and then it is one for another kind, to reach the errors. */
function pickForm(dice: Dice, input: Value): [string, Gives] {
  const kind = dice.oneIn(10) ? dice.pick(['number', 'string', 'array', 'object'] as const) : kindOf(input);
  return dice.pick(kind === 'null' || kind === 'boolean' || dice.oneIn(3) ? GENERAL_FORMS : FORMS_BY_KIND[kind]);
}

function pipeline(dice: Dice, place: Place, length: number): Program {
  const [form, gives] = pickForm(dice, place.input);
  const first = fill(dice, form, place);
  if (length === 1 || gives === 'unknown') return first;
  const { input } = place;
  const output = gives === 'same' ? input : gives === 'member' ? memberOf(dice, input) : rollValue(dice, gives);
  return { form: PIPE, parts: [first, pipeline(dice, { ...place, input: output }, length - 1)] };
}

function filter(dice: Dice, place: Place): Program {
  return place.depth <= 0 || dice.oneIn(2) ? leaf(dice, place) : pipeline(dice, place, dice.oneIn(4) ? 2 : 1);
}

export function rollCase(dice: Dice): FuzzCase {
  const kind = dice.pick([undefined, 'string', 'string', 'array', 'array', 'array', 'object', 'object'] as const);
  const input = rollValue(dice, kind, dice.between(1, 3));
  return { input, program: pipeline(dice, { input, depth: dice.between(1, 3), names: [] }, dice.between(1, 3)) };
}

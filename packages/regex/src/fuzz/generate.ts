import type { Dice } from '@recipkg-tests/core';
import { list } from '../cases.js';
import { CHOICE, SEQUENCE, type Pattern } from './pattern.js';

const MODES = ['search', 'search', '--captures', '--captures', '--bytes', '--replace-first', '--replace-all'] as const;
export type Mode = (typeof MODES)[number];

export interface FuzzCase {
  mode: Mode;
  pattern: Pattern;
  /** Characters, or in byte mode raw bytes too. */
  text: string[];
  replacement: string[];
}

/** Each atom, with the characters that it matches or only just misses. */
type Atoms = [atom: string, ...near: string[]][];

const LITERALS: Atoms = [
  ['a', 'a', 'a', 'A'],
  ['a', 'a'],
  ['b', 'b'],
  ['b', 'b', 'B'],
  ['c', 'c'],
];
const MEMBERS: Atoms = [
  ...LITERALS,
  ['k', 'k', 'K', '\u212a'],
  ['é', 'é', 'É'],
  ['σ', 'σ', 'ς', 'Σ'],
  ['😀', '😀'],
  ['1', '1'],
  ['\\ ', ' '],
  ['\\n', '\n'],
  ['\\r', '\r'],
  ['\\.', '.'],
  ['\\-', '-'],
  ['\\x61', 'a'],
  ['\\x{e9}', 'é'],
  ['\\d', '1', '٣'],
  ['\\D', 'a', '٣'],
  ['\\w', 'a', '_', 'é'],
  ['\\W', '-', 'é'],
  ['\\s', ' ', '\n', '\u00a0'],
  ['\\S', 'b', '\u00a0'],
  ['\\pL', 'a', '漢'],
  ['\\p{Lu}', 'A', 'é'],
  ['\\P{Ll}', 'É', 'a'],
  ['\\p{Greek}', 'σ'],
  ['\\pN', '1', '½'],
];
const RANGES: Atoms = [
  ['a-c', 'a', 'c', 'd'],
  ['b-k', 'b', 'K'],
  ['A-Z', 'B', 'a'],
  ['0-9', '1'],
  ['à-ÿ', 'é', 'É'],
  ['[:alpha:]', 'a', 'é'],
  ['[:^digit:]', '1', '٣'],
  ['[:space:]', ' ', '\n'],
  ['[:punct:]', '-', '_'],
];
const ASSERTIONS: Atoms = [
  ['^', '', '\n'],
  ['$', '', '\n', '\r'],
  ['(?m:^)', '\n', '\r'],
  ['(?m:$)', '\n', '\r'],
  ['\\A', ''],
  ['\\z', ''],
  ['', ''],
  ...list`\b \b \B \< \> \b{start-half} \b{end-half} (?-u:\b)`.map((atom): Atoms[number] => [atom, '', ' ']),
];
const BYTES: Atoms = [
  ['(?-u:\\xFF)', '\\xff'],
  ['(?-u:.)', '\\x80', 'é'],
  ['(?-u:[^a])', '\\xc3', 'é'],
  ['\\x00', '\\x00'],
];

const REPEATS = list`§* §* §+ §+ §? §? §*? §+? §?? §{2} §{1,} §{2,}? §{0,2} §{1,3} §{1,2}?`;
const GROUPS = list`(§) (§) (§) (?<n>§) (?P<n>§)`;
const FLAGS = list`(?i:§) (?i)§ (?m)§ (?s:§) (?U)§ (?U:§) (?mR)§ (?R:§) (?x:§) (?-u:§) (?-i:§) (?is-m:§)`;
const INVALID = list`( ) [a (?=a) \1 a{2,1} \y [b-a] \p{Nope} (?z)`;
const NOISE = ['a', 'a', 'b', 'b', 'c', 'A', ' ', '\n', '\r', '1', '_', '-', 'é', '😀'];
const REPLACEMENTS = [
  '$0',
  '$1',
  '$1',
  '$2',
  '${1}',
  '$n1',
  '${n1}',
  '${n2}',
  '$$',
  '$',
  '${',
  'x',
  '-',
  '0',
  'é',
  '\\1',
];

/** Rolls a pattern, and gathers as it goes a text that is likely to match it. */
class PatternRoller {
  readonly witness: string[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly mode: Mode,
  ) {}

  pattern(depth: number): Pattern {
    const { dice } = this;
    if (depth === 0) return this.#leaf();
    const part = (): Pattern => this.pattern(dice.oneIn(4) ? 0 : depth - 1);
    const groups = this.mode === 'search' || this.mode === '--bytes' ? [GROUPS] : [GROUPS, GROUPS, GROUPS];
    const form = dice.pick(
      dice.pick([[SEQUENCE], [SEQUENCE], [SEQUENCE], [CHOICE], REPEATS, REPEATS, FLAGS, ...groups]),
    );
    if (form === SEQUENCE || form === CHOICE) return [form, part(), part()];
    const start = this.witness.length;
    const body = part();
    if (REPEATS.includes(form)) this.witness.push(...dice.several(0, 2, () => this.witness.slice(start)).flat());
    return [form, body];
  }

  #leaf(): Pattern {
    const { dice } = this;
    if (dice.oneIn(100)) return [dice.pick(INVALID)];
    if (dice.oneIn(6)) return [dice.oneIn(3) ? '[^§]' : '[§]', this.#set(2)];
    if (this.mode === '--bytes' && dice.oneIn(4)) return this.#atom(BYTES);
    return this.#atom(
      dice.oneIn(8) ? [['.', ...NOISE]] : dice.pick([LITERALS, LITERALS, MEMBERS, MEMBERS, ASSERTIONS]),
    );
  }

  #set(depth: number): Pattern {
    const { dice } = this;
    if (depth === 0 || dice.oneIn(2)) return this.#atom(dice.pick([MEMBERS, RANGES]));
    const form = dice.pick(list`§§ §§ §&&§ §--§ §~~§ [^§]`);
    return form === '[^§]' ? [form, this.#set(depth - 1)] : [form, this.#set(depth - 1), this.#set(depth - 1)];
  }

  #atom(atoms: Atoms): Pattern {
    const [atom, ...near] = this.dice.pick(atoms);
    this.witness.push(this.dice.pick(near));
    return [atom];
  }
}

export function rollCase(dice: Dice, mode: Mode = dice.pick(MODES)): FuzzCase {
  const roller = new PatternRoller(dice, mode);
  const pattern = roller.pattern(dice.between(2, 4));
  const witness = roller.witness.filter(Boolean).slice(0, 12);
  const noise = (): string[] =>
    dice.several(0, 2, () => (mode === '--bytes' && dice.oneIn(3) ? '\\xff' : dice.pick(NOISE)));
  const text = [...noise(), ...witness, ...noise(), ...witness.filter(() => !dice.oneIn(3))];
  const replacement = mode.startsWith('--replace') ? dice.several(0, 3, () => dice.pick(REPLACEMENTS)) : [];
  return { mode, pattern, text, replacement };
}

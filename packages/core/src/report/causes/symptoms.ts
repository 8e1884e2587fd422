import { SHAPE_SEPARATOR } from '../../system/shapes.js';
import { UNSHAPED, type FailingCase } from './failing-cases.js';

/** How a case fails, whatever it uses. */
export interface Symptom {
  /** A clue, or one part of a shape. */
  text: string;
  isClue: boolean;
  /** Cases that share it probably share a fault, even if they use different things. */
  telling: boolean;
  /** The part of a shape that `text` was made from, with the whole path of its field. */
  part?: string;
}

export const WORDING = 'wording';
const JSON_TYPE = '(null|boolean|number|string|array|object)';

/** Any wrong logic can give these. */
const VAGUE = new RegExp(
  `^(${[
    `${UNSHAPED}|another \\w+|other (output|text|keys|${JSON_TYPE})|no output|output where there is none`,
    'does not hold|gives .*|invalid value|.* in item \\d+',
    '(fewer|more) (values|lines|items)|(line|item) order|exit \\d+ for .*|(no|other|unexpected) stderr',
    `${JSON_TYPE} for ${JSON_TYPE}|.* for -[A-Z]+|.* for nil|nil for (?!nil).*`,
  ].join('|')})$`,
);

/** A field is the same wherever its object is nested: `lacks [].user.login` is `lacks login`. */
function withoutPath(shape: string): string {
  return shape.replace(/(?<= )\S*\.(?=[^\s.]+$)/, '');
}

/** Without the name of the program, and the word that says that it is an error. `ValueError:` says more, and stays. */
export function bareClue(clue: string): string {
  return clue.replace(/^(?:-?ERR |[\w.-]+(?<!\wError|Exception): )?(?:(?:\w+ )?error(?: …)?: )?/, '');
}

function symptomsOf({ shape, clue, check }: FailingCase): Symptom[] {
  if (check.tags.includes(WORDING) && /^(another (string|error)|other (stderr|message|text))$/.test(shape))
    return [{ text: WORDING, isClue: false, telling: true }];
  const said = bareClue(clue ?? '');
  if (/[a-z]{2}/i.test(said)) return [{ text: said, isClue: true, telling: true }];
  // The place of a missing key says nothing across cases.
  const parts = shape.split(SHAPE_SEPARATOR).filter((part) => !/^lacks key \d+$/.test(part));
  // The rest follows from a wrong exit status.
  const own = parts[0]?.startsWith('exit ') ? parts.slice(0, 1) : parts;
  return own.map((part) => ({ text: withoutPath(part), part, isClue: false, telling: !VAGUE.test(part) }));
}

/** Each case's symptom. Of several, it is the one that most cases have. */
export function diagnose(cases: FailingCase[]): Map<FailingCase, Symptom> {
  const all = cases.map((one) => [one, symptomsOf(one)] as const);
  const counts = new Map<string, number>();
  for (const [, symptoms] of all) for (const { text } of symptoms) counts.set(text, (counts.get(text) ?? 0) + 1);
  const commoner = (best: Symptom, other: Symptom): Symptom =>
    (counts.get(other.text) ?? 0) > (counts.get(best.text) ?? 0) ? other : best;
  return new Map(all.map(([one, symptoms]) => [one, symptoms.reduce(commoner)]));
}

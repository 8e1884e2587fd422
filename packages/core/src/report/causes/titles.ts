import { groupBy } from '../../system/group-by.js';
import { clueOf, complaintIn, gistOf } from '../../system/shapes.js';
import { literalPattern } from '../../system/text/shell-variables.js';
import { UNSHAPED, type FailingCase } from './failing-cases.js';
import { complainsOf, familyOf } from './mentions.js';
import { bareClue, WORDING, type Symptom } from './symptoms.js';

const NAMES_IN_TITLE = 3;
/** Among more steps than this, the commonest may be so by chance. */
const FEW_STEPS = 10;
const FEW_CHANGES = 5;
/** After `other`, any word but these is the path of a field. */
const NOT_FIELDS = 'output|stderr|text|keys|times|buckets|value|labels|boolean|number|string';

/** Shapes in plain words. One that is not here reads well enough as it is: `lacks login`, `403 for 404`. */
const PHRASES: [shape: RegExp, phrase: string][] = [
  [/^key order$/, 'object keys come in another order'],
  [/^(line|item) order( in .*)?$/, '$1s come in another order$2'],
  [/^number spelling$/, 'numbers are written another way'],
  [/^sign of zero$/, 'zero has the other sign'],
  [/^rounding$/, 'numbers differ in their last digits'],
  [/^string escapes$/, 'strings are escaped another way'],
  [/^white space$/, 'white space differs'],
  [/^NaN or Infinity in JSON$/, 'prints NaN or Infinity, which is not JSON'],
  [new RegExp(`^${WORDING}$`), 'error messages are worded another way'],
  [new RegExp(`^${UNSHAPED}$`), 'differs from upstream'],
  [/^exit 0 for .*$/, 'succeeds where upstream fails'],
  [/^exit (\d+) for 0$/, 'exits $1 where upstream succeeds'],
  [/^exit (\d+) for (.*)$/, 'exits $1 where upstream exits $2'],
  [/^output where there is none$/, 'gives output where upstream gives none'],
  [/^other (value|boolean|number|string)$/, 'gives another $1'],
  [/^other (\S+) header$/, 'the header $1 differs'],
  [new RegExp(`^other (?!(?:${NOT_FIELDS})$)(\\S+)( in item \\d+)?$`), '"$1" has another value$2'],
  [/^(another|other|fewer|more|no|unexpected) .*$/, 'gives $&'],
  [/^([^\d ]\S*) for (\S+)( at .*)?$/, 'gives $1 where upstream gives $2$3'],
];

export function phraseOf({ text, isClue }: Symptom): string {
  if (isClue) return `says "${text}"`;
  const [shape, phrase] = PHRASES.find(([pattern]) => pattern.test(text)) ?? [];
  return shape && phrase ? text.replace(shape, phrase) : text;
}

function givesItsInput({ step, actual }: FailingCase): boolean {
  return step.endsWith(` < ${actual.split('\n', 1)[0] ?? ''}`);
}

/** The candidate's complaint with only this feature's name left in it, as in `unknown command EXISTS`. */
function complaintAbout(feature: string, example: FailingCase): string | undefined {
  const stand = 'THEFEATURE';
  const name = new RegExp(`["'\`]?(?<![\\w-])${literalPattern(familyOf(feature))}(?:/\\d+)?(?![\\w-])["'\`]?`, 'i');
  const clue = clueOf((gistOf(complaintIn(example.actual)) ?? '').replace(name, stand));
  // When the name stands in the clue anyway, the complaint is about something else.
  if (!clue?.includes(stand) || name.test(example.clue ?? '')) return undefined;
  return bareClue(clue).replace(stand, () => feature);
}

/** For cases that use one thing. `typical` are those with the commonest symptom. */
export function titleOfFeature(name: string, symptom: Symptom, typical: FailingCase[], example: FailingCase): string {
  const complaint = symptom.isClue && complainsOf(example, name) ? complaintAbout(name, example) : undefined;
  if (complaint !== undefined) return complaint;
  const echoes = symptom.text.startsWith('exit 0 ') && typical.every(givesItsInput);
  // A field has its whole path where that is the same in all of them.
  const whole = !symptom.isClue && symptom.text !== WORDING && typical.every(({ shape }) => shape === example.shape);
  const path = whole && !example.shape.includes(';') ? example.shape : symptom.text;
  return `${name}: ${echoes ? 'gives its input where upstream fails' : phraseOf({ ...symptom, text: path })}`;
}

function listOf(names: string[]): string {
  const rest = names.length - NAMES_IN_TITLE;
  return `${names.slice(0, NAMES_IN_TITLE).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

function commonestFirst(cases: FailingCase[], kindOf: (one: FailingCase) => string): [string, FailingCase[]][] {
  return [...groupBy(cases, kindOf)].sort(([, left], [, right]) => right.length - left.length);
}

/** The cases by what their failing step does. */
function byStep(cases: FailingCase[]): [step: string, cases: FailingCase[]][] {
  return commonestFirst(cases, ({ uses }) => uses[0] ?? '');
}

/** When the suspect only prepared these cases, its own reply was right. Gives the words for the steps that were not. */
export function stepsAhead(cases: FailingCase[], family: string): string | undefined {
  const isOwn = ({ uses, ownUses }: FailingCase): boolean => uses.slice(0, ownUses).map(familyOf).includes(family);
  if (cases.some((one) => one.ownUses === undefined || isOwn(one) || !one.uses.includes(family))) return undefined;
  return `, in a later ${listOf(byStep(cases).map(([name]) => name))}`;
}

/** For cases of several steps that fail alike. Gives the words for the steps whose replies were wrong, if they are few. */
export function stepsBehind(cases: FailingCase[]): string {
  const steps = byStep(cases).map(([name]) => name);
  const isKnown = cases.some(({ ownUses }) => ownUses !== undefined) && !steps.includes('');
  return isKnown && steps.length < FEW_STEPS ? `, in ${listOf(steps)}` : '';
}

/**
 * A wrong write often shows only in a later read. Gives the words for the latest change that all these reads follow.
 * One that is the latest for none of them is rather their set-up, if the few that are latest come again and again.
 */
export function changeBehind(cases: FailingCase[], name: string): string {
  const shared = cases[0]?.after?.find((one) => cases.every(({ after }) => after?.includes(one)));
  const latest = commonestFirst(cases, ({ after }) => after?.[0] ?? '').map(([change]) => change);
  const areFew = !latest.includes('') && latest.length <= Math.min(FEW_CHANGES, cases.length / 2);
  if (areFew && !latest.includes(shared ?? '')) return `, after ${listOf(latest)}`;
  return shared === undefined || shared === name ? '' : `, after ${shared}`;
}

/** For cases that fail alike and use many things. They are named when each probably needs a fix of its own. */
export function titleOfSymptom(symptom: Symptom, names: string[], { shape }: FailingCase): string {
  // When both sides refuse, the code may be all that is wrong, and the complaint alone would not show that.
  if (symptom.isClue && names.length === 0 && /^-[A-Z]+ for -[A-Z]+$/.test(shape))
    return `${phraseOf({ ...symptom, isClue: false, text: shape })}, and ${phraseOf(symptom)}`;
  if (names.length === 0) return phraseOf(symptom);
  return `${phraseOf(symptom)}: ${listOf(names)}`;
}

const OF_A_FIELD = new RegExp(`^(lacks |adds |other (?!(?:${NOT_FIELDS})$))| at \\S+$`);

export function isOfAField({ text, isClue }: Symptom): boolean {
  return !isClue && OF_A_FIELD.test(text);
}

/** The symptom with as much of its field's path as all have in common: `lacks assignee.email`. */
function withSharedPath(symptoms: Symptom[]): Symptom {
  const [first] = symptoms as [Symptom];
  const [, start = '', path = ''] = /^(.* )(\S+)$/.exec(first.part ?? '') ?? [];
  const endings = path.split('.').map((_name, index, names) => names.slice(index).join('.'));
  const isShared = (ending: string): boolean =>
    symptoms.every(({ part = '' }) => part.endsWith(` ${ending}`) || part.endsWith(`.${ending}`));
  const shared = endings.find(isShared);
  return shared === undefined ? first : { ...first, text: start + shared };
}

/** For a field that is wrong in many replies. Later replies may only repeat it, so this names where it starts. */
export function titleOfField(cases: FailingCase[], symptomOf: (one: FailingCase) => Symptom): string {
  const firsts = [...groupBy(cases, ({ check }) => check.id).values()].flatMap((own) => own.slice(0, 1));
  const [origin = '', starts = []] = byStep(firsts)[0] ?? [];
  const others = byStep(cases).length - 1;
  const standsOut = origin !== '' && (others < FEW_STEPS || starts.length >= firsts.length / 2);
  const place = standsOut ? `, in ${origin}${others > 0 ? ` and ${others} more` : ''}` : '';
  return phraseOf(withSharedPath(cases.map(symptomOf))) + place;
}

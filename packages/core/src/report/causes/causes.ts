import { groupBy } from '../../system/group-by.js';
import { digest } from '../case-keys.js';
import type { Cause, CheckReport, Report, TargetReport } from '../schema.js';
import { withAftermathJoined, withReadsJoined } from './echoes.js';
import { commonest, failingCasesOf, isOfStep, type FailingCase } from './failing-cases.js';
import { familiesOf, stepOrFamilyOf } from './families.js';
import { complainsOf, familyOf } from './mentions.js';
import { ranked, smallestOf, type Explained } from './ranking.js';
import { ANYTHING, rivalOf, spectrumOf, suspectsOf, type Spectrum, type Suspect } from './suspects.js';
import { diagnose, type Symptom } from './symptoms.js';
import {
  changeBehind,
  isOfAField,
  stepsAhead,
  stepsBehind,
  titleOfFeature,
  titleOfField,
  titleOfSymptom,
} from './titles.js';

/** Cases that one fix would probably mend. */
interface Group {
  /** What they have in common. The cause's id is made from it alone, so that it lasts while the cases change. */
  key: string;
  title: string;
  suspects: string[];
  cases: FailingCase[];
  example: FailingCase;
}

/** When it takes more features than this to explain one symptom, the fault lies in something that they share. */
const FEW_FEATURES = 3;
const ID_LENGTH = 6;

function checksIn(cases: FailingCase[]): number {
  return new Set(cases.map(({ check }) => check)).size;
}

/** The features, those that hold up the most checks first. A check's id stands in only for want of one. */
function namesOf(suspects: Suspect[]): string[] {
  return suspects
    .filter(({ feature, cases }) => feature !== ANYTHING && feature !== cases[0]?.check.id)
    .sort((left, right) => checksIn(right.cases) - checksIn(left.cases))
    .map(({ feature }) => feature);
}

function exampleOf(cases: FailingCase[]): FailingCase {
  const shown = cases.filter(({ repro }) => repro);
  return smallestOf(commonest(shown.length > 0 ? shown : cases, ({ shape }) => shape));
}

function casesOf(suspects: Suspect[]): FailingCase[] {
  return suspects.flatMap(({ cases }) => cases);
}

function groupOfSymptom(cases: FailingCase[], suspects: Suspect[], symptomOf: (one: FailingCase) => Symptom): Group {
  const example = exampleOf(cases);
  const symptom = symptomOf(example);
  // Where the candidate says what it lacks, it knows better than the spectrum.
  const named = suspects.filter(({ feature, cases: own }) => own.some((one) => complainsOf(one, feature)));
  const isNamed = casesOf(named).length > cases.length / 2;
  const names = namesOf(isNamed ? named : suspects);
  const ofSteps = suspects.flatMap(({ feature, cases: own }) => own.filter((one) => isOfStep(one, feature)));
  const isRefusal = symptom.isClue || /^\d+ for \d+$/.test(symptom.text);
  const listsNames = isRefusal && (isNamed || ofSteps.length > cases.length / 2);
  const title = isOfAField(symptom)
    ? titleOfField(cases, symptomOf)
    : titleOfSymptom(symptom, listsNames ? names : [], example) + (listsNames ? '' : stepsBehind(cases));
  return { key: `symptom ${symptom.text}`, title, suspects: names, cases, example };
}

/** `CLIENT LIST`, where `CLIENT` is blamed and every case is that. */
function subcommandIn(cases: FailingCase[], command: string): string | undefined {
  const [only, other] = new Set(cases.map(({ uses }) => uses[0]));
  return other === undefined && only?.startsWith(`${command} `) ? only : undefined;
}

function groupOfFamily(
  family: string,
  suspects: Suspect[],
  symptomOf: (one: FailingCase) => Symptom,
  spectrum: Spectrum,
): Group {
  const cases = casesOf(suspects);
  const typical = commonest(cases, (one) => symptomOf(one).text);
  const example = exampleOf(typical);
  const name = family === ANYTHING ? 'almost every case' : (subcommandIn(cases, family) ?? family);
  const place = stepsAhead(typical, family) ?? changeBehind(typical, name);
  const rival = suspects.length === 1 && place === '' ? rivalOf(suspects[0] as Suspect, spectrum) : undefined;
  const subject = rival === undefined ? name : `${name} with ${familyOf(rival)}`;
  const title = titleOfFeature(subject, symptomOf(example), typical, example) + place;
  return { key: `feature ${family}`, title, suspects: namesOf(suspects).concat(rival ?? []), cases, example };
}

/** One field that is wrong in the same way says more than any other symptom, so even two groups that have it are one. */
function withFieldsJoined(groups: Group[], symptomOf: (one: FailingCase) => Symptom): Group[] {
  const keyOf = ({ key, example }: Group): string =>
    isOfAField(symptomOf(example)) && symptomOf(example).telling ? `symptom ${symptomOf(example).text}` : key;
  return [...groupBy(groups, keyOf)].flatMap(([key, alike]) => {
    if (alike.length === 1) return alike;
    const cases = alike.flatMap((group) => group.cases);
    const typical = cases.filter((one) => `symptom ${symptomOf(one).text}` === key);
    const suspects = alike.flatMap((group) => group.suspects);
    return { key, title: titleOfField(typical, symptomOf), suspects, cases, example: exampleOf(typical) };
  });
}

function groupsOf(checks: CheckReport[]): Group[] {
  const cases = checks.flatMap(failingCasesOf);
  if (cases.length === 0) return [];
  const spectrum = spectrumOf(checks, cases);
  const symptoms = diagnose(cases);
  const symptomOf = (one: FailingCase): Symptom => symptoms.get(one) as Symptom;
  const telling = cases.filter((one) => symptomOf(one).telling);
  const widespread = [...groupBy(telling, (one) => symptomOf(one).text).values()].flatMap((alike) => {
    const suspects = suspectsOf(alike, spectrum);
    const families = new Set(suspects.map(stepOrFamilyOf));
    const isWide = families.size > FEW_FEATURES || families.has(ANYTHING);
    return isWide ? groupOfSymptom(alike, suspects, symptomOf) : [];
  });
  const taken = new Set(widespread.flatMap((group) => group.cases));
  const rest = cases.filter((one) => !taken.has(one));
  const families = familiesOf(suspectsOf(rest, spectrum), symptomOf);
  const narrow = [...families].map(([family, suspects]) => groupOfFamily(family, suspects, symptomOf, spectrum));
  return withAftermathJoined([...widespread, ...withFieldsJoined(withReadsJoined(narrow), symptomOf)], cases);
}

/** The causes of a target's failing cases, best first. Each case is in exactly one. */
export function explain({ id: target, checks }: Pick<TargetReport, 'id' | 'checks'>): Explained[] {
  const used = new Set<string>();
  const groups = groupsOf(checks).map(({ key, title, suspects, ...found }) => {
    const long = digest(`${target} ${key}`);
    const id = used.has(long.slice(0, ID_LENGTH)) ? long : long.slice(0, ID_LENGTH);
    used.add(id);
    return { cause: { id, title, suspects }, ...found };
  });
  return ranked(groups);
}

/** Pure: the same checks always give the same causes, and a cause keeps its id from run to run. */
export function causesOf(target: Pick<TargetReport, 'id' | 'checks'>): Cause[] {
  return explain(target).map(({ cause }) => cause);
}

/** Works the causes out afresh. Call it after any change to a report's checks. */
export function withCauses(report: Report): Report {
  return { ...report, targets: report.targets.map((target) => ({ ...target, causes: causesOf(target) })) };
}

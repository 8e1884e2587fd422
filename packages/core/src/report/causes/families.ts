// Suspects that one fix would probably mend together: the arities of a builtin, or the options of a command.
import { groupBy } from '../../system/group-by.js';
import { commonest, isOfStep, isPreparedBy, type FailingCase } from './failing-cases.js';
import { familyOf } from './mentions.js';
import { ANYTHING, type Suspect } from './suspects.js';
import type { Symptom } from './symptoms.js';

/** The step at which all these cases fail, if there is one. */
function stepOf(cases: FailingCase[]): string | undefined {
  const [step, other] = new Set(cases.map(({ uses }) => uses[0]));
  return other === undefined ? step : undefined;
}

export function stepOrFamilyOf({ feature, cases }: Suspect): string {
  return familyOf((cases.every((one) => isOfStep(one, feature)) ? stepOf(cases) : undefined) ?? feature);
}

/** The step and the symptom of a suspect, where these may say more than it does. */
function signOf({ feature, cases }: Suspect, symptomOf: (one: FailingCase) => Symptom): string | undefined {
  const typical = commonest(cases, (one) => symptomOf(one).text);
  const step = stepOf(typical);
  const { text, telling } = symptomOf(typical[0] as FailingCase);
  const isNear = (one: FailingCase): boolean => isOfStep(one, feature) || (telling && isPreparedBy(one, feature));
  return step !== undefined && typical.every(isNear) ? `${step}\n${text}` : undefined;
}

/** By name. Suspects that make one step fail alike go by that step, and an option by its command if that is one too. */
export function familiesOf(suspects: Suspect[], symptomOf: (one: FailingCase) => Symptom): Map<string, Suspect[]> {
  const signs = new Map(suspects.map((suspect) => [suspect, signOf(suspect, symptomOf)]));
  const bySign = groupBy(suspects, (suspect) => signs.get(suspect) ?? '');
  const nameOf = (suspect: Suspect): string => {
    const sign = signs.get(suspect);
    const hasMates = sign !== undefined && (bySign.get(sign)?.length ?? 0) > 1;
    return familyOf(hasMates ? sign.slice(0, sign.indexOf('\n')) : suspect.feature);
  };
  const commandOf = ({ feature }: Suspect): Suspect | undefined =>
    suspects.find((other) => other.feature !== ANYTHING && feature.startsWith(`${other.feature} `));
  return groupBy(suspects, (suspect) => nameOf(commandOf(suspect) ?? suspect));
}

import type { CheckOptions } from '../model/check-options.js';
import type { Check, CheckContext } from '../model/check.js';
import type { ProgramSpec } from '../model/program.js';
import type { Target } from '../model/target.js';
import { UsageError } from '../system/errors.js';
import { refuseMisspeltKeys } from '../system/text/keys.js';
import { withRecipeApplied } from './recipe.js';

/** A check with one case, written as steps. It fails by throwing, as `expectEqual` and node:assert do. */
export function check(id: string, steps: (context: CheckContext) => Promise<void>, options: CheckOptions = {}): Check {
  return {
    ...options,
    id,
    cases: 1,
    async run(context) {
      await context.case('scenario', () => steps(context));
    },
  };
}

/** Puts the topic before each check's id. `shared` applies to every check, and its tags add to theirs. */
export function topic(name: string, checks: Check[], shared: CheckOptions = {}): Check[] {
  return checks.map((one) => ({
    ...one,
    id: `${name}/${one.id}`,
    needs: one.needs ?? shared.needs,
    skipIf: one.skipIf ?? shared.skipIf,
    tags: [...new Set([...(shared.tags ?? []), ...(one.tags ?? [])])],
  }));
}

const NAME = '[a-z0-9][a-z0-9_.-]*';

const TARGET_KEYS = [
  'suiteVersion',
  'upstreamVersion',
  'recipe',
  'allOrNone',
  'variables',
  'validate',
  'timeoutSeconds',
  'overlapsHangs',
  'mostlyWaits',
  'readsFromAbove',
  'recordings',
  'surface',
  'fuzzer',
] satisfies (keyof Target)[];
const PROGRAM_KEYS = [
  'variable',
  'referenceVariable',
  'onPath',
  'pinned',
  'helper',
  'versionArgs',
  'buildArgs',
] satisfies (keyof ProgramSpec)[];

/** Refuses a target whose ids could not be filtered on, or whose checks could not fail. */
export function defineTarget(target: Target): Target {
  const refuse = (problem: string): never => {
    throw new UsageError(`The target ${target.id} is not valid: ${problem}.`);
  };
  refuseMisspeltKeys(`The target ${target.id}`, target, TARGET_KEYS);
  for (const [name, spec] of Object.entries(target.programs))
    refuseMisspeltKeys(`The program ${name}`, spec, PROGRAM_KEYS);
  if (!new RegExp(`^${NAME}$`).test(target.id)) refuse('its id must be lower-case letters, digits and hyphens');
  if (Object.keys(target.programs).length === 0) refuse('it needs at least one program');
  if (target.checks.length === 0) refuse('it has no checks');
  const checkId = new RegExp(`^${NAME}/${NAME}$`);
  const seen = new Set<string>();
  for (const { id, cases, needs = [], alsoNeeds = [] } of target.checks) {
    if (!checkId.test(id)) refuse(`the check id "${id}" must read topic/claim, in lower case with hyphens`);
    if (seen.has(id)) refuse(`two checks are named ${id}`);
    if (cases === 0) refuse(`${id} has no cases`);
    for (const name of [...needs, ...alsoNeeds])
      if (!(name in target.programs)) refuse(`${id} needs "${name}", which is not among its programs`);
    seen.add(id);
  }
  return withRecipeApplied(target);
}

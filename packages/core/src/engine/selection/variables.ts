import type { Environment, ProgramSpec } from '../../model/program.js';
import type { Target } from '../../model/target.js';
import { UsageError } from '../../system/errors.js';
import { nearest } from '../../system/text/suggest.js';

export const COMMON_VARIABLES = {
  RECIPKG_TEST_UPSTREAM:
    '`1` checks the pinned upstream build where no variable selects a program, as `--upstream` does.',
  RECIPKG_TEST_NO_SKIPS: '`1` makes any skip count against the run, as `--no-skips` does.',
  RECIPKG_TEST_KNOWN: 'A known-differences file, as for `--known`.',
  RECIPKG_TEST_CACHE: "Where pinned builds are installed. Default: `recipkg-tests` in the user's cache directory.",
  RECIPKG_TEST_CWD:
    "Where relative paths in these variables start. The workspace's scripts set it to where you typed the command.",
} as const;

/** The program that a live reference stands for: the one that names a `referenceVariable`, or else the first. */
export function referencedProgram({ programs }: Target): [name: string, spec: ProgramSpec] {
  const entries = Object.entries(programs);
  return entries.find(([, spec]) => spec.referenceVariable !== undefined) ?? entries[0] ?? ['', {}];
}

/** Whether a run of the target has anything to put to a live reference. */
export function followsReference(target: Target): boolean {
  // A check that is a function may use the reference too. Its target says so by naming the variable.
  return target.checks.some(({ record }) => record) || referencedProgram(target)[1].referenceVariable !== undefined;
}

export function referenceVariableOf(target: Target): string | undefined {
  const [, { variable, referenceVariable }] = referencedProgram(target);
  return (
    referenceVariable ?? (variable !== undefined && followsReference(target) ? `${variable}_REFERENCE` : undefined)
  );
}

/** Every variable that a target reads, with its description. */
export function variablesOf(target: Target): Record<string, string> {
  const variables: Record<string, string> = {};
  const referenceVariable = referenceVariableOf(target);
  for (const [name, { variable, description, helper }] of Object.entries(target.programs)) {
    if (variable)
      variables[variable] = description ?? `The \`${name}\` ${helper ? 'that the checks use' : 'to check'}.`;
    if (referenceVariable && name === referencedProgram(target)[0])
      variables[referenceVariable] = `A live ${name} that recorded cases are compared with.`;
  }
  return { ...variables, ...target.variables };
}

export function isOn(env: Environment, name: string): boolean {
  const value = env[name] ?? '';
  if (!/^(|0|1|true|false)$/.test(value)) throw new UsageError(`${name} is "${value}". Set it to 1 or 0.`);
  return value === '1' || value === 'true';
}

function intended(name: string, known: string[]): string | undefined {
  const [, prefix = '', rest = ''] = /^(RE[A-Z]*[_-]TE?S?T?S?[_-]|RECIPKG[_-])?(.*)$/s.exec(name.toUpperCase()) ?? [];
  if (!prefix || !nearest(prefix, ['RECIPKG_TEST_', 'RECIPKG_'], 3)) return nearest(name.toUpperCase(), known, 1);
  const spelled = `RECIPKG_TEST_${rest}`;
  // Short names lie close together: JQ is two edits from RG, and GIT from GITEA.
  const maxEdits = rest.replace(/_REFERENCE$/, '').length > 5 ? 2 : 1;
  const sameLetters = (other: string): boolean => other.split('').sort().join() === spelled.split('').sort().join();
  return (
    nearest(spelled, known, maxEdits) ??
    nearest(name.toUpperCase(), known, maxEdits) ??
    known.find((other) => sameLetters(other) || other === spelled.replace(/_(BIN|PATH|CMD|EXE)$/, '')) ??
    known.find((other) => rest.length > 3 && /^_(SERVER|ADAPTER|ERENCE)$|^ERENCE$/.test(other.replace(spelled, '')))
  );
}

function refuseIdleReference(target: Target, name: string): void {
  const stems = Object.values(target.programs).flatMap(({ variable, helper }) => (helper ? [] : (variable ?? [])));
  if (![...stems, `RECIPKG_TEST_${target.id.toUpperCase()}`].some((stem) => name === `${stem}_REFERENCE`)) return;
  const right = referenceVariableOf(target);
  const cause =
    right === undefined
      ? `${target.id} has no recorded cases to put to a reference`
      : `${target.id} takes its one reference from ${right}`;
  throw new UsageError(`${name} is set, but ${cause}. Unset it.`);
}

/** A misspelt variable would silently check another program, or none. */
export function refuseNearMisses(target: Target, env: Environment): void {
  const known = [...Object.keys(variablesOf(target)), ...Object.keys(COMMON_VARIABLES)];
  const main = Object.values(target.programs)[0]?.variable;
  for (const name of Object.keys(env)) {
    if (known.includes(name) || env[name] === undefined) continue;
    refuseIdleReference(target, name);
    const byTargetName = name === `RECIPKG_TEST_${target.id.toUpperCase()}` ? main : undefined;
    const meant = byTargetName ?? intended(name, known);
    if (meant) throw new UsageError(`${name} is set, but nothing reads it. Did you mean ${meant}? Rename or unset it.`);
  }
}

import type { Target } from '../model/target.js';
import { recordedRows } from './recordings.js';
import { NO_REASON, standsFor, storedSurface, wholeSurface } from './surface.js';

/** The items of the surface with neither a check nor a reason, and the reasons that no item needs. There should be none. */
export function surfaceGaps(target: Target): string[] {
  const missing = wholeSurface(target)?.missing ?? [];
  const explains = (key: string): boolean => missing.some(({ name }) => standsFor(key, name));
  const needless = Object.keys(target.surface?.reasons ?? {}).filter((key) => !explains(key));
  return [
    ...missing.filter(({ reason }) => reason === NO_REASON).map(({ name }) => `no check and no reason: ${name}`),
    ...needless.map((key) => `a reason that nothing needs: ${key}`),
  ];
}

/** Of `inputsOf` a server's description, those of covered operations that no accepted request uses. */
export function unusedInputs(target: Target, inputs: string[]): string[] {
  const surface = new Set([...storedSurface(target), ...inputs]);
  const used = new Set(
    target.checks.flatMap((check) => [
      ...(check.coverage?.({ surface, recorded: (row) => recordedRows(target, check, row) }) ?? []),
    ]),
  );
  return inputs.filter((input) => !used.has(input) && used.has(input.split(' ', 2).join(' ')));
}

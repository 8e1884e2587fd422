/** The run cannot start. The message names the cause and the remedy; the CLI prints it and exits 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export interface Difference {
  /** What went wrong, where the two values do not say it. */
  message?: string;
  expected: string;
  actual: string;
  /** Defaults to the commands and requests that the check made. */
  repro?: string;
}

/** The candidate differs from upstream: the check ends as `fail`. Any other error ends it as `error`. */
export class CheckFailure extends Error {
  override name = 'CheckFailure';

  constructor(readonly difference: Difference) {
    super(difference.message ?? `expected ${difference.expected}, got ${difference.actual}`);
  }
}

/** Unwinds a check when its run is interrupted or stopped. */
export class Stopped extends Error {
  override name = 'Stopped';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

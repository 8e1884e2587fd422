import type { Difference } from '../model/difference.js';

/** A target's module may bring its own copy of this package, so our errors are known by name and not by class. */
function isInstance(value: unknown, asked: object, base: object, name: string): boolean {
  if (asked === base) return value instanceof Error && value.name === name;
  return Function.prototype[Symbol.hasInstance].call(asked, value);
}

/** The run cannot start. The message names the cause and the remedy; the CLI prints it and exits 2. */
export class UsageError extends Error {
  override name = 'UsageError';

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this, UsageError, 'UsageError');
  }
}

/** The candidate differs from upstream: the check ends as `fail`. Any other error ends it as `error`. */
export class CheckFailure extends Error {
  override name = 'CheckFailure';

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this, CheckFailure, 'CheckFailure');
  }

  constructor(readonly difference: Difference) {
    super(difference.message ?? `expected ${difference.expected}, got ${difference.actual}`);
  }
}

/** The way in which the user selected the program rules this check out. Never throw it for what a candidate did. */
export class Skipped extends Error {
  override name = 'Skipped';

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this, Skipped, 'Skipped');
  }
}

/** Unwinds a check when its run is interrupted or stopped. */
export class Stopped extends Error {
  override name = 'Stopped';

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this, Stopped, 'Stopped');
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

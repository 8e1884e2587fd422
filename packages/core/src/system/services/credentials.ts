import { randomBytes } from 'node:crypto';
import type { Scope } from '../../model/scope.js';
import { randomHexCommand } from '../text/shell.js';

export interface Credentials {
  username: string;
  password: string;
}

/** A disposable key or password, masked in every report. A repro makes its own, in a variable of this name. */
export function newSecret(scope: Pick<Scope, 'secret'>, name = 'secret'): string {
  return scope.secret(randomBytes(16).toString('hex'), randomHexCommand(16), name);
}

/** For an account of a check's own on a shared server. */
export function newCredentials(scope: Pick<Scope, 'secret'>, role: string): Credentials {
  return { username: `${role}-${randomBytes(3).toString('hex')}`, password: newSecret(scope, `${role}_password`) };
}

import type { Target } from '../../model/target.js';
import { shellQuote } from './shell.js';

/** The word that names a target in a command to paste. */
export function typedNameOf({ id, module }: Pick<Target, 'id' | 'module'>): string {
  return shellQuote(module ?? id);
}

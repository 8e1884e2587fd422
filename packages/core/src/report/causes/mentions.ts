import { complaintIn, gistOf } from '../../system/shapes.js';
import type { CaseDifference } from '../schema.js';

/** `range/3` is one of the family `range`. */
export function familyOf(feature: string): string {
  return /^(\w+)\/\d+$/.exec(feature)?.[1] ?? feature;
}

function wordsOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
}

/** Whether the text has the feature's name as words of its own. An operator has no name. */
export function mentions(text: string, feature: string): boolean {
  const name = wordsOf(familyOf(feature));
  return name.length > 1 && ` ${wordsOf(text)} `.includes(` ${name} `);
}

export function complainsOf({ clue, actual }: CaseDifference, feature: string): boolean {
  return clue !== undefined && mentions(gistOf(complaintIn(actual)) ?? '', feature);
}

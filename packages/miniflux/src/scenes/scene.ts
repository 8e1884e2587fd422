import type { HttpStep, Operation, Scene } from '@recipkg-tests/core';
import { ABSENT } from './steps.js';

/** Operations on some state, tried also by nobody, by another user and by an administrator. */
export function scene(name: string, steps: HttpStep[], operations: Operation[]): Scene {
  return {
    name,
    actors: ['reader', 'other', 'admin'],
    steps,
    operations,
    others: [undefined, 'reader', 'other', 'admin'],
    absent: () => [String(ABSENT), '0', '-1', 'first', '99999999999999999999'],
  };
}

/** A body for each value of each field. */
export function eachOf(choices: Record<string, unknown[]>): Record<string, unknown>[] {
  return Object.entries(choices).flatMap(([field, values]) => values.map((value) => ({ [field]: value })));
}

import { scratchFolder } from '@recipkg-tests/core/testing';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifest } from '../src/sample-recipe.js';

/** A folder with the manifest of a Canvas checkout. No program that is given it fetches anything. */
export function canvasCheckout(rev = 'a'.repeat(40)) {
  const checkout = scratchFolder();
  const pin = { git: 'https://recipes.invalid/any.git', rev };
  writeFileSync(join(checkout, 'RECIPE.md'), manifest('openhands', { dependencies: { agent: pin, design: pin } }));
  return checkout;
}

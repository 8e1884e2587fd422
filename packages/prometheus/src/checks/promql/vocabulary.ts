// The parts of the language that are crossed with data and with one another. Each `§` takes the operand.
import { fill } from '@recipkg-tests/core';
import { words } from '../../promql/cases.js';

export const OVER_RANGE = [
  ...fill('§(', words('rate increase delta irate idelta deriv changes resets')),
  ...fill('§_over_time(', words('avg min max sum count stddev stdvar first last present absent')),
  'quantile_over_time(0.75, ',
]
  .map((start) => `${start}§)`)
  .concat('predict_linear(§, 60)');

export const AGGREGATIONS = words('sum avg min max count group stddev stdvar');
export const ARITHMETIC = words('+ - * / % ^ atan2');
export const COMPARISONS = words('== != > < >= <=');
export const BINARY = [...ARITHMETIC, ...COMPARISONS, ...fill('§ bool', COMPARISONS)];
export const SETS = words('and or unless');

/** Each form with each operand in its one `§`. */
export function applied(forms: string[], operands: string[]): string[] {
  return forms.flatMap((form) => fill(form, operands));
}

import { plural } from './printable.js';

/** The template with each `§` replaced, in every combination, by a member of the pool in its position. */
export function fill(template: string, ...pools: (readonly string[])[]): string[] {
  const [first = '', ...rest] = template.split('§');
  if (rest.length !== pools.length)
    throw new Error(
      `The template ${template} has ${plural(rest.length, 'hole')}, and ${plural(pools.length, 'pool')}.`,
    );
  return pools.reduce<string[]>(
    (starts, pool, index) => starts.flatMap((start) => pool.map((value) => start + value + (rest[index] ?? ''))),
    [first],
  );
}

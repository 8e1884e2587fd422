import { digest } from '../report/case-keys.js';
import type { Report } from '../report/schema.js';
import { UsageError } from '../system/errors.js';
import type { Plan } from './filter.js';

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** A check's shard depends on its id alone, so adding or filtering out others never moves it. */
export function takeShard(plans: Plan[], { index, count }: Shard): { plans: Plan[]; shard: Report['shard'] } {
  if (!(Number.isInteger(index) && Number.isInteger(count) && index >= 1 && index <= count))
    throw new UsageError(`There is no shard ${index}/${count}. Shards count from 1, as in 1/3, 2/3 and 3/3.`);
  const isOurs = (id: string): boolean => Number.parseInt(digest(id), 16) % count === index - 1;
  const ids = plans.flatMap(({ target, checks }) => checks.map(({ id }) => `${target.id}/${id}`));
  const positions = ids.flatMap((id, position) => (isOurs(id) ? [position] : []));
  return {
    plans: plans
      .map(({ target, checks }) => ({ target, checks: checks.filter(({ id }) => isOurs(`${target.id}/${id}`)) }))
      .filter(({ checks }) => checks.length > 0),
    shard: { index, count, plan: digest(ids.join('\n')), positions },
  };
}

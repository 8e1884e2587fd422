import { expectEqual, expectThat, topic, type Check } from '@recipkg-tests/core';
import type { Client } from '../server/client.js';
import { covering, scenario } from '../server/scenario.js';

const MEMBERS = ['a', 'b', 'c', 'd'];
/** A fair pick misses one of four members in this many draws less than once in 10^24 runs. */
const DRAWS = 200;

function distinct(picks: string[]): string[] {
  return [...new Set(picks)].sort();
}

async function expectAllDrawn(what: string, draw: () => Promise<string[]>): Promise<void> {
  const picks: string[] = [];
  for (let round = 0; round < DRAWS && distinct(picks).length < MEMBERS.length; round += 1)
    picks.push(...(await draw()));
  expectEqual(distinct(picks), MEMBERS, `what ${what} picks in ${DRAWS} draws`);
}

async function differentMembers(client: Client, line: string, count: number): Promise<string[]> {
  const picks = await client.strings(line);
  const right = picks.length === count && distinct(picks).filter((pick) => MEMBERS.includes(pick)).length === count;
  expectThat(right, `${line} gives ${count} different members`, picks);
  return picks;
}

function picks(id: string, name: string, fill: string, withValues?: string): Check {
  return scenario(id, async (client) => {
    await client.expect(`${fill} => :4`);
    await expectAllDrawn(name, async () => [await client.string(`${name} k`)]);
    for (const count of [1, 2, 3])
      await expectAllDrawn(name, () => differentMembers(client, `${name} k ${count}`, count));
    const many = await client.strings(`${name} k -${DRAWS}`);
    expectEqual([many.length, distinct(many)], [DRAWS, MEMBERS], 'the number and members of picks that may repeat');
    for (const count of withValues === undefined ? [] : [3, -9]) {
      const pairs = await client.strings(`${name} k ${count} ${withValues ?? ''}`);
      const shape = new RegExp(`^((a 1|b 2|c 3|d 4) ){${Math.abs(count)}}$`);
      expectThat(shape.test(`${pairs.join(' ')} `), `${Math.abs(count)} members, each with its own value`, pairs);
    }
  });
}

export default topic('random', [
  picks('srandmember-can-pick-any-member', 'SRANDMEMBER', 'SADD k a b c d'),
  picks('hrandfield-can-pick-any-field', 'HRANDFIELD', 'HSET k a 1 b 2 c 3 d 4', 'WITHVALUES'),
  picks('zrandmember-can-pick-any-member', 'ZRANDMEMBER', 'ZADD k 1 a 2 b 3 c 4 d', 'WITHSCORES'),
  scenario('spop-removes-just-what-it-picks', async (client) => {
    for (const count of [undefined, 2, 3]) {
      await expectAllDrawn('SPOP', async () => {
        await client.integer('SADD k a b c d', 1, 4);
        const popped = count
          ? await differentMembers(client, `SPOP k ${count}`, count)
          : [await client.string('SPOP k')];
        expectEqual(
          [...popped, ...(await client.strings('SMEMBERS k'))].sort(),
          MEMBERS,
          'what was popped and what is left',
        );
        return popped;
      });
    }
  }),
  covering(
    ['RANDOMKEY'],
    scenario('randomkey-can-pick-any-key', async (client) => {
      await client.expect('RANDOMKEY => nil', 'RANDOMKEY x => -ERR', 'MSET a 1 b 1 c 1 d 1 => +OK');
      await expectAllDrawn('RANDOMKEY', async () => [await client.string('RANDOMKEY')]);
    }),
  ),
]);

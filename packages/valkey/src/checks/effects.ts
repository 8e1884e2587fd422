// What scripts, functions and every write leave on a replica and in the append-only file.
import { expectEqual, topic, type Check } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { render, type Reply } from '../resp/reply.js';
import { joinWords, splitLine } from '../resp/words.js';
import type { Client } from '../server/client.js';
import { covering, scenario } from '../server/scenario.js';
import { ordinaryUses, type Family } from '../transcripts/family.js';
import { readsOf } from '../transcripts/read-back.js';
import { keysIn, seedLines } from '../transcripts/seeds.js';
import { parseStep, wordsOf } from '../transcripts/step.js';
import { AOF } from './persistence.js';
import { paired } from './replication.js';

const LIBRARY = `"#!lua name=lib\\nredis.register_function('bump', function(keys) return redis.call('INCR', keys[1]) end)"`;
const BY_CHANCE =
  `EVAL "redis.call('SADD', KEYS[1], 1, 2, 3, 4, 5, 6, 7, 8, 9) redis.call('SPOP', KEYS[1], 4) ` +
  `redis.call('SET', KEYS[2], table.concat(redis.call('TIME')) .. math.random())" 2 left time => nil`;
const IN_PARTS =
  `EVAL "for i, to in ipairs({redis.REPL_NONE, redis.REPL_AOF, redis.REPL_REPLICA, redis.REPL_ALL}) do ` +
  `redis.set_repl(to) redis.call('SET', KEYS[i], i) end" 4 none aof replica all => nil`;
const HALF_WAY = `EVAL "redis.call('SELECT', 2) redis.call('INCR', KEYS[1]) error('x')" 1 half => -ERR`;

/** Runs the scripts, and gives the steps that must hold wherever their effects went. */
async function runScripts(client: Client): Promise<string[]> {
  await client.expect(BY_CHANCE, IN_PARTS, HALF_WAY, `FUNCTION LOAD ${LIBRARY} => 'lib'`, 'FCALL bump 1 n => :1');
  const [left, time] = [(await client.strings('SMEMBERS left')).sort(), await client.string('GET time')];
  const members = left.map((member) => `'${member}'`).join(', ');
  return [
    `SMEMBERS left => [${members}]`,
    `GET time => '${time}'`,
    "MGET n half => ['1', nil]",
    'SELECT 2 => +OK',
    "GET half => '1'",
  ];
}

/** Plays a family's ordinary uses from scripts, each on keys of its own, and gives reads with their replies. */
async function writeAll(client: Client, family: Family): Promise<string[]> {
  const ask = async (line: string): Promise<Reply> =>
    client.normalized(line, await client.connection.call(splitLine(line), line));
  const steps: string[] = [];
  for (const [index, use] of ordinaryUses(family).entries()) {
    const own = (line: string): string => line.replaceAll('@', `@${index}:`);
    const [keys, seeds] = [keysIn([use]), seedLines(keysIn([use]))];
    for (const line of seeds) await client.call(own(line));
    const reply = await client.call(joinWords(wordsOf(parseStep(`(script) ${own(use)}`))));
    expectEqual(reply.type === 'error' ? render(reply, true) : 'no error', 'no error', `${use}, from a script`);
    for (const key of keys)
      for (const read of await readsOf(ask, own(key), [...seeds, use].join(' ')))
        steps.push(`${read} => ${render(await ask(read))}`);
  }
  return steps;
}

function copiesOf(family: Family): Check[] {
  return [
    paired(`${family.name}-writes-of-scripts-reach-the-replica`, async ({ primary, replica }) => {
      const reads = await writeAll(primary, family);
      await primary.expect('SET last v => +OK');
      await replica.eventually("GET last => 'v'");
      await replica.expect(...reads);
    }),
    scenario(
      `${family.name}-writes-of-scripts-reach-the-append-only-file`,
      async (client, stage) => {
        const reads = await writeAll(client, family);
        await stage.kill();
        await (await stage.resume()).expect(...reads);
      },
      AOF,
    ),
  ];
}

export default topic('effects', [
  ...FAMILIES.flatMap(copiesOf),
  paired('a-replica-gets-a-scripts-results-and-not-its-dice', async ({ stage, primary, replica, replicaServer }) => {
    const reads = await runScripts(primary);
    await replica.eventually("GET n => '1'");
    await replica.expect("MGET none aof replica all => [nil, nil, '3', '4']", 'FCALL bump 1 n => -READONLY');
    await stage.session(replicaServer).expect(...reads);
  }),
  paired('a-replica-runs-only-scripts-that-read', async ({ replica }) => {
    await replica.expect(
      `EVAL "return redis.call('GET', KEYS[1])" 1 s => 'old'`,
      `EVAL_RO "return redis.call('GET', KEYS[1])" 1 s => 'old'`,
      `EVAL "return redis.call('DEL', KEYS[1])" 1 s => -READONLY`,
      'EVAL "#!lua\\nreturn 1" 0 => -READONLY',
      'EVAL "#!lua flags=no-writes\\nreturn 1" 0 => :1',
      `FUNCTION LOAD ${LIBRARY} => -READONLY`,
    );
  }),
  scenario(
    'the-append-only-file-holds-a-scripts-results-and-not-its-dice',
    async (client, stage) => {
      const reads = await runScripts(client);
      await stage.kill();
      await (
        await stage.resume()
      ).expect("MGET none aof replica all => [nil, '2', nil, '4']", 'FCALL bump 1 other => :1');
      await stage.session().expect(...reads);
    },
    AOF,
  ),
  covering(
    ['SAVE'],
    scenario('a-snapshot-holds-functions-and-no-scripts', async (client, stage) => {
      const hash = await client.string('SCRIPT LOAD "return 1"');
      await client.expect(`FUNCTION LOAD ${LIBRARY} => 'lib'`, 'SAVE => +OK');
      await stage.kill();
      await (await stage.resume()).expect('FCALL bump 1 n => :1', `EVALSHA ${hash} 0 => -NOSCRIPT`);
    }),
  ),
]);

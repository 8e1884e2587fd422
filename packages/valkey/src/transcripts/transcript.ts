import { CheckFailure, z } from '@recipkg-tests/core';
import { render, type Reply } from '../resp/reply.js';
import { quoteWord } from '../resp/words.js';
import { recordedForm, type Ask, type Player } from './player.js';
import { keysIn, seedLines } from './seeds.js';
import { linesOf } from './templates.js';

const stepSchema = z.tuple([z.string(), z.string()]);
type Step = [line: string, reply: string];

/** A case's commands with their replies, and then the reads that show what they left in its keys. */
export type Transcript = [steps: Step[], reads: Step[]];
export const transcriptSchema: z.ZodType<Transcript> = z.tuple([z.array(stepSchema), z.array(stepSchema)]);

export function scriptOf([steps]: Transcript): string {
  return steps.map(([line]) => line).join(' ; ');
}

const READERS: Record<string, string> = {
  '+string': 'GET @',
  '+list': 'LRANGE @ 0 -1',
  '+hash': 'HGETALL @',
  '+set': 'SMEMBERS @',
  '+zset': 'ZRANGE @ 0 -1 WITHSCORES',
  '+stream': 'XRANGE @ - +',
};

function firstStrings(reply: Reply, index: number): string[] {
  const rows = reply.type === 'array' ? reply.items : [];
  const cells = rows.map((row) => (row.type === 'array' ? row.items[index] : row));
  return cells.flatMap((cell) => (cell?.type === 'bulk' ? quoteWord(cell.text) : []));
}

/** Asks upstream what a key is, to read it with as few commands as a young candidate can be expected to have. */
async function readsOf(ask: Ask, key: string, setUp: string): Promise<string[]> {
  const type = render(await ask(`TYPE ${key}`));
  const reads = [READERS[type]?.replace('@', () => key) ?? `EXISTS ${key}`];
  if (type === '+none') return reads;
  const ttl = render(await ask(`PTTL ${key}`));
  if (ttl === ':(years)') reads.push(`PEXPIRETIME ${key}`);
  else if (ttl !== ':-1' || /EXPIRE|\b[EP]X/i.test(setUp)) reads.push(`PTTL ${key}`);
  if (type === '+hash' && /\bFIELDS\b/i.test(setUp)) {
    const fields = firstStrings(await ask(`HKEYS ${key}`), 0).slice(0, 10);
    reads.push(`HPEXPIRETIME ${key} FIELDS ${fields.length} ${fields.join(' ')}`);
  }
  const groups = type === '+stream' ? firstStrings(await ask(`XINFO GROUPS ${key}`), 1) : [];
  return [...reads, ...groups.map((group) => `XPENDING ${key} ${group} - + 99`)];
}

async function answer(ask: Ask, lines: string[], wording: boolean): Promise<Step[]> {
  const steps: Step[] = [];
  for (const line of lines) steps.push([line, recordedForm(await ask(line), wording)]);
  return steps;
}

/** Runs a script on upstream or a reference. With `wording`, errors keep their text and no key is read back. */
export function observe(player: Player, script: string, wording = false): Promise<Transcript> {
  return player.play(async (ask) => {
    const lines = linesOf(script);
    const keys = keysIn(lines);
    const seeds = seedLines(keys);
    for (const line of seeds) {
      const reply = await ask(line);
      if (reply.type === 'error') throw new CheckFailure({ expected: `${line} works`, actual: render(reply, true) });
    }
    const steps = await answer(ask, lines, wording);
    const reads: string[] = [];
    for (const key of wording ? [] : keys) {
      reads.push(...(await readsOf(ask, quoteWord(key), [...seeds, script].join(' '))));
    }
    return [steps, await answer(ask, reads, wording)];
  });
}

/** Fails at the first reply of the candidate that is not the transcript's. */
export async function verify(player: Player, [steps, reads]: Transcript, wording = false): Promise<void> {
  const seeds = seedLines(keysIn(steps.map(([line]) => line)));
  const sent: string[] = [];
  let wanted = 'a reply that is no error';
  try {
    await player.play(async (ask) => {
      for (const [line, expected] of [...seeds.map((seed) => [seed] as const), ...steps, ...reads]) {
        sent.push(line);
        wanted = expected ?? wanted;
        const reply = await ask(line);
        if (expected === undefined ? reply.type !== 'error' : recordedForm(reply, wording) === expected) continue;
        throw new CheckFailure({ message: line.slice(0, 200), expected: wanted, actual: recordedForm(reply, true) });
      }
    });
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    const message = `the reply to ${error.difference.message ?? ''}`;
    throw new CheckFailure({ ...error.difference, message, expected: wanted, repro: player.server.repro(sent) });
  }
}

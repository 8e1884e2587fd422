import { render, type Reply } from '../resp/reply.js';
import { quoteWord } from '../resp/words.js';

type Ask = (line: string) => Promise<Reply>;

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
export async function readsOf(ask: Ask, key: string, setUp: string): Promise<string[]> {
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

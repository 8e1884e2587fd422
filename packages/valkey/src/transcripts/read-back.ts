import { itemsOf, render, textOf, type Reply } from '../resp/reply.js';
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

/** The strings of a list, or the names in a list of descriptions. */
function namesIn(reply: Reply): string[] {
  const nameIn = (row: Reply[]): Reply | undefined => row[row.findIndex((cell) => textOf(cell) === 'name') + 1];
  const cells = itemsOf(reply).map((row) => ('items' in row ? nameIn(row.items) : row));
  return cells.flatMap((cell) => (cell?.type === 'bulk' ? quoteWord(cell.text) : []));
}

/** Asks upstream what a key is, to read it with as few commands as a young candidate can be expected to have. */
export async function readsOf(ask: Ask, key: string, setUp: string): Promise<string[]> {
  const type = render(await ask(`TYPE ${key}`));
  // How a HyperLogLog is laid out in its string is the server's own affair.
  const isSketch =
    type === '+string' && /\bPF[AM]/i.test(setUp) && render(await ask(`GETRANGE ${key} 0 3`)) === "'HYLL'";
  const reads = [isSketch ? `PFCOUNT ${key}` : (READERS[type]?.replace('@', () => key) ?? `EXISTS ${key}`)];
  if (type === '+none') return reads;
  const ttl = render(await ask(`PTTL ${key}`));
  if (ttl === ':(years)') reads.push(`PEXPIRETIME ${key}`);
  else if (ttl !== ':-1' || /EXPIRE|\b[EP]X/i.test(setUp)) reads.push(`PTTL ${key}`);
  if (type === '+hash' && /\bFIELDS\b/i.test(setUp)) {
    const fields = namesIn(await ask(`HKEYS ${key}`)).slice(0, 10);
    reads.push(`HPEXPIRETIME ${key} FIELDS ${fields.length} ${fields.join(' ')}`);
  }
  const groups = type === '+stream' ? namesIn(await ask(`XINFO GROUPS ${key}`)) : [];
  return [...reads, ...groups.map((group) => `XPENDING ${key} ${group} - + 99`)];
}

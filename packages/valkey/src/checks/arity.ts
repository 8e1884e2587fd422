// Every command and subcommand with too few and too many arguments. Upstream refuses these before it does anything.
import { topic, type CheckContext } from '@recipkg-tests/core';
import { itemsOf, textOf, type Reply } from '../resp/reply.js';
import { Server } from '../server/server.js';
import { recorded } from '../transcripts/recorded.js';

/** From a row of COMMAND, which has the name first, the arity second, and the subcommands tenth. */
function miscounted(row: Reply): string[] {
  const cells = itemsOf(row);
  const name = (textOf(cells[0]) ?? '').toUpperCase().split('|');
  const arity = Number(textOf(cells[1]));
  const counts = [Math.abs(arity) - 1, ...(arity > 0 ? [arity + 1] : [])].filter((count) => count >= name.length);
  const lines = counts.map((count) => [...name, ...Array<string>(count - name.length).fill('1')].join(' '));
  return [...lines, ...itemsOf(cells[9]).flatMap(miscounted)];
}

async function lines(upstream: CheckContext): Promise<string[]> {
  const connection = (await Server.start(upstream)).connect(upstream);
  upstream.defer(() => connection.close());
  return itemsOf(await connection.call(['COMMAND'], 'COMMAND'))
    .flatMap(miscounted)
    .sort();
}

// A server that takes one of these may do anything, so it gets a server of its own.
const OPTIONS = { server: 'per check' } as const;

export default topic('arguments', [
  recorded('every-command-counts-its-arguments', lines, OPTIONS),
  recorded(
    'a-wrong-count-aborts-a-transaction',
    async (upstream) => (await lines(upstream)).map((line) => `MULTI ; ${line} ; EXEC`),
    OPTIONS,
  ),
]);

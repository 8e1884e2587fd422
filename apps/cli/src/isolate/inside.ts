import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { runTargets } from '@recipkg-tests/core';
import { messageOf } from '@recipkg-tests/core/runner';
import type { AddCommand } from '../options.js';
import { loadTargets } from '../targets.js';
import { INSIDE_COMMAND, requestSchema, type Message } from './protocol.js';

/** Starts on a line of its own, as a user's target module may print too. */
function send(message: Message): void {
  process.stdout.write(`\n${JSON.stringify(message)}\n`);
}

/** Reads one request from stdin and runs it. The end of stdin is the interrupt. */
async function serve(): Promise<void> {
  const interrupt = new AbortController();
  const input = createInterface({ input: process.stdin }).on('close', () => interrupt.abort());
  const [line] = (await once(input, 'line')) as [string];
  try {
    const { names, options } = requestSchema.parse(JSON.parse(line));
    const report = await runTargets(await loadTargets(names), {
      ...options,
      requirePins: true,
      signal: interrupt.signal,
      onTarget: (header, checks) => send({ type: 'target', header, checks }),
      onCheck: (check) => send({ type: 'check', check }),
    });
    send({ type: 'report', report });
  } catch (error) {
    send({ type: 'refusal', message: messageOf(error) });
  } finally {
    process.stdin.destroy();
  }
}

export const addInside: AddCommand = (program) => {
  program.command(INSIDE_COMMAND, { hidden: true }).action(serve);
};

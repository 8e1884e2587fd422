import { shellJoin, shellQuote } from '@recipkg-tests/core';
import { joinWords } from '../resp/words.js';
import type { Server } from '../server/server.js';
import { isScripted, parseStep, wordsOf, type Step } from './step.js';

/** What valkey-cli is given. It shows pushes when it next reads a reply. */
function typed(step: Step): string {
  if (step.way.name === 'pushes') return 'PING';
  if (!isScripted(step)) return step.command;
  const [, script = '', ...rest] = wordsOf(step);
  return `EVAL "${script}" ${joinWords(rest)}`;
}

function needsOwnPipe({ connection, way, command }: Step): boolean {
  return connection !== 'A' || !/^(call|script3?)$/.test(way.name) || /^([PS]?SUBSCRIBE|MONITOR)/i.test(command);
}

function stepCommands(step: Step, descriptor: number, kept: string[]): string[] {
  const { name, args } = step.way;
  if (name === 'next') return ['sleep 0.5'];
  const text = kept.reduce((quoted, one) => quoted.replaceAll(`$${one}`, `'"$${one}"'`), shellQuote(typed(step)));
  const send = `${name === 'until' ? 'sleep 1; ' : ''}printf '%s\\n' ${text} >&${descriptor}; sleep 0.2`;
  if (name !== 'keep') return [send];
  kept.push(...args);
  return [send, `${args.join('')}=$(tail -n 1 ${step.connection}.out | sed 's/^(integer) //')`];
}

/** Shell lines that play these steps on the server. Several connections get a valkey-cli each, behind a pipe. */
export function reproLines(lines: string[], { cli, asSent }: Server): string[] {
  const steps = lines.map(parseStep).map((step) => ({ ...step, command: step.command && asSent(step.command) }));
  if (!steps.some(needsOwnPipe)) return [`${shellJoin(['printf', '%s\\n', ...steps.map(typed)])} | ${cli}`];
  const names = [...new Set(steps.map(({ connection }) => connection))];
  const kept: string[] = [];
  return [
    'cd "$(mktemp -d)"',
    ...names.map(
      (name, index) =>
        `mkfifo ${name}; ${cli} --show-pushes yes <${name} | tee ${name}.out | ` +
        `while IFS= read -r line; do printf '${name}: %s\\n' "$line"; done & exec ${index + 3}>${name}`,
    ),
    ...steps.flatMap((step) => stepCommands(step, names.indexOf(step.connection) + 3, kept)),
    'sleep 0.5',
  ];
}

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

/** Keeps a valkey-cli open behind a file descriptor. What it prints is labelled with `name`, and kept in a file. */
export function openSession(name: string, descriptor: number, { cli }: Server): string {
  const labelled = `while IFS= read -r line; do printf '${name}: %s\\n' "$line"; done`;
  // valkey-cli starts last, so that `kill $!` hangs up.
  const client = `${cli} --show-pushes yes <${name} >${name}.said`;
  return `mkfifo ${name} ${name}.said; tee ${name}.out <${name}.said | ${labelled} & ${client} & exec ${descriptor}>${name}`;
}

export function sendInSession(quotedLine: string, descriptor: number): string {
  return `printf '%s\\n' ${quotedLine} >&${descriptor}; sleep 0.2`;
}

function stepCommands(step: Step, descriptor: number, kept: string[]): string[] {
  const { name, args } = step.way;
  if (name === 'next') return ['sleep 0.5'];
  const text = kept.reduce((quoted, one) => quoted.replaceAll(`$${one}`, `'"$${one}"'`), shellQuote(typed(step)));
  const send = (name === 'until' ? 'sleep 1; ' : '') + sendInSession(text, descriptor);
  if (name !== 'keep') return [send];
  kept.push(...args);
  return [send, `${args.join('')}=$(tail -n 1 ${step.connection}.out | sed 's/^(integer) //')`];
}

/** Shell lines that play these steps on the server. Several connections get a valkey-cli each, behind a pipe. */
export function reproLines(lines: string[], server: Server): string[] {
  const { cli, asSent } = server;
  const steps = lines.map(parseStep).map((step) => ({ ...step, command: step.command && asSent(step.command) }));
  if (!steps.some(needsOwnPipe)) return [`${shellJoin(['printf', '%s\\n', ...steps.map(typed)])} | ${cli}`];
  const names = [...new Set(steps.map(({ connection }) => connection))];
  const kept: string[] = [];
  return [
    'cd "$(mktemp -d)"',
    ...names.map((name, index) => openSession(name, index + 3, server)),
    ...steps.flatMap((step) => stepCommands(step, names.indexOf(step.connection) + 3, kept)),
    'sleep 0.5',
  ];
}

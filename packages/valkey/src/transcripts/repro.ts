import { shellQuote, waitCommand } from '@recipkg-tests/core';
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

function needsSession({ way, command }: Step): boolean {
  return !/^(call|script3?)$/.test(way.name) || /^([PS]?SUBSCRIBE|MONITOR)/i.test(command);
}

/** Keeps a valkey-cli open behind a file descriptor. What it prints is labelled with `name`, and kept in a file. */
export function openSession(name: string, descriptor: number, { cli }: Server): string {
  const labelled = `while IFS= read -r line; do printf '${name}: %s\\n' "$line"; done`;
  // valkey-cli starts last, so that `kill $!` hangs up.
  const client = `${cli} --show-pushes yes <${name} >${name}.said`;
  return `mkfifo ${name} ${name}.said; tee -a ${name}.out <${name}.said | ${labelled} & ${client} & exec ${descriptor}>${name}`;
}

export function sendInSession(quotedLine: string, descriptor: number): string {
  return `printf '%s\\n' ${quotedLine} >&${descriptor}; sleep 0.2`;
}

/** `$name` is left to the shell, for these names. */
function quoted(text: string, variables: string[]): string {
  return variables.reduce((all, name) => all.replaceAll(`$${name}`, `'"$${name}"'`), shellQuote(text));
}

/** Looks for the text of an `until`, as valkey-cli writes it. */
function grepFor({ way }: Step, variables: string[]): string {
  const text = way.args.join(' ').replace(/^-|\\x0d$/g, '');
  return `grep -qF -- ${quoted(text === 'null' ? 'nil' : text, variables)}`;
}

/** Sends a command again and again, until its reply holds this text. */
export function waitForText({ cli }: Server, line: string, text: string): string {
  return waitCommand(`printf '%s\\n' ${shellQuote(line)} | ${cli} | grep -qF -- ${shellQuote(text)}`);
}

function inSession(step: Step, descriptor: number, variables: string[]): string[] {
  const { name, args } = step.way;
  if (name === 'next') return ['sleep 0.5'];
  const [send, said] = [sendInSession(quoted(typed(step), variables), descriptor), `${step.connection}.out`];
  if (name === 'until') return [waitCommand(`{ : >${said}; ${send}; ${grepFor(step, variables)} ${said}; }`)];
  if (name !== 'keep') return [send];
  variables.push(...args);
  const place = step.views.find((view) => view.name === 'at')?.args[0];
  const item = place === undefined ? `cat ${said}` : `sed -n 's/^${Number(place) + 1}) //p' ${said}`;
  return [send, `${args.join('')}=$(${item} | tail -n 1 | sed 's/^(integer) //')`];
}

/**
 * Shell lines that play these steps. Several connections get a valkey-cli each, behind a pipe. Steps may use `given`,
 * the names of variables that earlier lines have set.
 */
export function reproLines(lines: string[], serverOf: (connection: string) => Server, given: string[] = []): string[] {
  const steps = lines
    .map(parseStep)
    .map((step) => ({ ...step, command: step.command && serverOf(step.connection).asSent(step.command) }));
  const [first] = steps;
  if (!first) return [];
  const names = [...new Set(steps.map(({ connection }) => connection))];
  const variables = [...given];
  const texts = steps.map((step) => quoted(typed(step), variables));
  const piped = `printf '%s\\n' ${texts.join(' ')} | ${serverOf(first.connection).cli}`;
  if (names.length === 1 && !steps.some(needsSession)) return [piped];
  if (steps.length === 1 && first.way.name === 'until')
    return [`${waitCommand(`${piped} | ${grepFor(first, variables)}`)}; ${piped}`];
  return [
    'cd "$(mktemp -d)"',
    ...names.map((name, index) => openSession(name, index + 3, serverOf(name))),
    ...steps.flatMap((step) => inSession(step, names.indexOf(step.connection) + 3, variables)),
    'sleep 0.5',
  ];
}

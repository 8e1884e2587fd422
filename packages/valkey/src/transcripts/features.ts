// What causes may blame for a step's reply. Some replies answer for another command than the step's own.
import type { Turn } from '@recipkg-tests/core';
import { commandName, splitLine } from '../resp/words.js';
import { INVITES_MESSAGES } from './channel.js';
import { parseStep, usesOf, type Step } from './step.js';
import type { RespKinds } from './transcript.js';

/** The earlier lines of a step's connection, with their steps. */
function sentBefore({ connection }: Step, earlier: string[]): [line: string, step: Step][] {
  return earlier
    .map((line): [string, Step] => [line, parseStep(line)])
    .filter(([, one]) => one.connection === connection);
}

/** The command that a late reply, or the wrong item in that of EXEC, answers for. */
function askerOf(step: Step, { earlier, mismatch }: Turn<RespKinds>): string | undefined {
  if (step.way.name === 'next') return sentBefore(step, earlier).findLast(([, { way }]) => way.name === 'send')?.[0];
  if (mismatch?.item === undefined || commandName(step.command) !== 'EXEC') return undefined;
  const sent = sentBefore(step, earlier);
  const start = sent.findLastIndex(([, { command }]) => commandName(command) === 'MULTI');
  return start < 0 ? undefined : sent[start + 1 + mismatch.item]?.[0];
}

/** Messages go by the command that invited them. */
function pushesOf(step: Step, earlier: string[]): string {
  const invitations = sentBefore(step, earlier).flatMap(([, { command }]) => INVITES_MESSAGES.exec(command)?.[0] ?? []);
  return `message to ${invitations.at(-1)?.toUpperCase() ?? 'a connection'}`;
}

/** An option goes by its subcommand, as in `CLIENT TRACKING BCAST`. Those of CONFIG SET are the settings. */
function ownFeaturesOf(line: string, surface: ReadonlySet<string>): string[] {
  const uses = usesOf(line, surface);
  const [main = '', command = '', ...rest] = uses;
  if (!main.startsWith(`${command} `)) return uses;
  const setting = splitLine(parseStep(line).command)[2]?.toLowerCase();
  if (main === 'CONFIG SET' && setting) return [main, command, `${main} ${setting}`];
  return [main, command, ...rest.map((use) => (use.startsWith(`${command} `) ? use.replace(command, main) : use))];
}

const SWITCHES = /^(MULTI|EXEC|DISCARD|HELLO [23]|RESET)\b/i;

/** A command may be wrong only in a transaction, or only in RESP3, so there it counts as another feature too. */
function modesOf(step: Step, earlier: string[]): string[] {
  if (SWITCHES.test(step.command) || !earlier.some((line) => /MULTI|HELLO/i.test(line))) return [];
  const switches = sentBefore(step, earlier).flatMap(
    ([, { command }]) => SWITCHES.exec(command)?.[0].toUpperCase() ?? [],
  );
  const isQueued = switches.findLast((name) => !name.startsWith('HELLO')) === 'MULTI';
  const isResp3 = switches.findLast((name) => /HELLO|RESET/.test(name)) === 'HELLO 3';
  return [...(isQueued ? ['in MULTI'] : []), ...(isResp3 ? ['in RESP3'] : [])];
}

/** Messages show what earlier commands did. */
export function readsMessages(line: string): boolean {
  return parseStep(line).way.name === 'pushes';
}

export function featuresOf(line: string, surface: ReadonlySet<string>, turn?: Turn<RespKinds>): string[] {
  if (!turn) return ownFeaturesOf(line, surface);
  const step = parseStep(line);
  if (step.way.name === 'pushes') return [pushesOf(step, turn.earlier)];
  const asker = askerOf(step, turn);
  const own = ownFeaturesOf(asker ?? line, surface);
  const modes = own.length > 0 ? modesOf(asker === undefined ? step : parseStep(asker), turn.earlier) : [];
  const around = asker === undefined ? [] : usesOf(line, surface);
  return [...own, ...modes.map((mode) => `${own[0] ?? ''} ${mode}`), ...around];
}

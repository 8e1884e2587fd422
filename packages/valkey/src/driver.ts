import { clueOf, type Driver, type Mismatch } from '@recipkg-tests/core';
import type { Reply } from './resp/reply.js';
import { commandName, splitLine } from './resp/words.js';
import { RespPlayer } from './transcripts/player.js';
import { linesOf } from './transcripts/templates.js';
import { ACCEPTED, notation, recordedForm, seeded, type RespKinds } from './transcripts/transcript.js';

const TYPE_BY_MARK: Record<string, Reply['type']> = {
  '+': 'status',
  '-': 'error',
  ':': 'integer',
  "'": 'bulk',
  '[': 'array',
};

/** An error goes by its code, and any other reply by its type. */
function kindOf(rendered: string): string {
  if (rendered === ACCEPTED) return 'success';
  return /^-[A-Z]+\b/.exec(rendered)?.[0] ?? TYPE_BY_MARK[rendered.charAt(0)] ?? rendered;
}

function compare(expected: string, reply: Reply, wording: boolean): Mismatch | undefined {
  if (expected === ACCEPTED ? reply.type !== 'error' : recordedForm(reply, wording) === expected) return undefined;
  const actual = recordedForm(reply, true);
  const [wanted, found] = [kindOf(expected), kindOf(actual)];
  return {
    shape: wanted === found ? `another ${reply.type}` : `${found} for ${wanted}`,
    clue: reply.type === 'error' ? clueOf(reply.text) : undefined,
    expected,
    actual,
  };
}

/** The command, its subcommand if it has such, and its options. */
export function usesOf(line: string, surface: ReadonlySet<string>): string[] {
  const [, second = '', ...rest] = splitLine(line);
  const name = commandName(line);
  const subcommand = `${name} ${second.toUpperCase()}`;
  const options = [second, ...rest].filter((word) => /^[A-Z][A-Z_-]+$/.test(word)).map((word) => `${name} ${word}`);
  return [...new Set([...(surface.has(subcommand) ? [subcommand] : []), name, ...options])];
}

/** The driver for commands in RESP. With `wording`, errors are compared in full, and no key is read back. */
export function respDriver({ wording = false } = {}): Driver<RespKinds> {
  return {
    scriptOf: (source) =>
      seeded(
        source,
        linesOf(source).map((step) => ({ step })),
      ),
    open: (scope) => new RespPlayer(scope, !wording),
    expectationOf: (reply) => recordedForm(reply, wording),
    compare: (expected, reply) => compare(expected, reply, wording),
    show: (expected) => expected,
    describe: (line) => line,
    uses: usesOf,
    isRefusal: (expected) => expected.startsWith('-'),
    notation,
  };
}

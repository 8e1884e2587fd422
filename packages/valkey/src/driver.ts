import { clueOf, type Driver, type Mismatch } from '@recipkg-tests/core';
import { MARKS, type Reply } from './resp/reply.js';
import { RespPlayer, type ServerUse } from './transcripts/player.js';
import { usesOf } from './transcripts/step.js';
import { linesOf } from './transcripts/templates.js';
import { ACCEPTED, notation, recordedForm, seeded, type RespKinds } from './transcripts/transcript.js';

const TYPE_BY_MARK: Record<string, string> = {
  ...Object.fromEntries(Object.entries(MARKS).map(([type, mark]) => [mark, type])),
  "'": 'bulk',
  '[': 'array',
  '{': 'map',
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

/** The driver for commands in RESP. With `wording`, errors are compared in full, and no key is read back. */
export function respDriver({
  wording = false,
  server,
}: { wording?: boolean; server?: ServerUse } = {}): Driver<RespKinds> {
  return {
    scriptOf: (source) =>
      seeded(
        source,
        linesOf(source).map((step) => ({ step })),
      ),
    open: (scope) => new RespPlayer(scope, { readsBack: !wording, server }),
    expectationOf: (reply) => recordedForm(reply, wording),
    compare: (expected, reply) => compare(expected, reply, wording),
    show: (expected) => expected,
    describe: (line) => line,
    uses: usesOf,
    isRefusal: (expected) => expected.startsWith('-'),
    notation,
  };
}

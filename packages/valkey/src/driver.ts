import type { Driver } from '@recipkg-tests/core';
import { compare } from './transcripts/compare.js';
import { featuresOf, readsMessages } from './transcripts/features.js';
import { RespPlayer, type ServerUse } from './transcripts/player.js';
import { linesOf } from './transcripts/templates.js';
import { notation, recordedForm, seeded, type RespKinds } from './transcripts/transcript.js';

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
    uses: featuresOf,
    onlyReads: readsMessages,
    isRefusal: (expected) => expected.startsWith('-'),
    notation,
  };
}

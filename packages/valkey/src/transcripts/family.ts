import { topic, type Check } from '@recipkg-tests/core';
import { commandName } from '../resp/words.js';
import { recorded } from './recorded.js';
import { expand } from './templates.js';
import type { Transcript } from './transcript.js';
import { twoFaults, variations, withExpiries } from './variations.js';

/** A claim, then templates of its ordinary uses, from which the common mistakes are derived, then of its edges. */
export type Claim = [id: string, ordinary: string, ...edges: string[]];

/** The recorded commands of one topic. */
export interface Family {
  name: string;
  claims: Claim[];
  /** Claims about upstream's oddities. These have only edges. */
  quirks?: [id: string, ...edges: string[]][];
}

export function scriptsOf([, ordinary, ...edges]: Claim): string[] {
  return [...expand(ordinary).flatMap(variations), ...edges.flatMap(expand)];
}

/** The first case for each error of each command. */
function distinctErrors(transcripts: Transcript[]): Transcript[] {
  const seen = new Set<string>();
  return transcripts.filter(([steps]) =>
    steps.some(([line, reply]) => {
      const error = `${commandName(line)} ${reply}`;
      return reply.startsWith('-') && !seen.has(error) && seen.add(error);
    }),
  );
}

export function familyChecks({ name, claims, quirks = [] }: Family): Check[] {
  const ordinary = (): string[] => claims.flatMap(([, template]) => expand(template));
  const quirk = { tags: ['quirk'] };
  return topic(name, [
    ...claims.map((claim) => recorded(claim[0], () => scriptsOf(claim))),
    recorded('commands-keep-or-clear-a-keys-expiry', () => ordinary().flatMap(withExpiries)),
    ...quirks.map(([id, ...edges]) => recorded(id, () => edges.flatMap(expand), quirk)),
    recorded('the-same-fault-of-two-is-reported', () => ordinary().flatMap(twoFaults), quirk),
    recorded('errors-have-upstreams-wording', () => claims.flatMap(scriptsOf), {
      tags: ['wording'],
      select: distinctErrors,
    }),
  ]);
}

import { topic, type Check } from '@recipkg-tests/core';
import { commandName } from '../resp/words.js';
import { recorded } from './recorded.js';
import { expand } from './templates.js';
import { sourceOf, type Transcript } from './transcript.js';
import { sloppyForms, twoFaults, variations, withExpiries, withOtherKeys } from './variations.js';

/** A claim, then templates of its ordinary uses, from which the common mistakes are derived, then of its edges. */
export type Claim = [id: string, ordinary: string, ...edges: string[]];

/** The recorded commands of one topic. */
export interface Family {
  name: string;
  claims: Claim[];
  /** Claims about upstream's oddities. These have only edges. */
  quirks?: [id: string, ...edges: string[]][];
}

function soundScripts([, ordinary, ...edges]: Claim): string[] {
  return [...expand(ordinary).flatMap(variations), ...edges.flatMap(expand)];
}

function sloppyScripts([, ordinary]: Claim): string[] {
  return expand(ordinary).flatMap(sloppyForms);
}

function scriptsOf(claim: Claim): string[] {
  return [...soundScripts(claim), ...sloppyScripts(claim)];
}

export function isRefused([steps]: Transcript): boolean {
  return steps.some(([, reply]) => reply.startsWith('-'));
}

/** The first case for each error of each command, up to that error. */
export function distinctErrors(transcripts: Transcript[]): Transcript[] {
  const cases = new Map<string, Transcript>();
  for (const [steps] of transcripts) {
    for (const [index, [line, reply]] of steps.entries()) {
      const error = `${commandName(line)} ${reply}`;
      if (reply.startsWith('-') && !cases.has(error)) cases.set(error, [steps.slice(0, index + 1), []]);
    }
  }
  return [...cases.values()];
}

function claimCheck(claim: Claim): Check {
  const select = (transcripts: Transcript[]): Transcript[] => {
    const sound = new Set(soundScripts(claim));
    return transcripts.filter((transcript) => sound.has(sourceOf(transcript)) || isRefused(transcript));
  };
  return recorded(claim[0], () => scriptsOf(claim), { select });
}

/** The sloppy forms that the families' own checks leave out, because upstream accepts them. */
export function leniencyCheck(id: string, families: Family[]): Check {
  return recorded(id, () => families.flatMap(({ claims }) => claims.flatMap(sloppyScripts)), {
    tags: ['quirk'],
    select: (transcripts) => transcripts.filter((transcript) => !isRefused(transcript)),
  });
}

/** One ordinary use of each command, or a few. */
export function ordinaryUses({ claims }: Family): string[] {
  return claims.flatMap(([, template]) => expand(template));
}

/** The ordinary uses, also with missing keys, and up to `most` cases of each edge, evenly spread. */
export function usesAndEdges(family: Family, most = Infinity): string[] {
  const spread = (all: string[]): string[] =>
    all.length <= most
      ? all
      : Array.from({ length: most }, (_, index) => all[Math.floor((index * all.length) / most)] ?? '');
  const edges = family.claims.flatMap(([, , ...templates]) =>
    templates.flatMap((template) => spread(expand(template))),
  );
  return [...ordinaryUses(family).flatMap((line) => [line, ...withOtherKeys(line)]), ...edges];
}

export function familyChecks(family: Family): Check[] {
  const { name, claims, quirks = [] } = family;
  const ordinary = (): string[] => ordinaryUses(family);
  const hasArguments = ordinary().some((line) => twoFaults(line).length > 0);
  const quirk = { tags: ['quirk'] };
  return topic(name, [
    ...claims.map(claimCheck),
    recorded('commands-keep-or-clear-a-keys-expiry', () => ordinary().flatMap(withExpiries)),
    ...quirks.map(([id, ...edges]) => recorded(id, () => edges.flatMap(expand), quirk)),
    ...(hasArguments
      ? [recorded('the-same-fault-of-two-is-reported', () => ordinary().flatMap(twoFaults), quirk)]
      : []),
    recorded('errors-have-upstreams-wording', () => claims.flatMap(scriptsOf), {
      tags: ['wording'],
      select: distinctErrors,
    }),
  ]);
}

import type { CommandInput, CommandOptions } from '@recipkg-tests/core';
import { steady } from './normalize.js';
import { ONLY_ACCEPTED } from './surface.js';

/** The items of the surface read `--count` or `-c, --count`. */
const namesBySurface = new WeakMap<ReadonlySet<string>, Map<string, string>>();

function namesOf(surface: ReadonlySet<string>): Map<string, string> {
  const names =
    namesBySurface.get(surface) ??
    new Map([...surface].flatMap((item) => item.split(', ').map((form) => [form, item] as const)));
  namesBySurface.set(surface, names);
  return names;
}

/** Short flags that take a value, which ends a group such as `-nA2`. */
const SHORT_WITH_VALUE = /(?<=[efEmjgdtTABCMr]).*/s;

function spellingsIn(argument: string): string[] {
  if (argument.startsWith('--')) return [argument.replace(/=.*/s, '')];
  return /^-[\w.]/.test(argument)
    ? Array.from(argument.slice(1).replace(SHORT_WITH_VALUE, ''), (letter) => `-${letter}`)
    : [];
}

function uses({ args }: CommandInput, surface: ReadonlySet<string>): string[] {
  const options = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
  const spellings = options
    .filter((_, index) => !['-e', '--regexp'].includes(options[index - 1] ?? ''))
    .flatMap(spellingsIn);
  const names = spellings.map((spelling) => namesOf(surface).get(spelling) ?? spelling);
  // A case shows only that such a flag is accepted, so it must not count as covered.
  return [...new Set(names.map((name) => (name in ONLY_ACCEPTED ? `accepting ${name}` : name)))];
}

/** What the command driver must know of ripgrep. */
export const RIPGREP: CommandOptions = { normalize: steady, uses };

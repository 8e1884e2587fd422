import type { Launch } from '@recipkg-tests/core';
import { filtersOf } from './features.js';
import { filterItem, ONLY_ACCEPTED, optionItem } from './surface.js';

/** The option that a word sets, without a stream specifier, a `no` or the `/` that reads its value from a file. */
export function optionIn(word: string): string | undefined {
  const name = /^-\/?(?:no)?([a-zL?][\w]*|-help)(?=:|$)/.exec(word)?.[1];
  return name === undefined ? undefined : `-${name}`;
}

/** The filters of a launch, their named options, and its own options, as the surface names them. */
export function uses({ program = 'ffmpeg', args }: Launch): string[] {
  const filters = filtersOf(args).flatMap(({ name, options }) => [
    `filter ${name}`,
    ...options.map((option) => filterItem(name, option)),
  ]);
  // Nearly every launch has `-v error` and `-i`, so they would explain no failure.
  const options = args
    .filter((word, index) => word !== '-v' || args[index + 1] !== 'error')
    .flatMap((word) => optionIn(word) ?? [])
    .map((option) => optionItem(program, option))
    .filter((item) => item !== '-i');
  // A case shows only that such an option is accepted, so it must not count as covered.
  return [...new Set([...filters, ...options])].map((item) => (item in ONLY_ACCEPTED ? `accepting ${item}` : item));
}

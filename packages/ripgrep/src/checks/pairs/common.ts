import type { Check } from '@recipkg-tests/core';
import { COMMON_FLAGS, longForm, PAIR_FILES, PAIR_SCENES } from '../../common-flags.js';
import { chosen, type Ask } from './choosing.js';

/**
 * Cases in which losing either flag shows: the first scene where both change the result. With no such scene, as when
 * one flag overrides the other, the first where each does.
 */
async function casesFor(left: string, right: string, scenes: string[][], ask: Ask): Promise<string[][]> {
  const showing = new Map<string, string[]>();
  for (const scene of scenes) {
    const args = [left, right, ...scene];
    const both = await ask(args);
    const leftCounts = both !== (await ask([right, ...scene]));
    const rightCounts = both !== (await ask([left, ...scene]));
    if (leftCounts && rightCounts) return [args];
    const counting = leftCounts ? left : rightCounts ? right : undefined;
    if (counting !== undefined && !showing.has(counting)) showing.set(counting, args);
  }
  return showing.size > 0 ? [...showing.values()] : scenes.slice(0, 1).map((scene) => [left, right, ...scene]);
}

const STAGE = { files: PAIR_FILES };
const NAMES = Object.keys(COMMON_FLAGS);
const FOLDER_FIRST = [...PAIR_SCENES.slice(1), ...PAIR_SCENES.slice(0, 1)];

/** Each flag meets the half of the list that follows it, round the end, so that every pair is in one check. */
function partnersOf(name: string): string[] {
  const index = NAMES.indexOf(name);
  return [...NAMES, ...NAMES].slice(index + 1, index + 1 + Math.floor(NAMES.length / 2));
}

/** Each pair is tried in short form, preferably on one file, then reversed and in long form, preferably on a folder. */
function pairsWith(name: string, flag: string): Check {
  return chosen(`${name}-combines-with-other-flags`, STAGE, async (ask) => {
    const cases: string[][] = [];
    for (const partner of partnersOf(name)) {
      cases.push(...(await casesFor(flag, COMMON_FLAGS[partner] ?? '', PAIR_SCENES, ask)));
      cases.push(...(await casesFor(longForm(partner), longForm(name), FOLDER_FIRST, ask)));
    }
    return cases;
  });
}

export default Object.entries(COMMON_FLAGS).map(([name, flag]) => pairsWith(name, flag));

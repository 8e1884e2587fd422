import {
  expectExit,
  topic,
  toText,
  writeFiles,
  type Check,
  type CheckContext,
  type Fixture,
} from '@recipkg-tests/core';
import { recorded } from '../cases.js';
import { COMMON_FLAGS, longForm, PAIR_FILES, PAIR_SCENES } from '../common-flags.js';
import { steady } from '../normalize.js';

type Ask = (args: string[]) => Promise<string>;

/** What upstream does with some arguments, asked once each. */
const upstream: Fixture<Ask> = (scope) => {
  writeFiles(scope.workspace, PAIR_FILES);
  const answers = new Map<string, Promise<string>>();
  const ask: Ask = async (args) => {
    const result = await scope.launch(args, { quiet: true });
    expectExit(result, result.status ?? 0, args.join(' '));
    return JSON.stringify(steady({ status: result.status, stdout: toText(result.stdout), stderr: '' }, { args }));
  };
  return Promise.resolve((args) => {
    const answer = answers.get(args.join(' ')) ?? ask(args);
    answers.set(args.join(' '), answer);
    return answer;
  });
};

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

const NAMES = Object.keys(COMMON_FLAGS);
const FOLDER_FIRST = [...PAIR_SCENES.slice(1), ...PAIR_SCENES.slice(0, 1)];

/** Each flag meets the half of the list that follows it, round the end, so that every pair is in one check. */
function partnersOf(name: string): string[] {
  const index = NAMES.indexOf(name);
  return [...NAMES, ...NAMES].slice(index + 1, index + 1 + Math.floor(NAMES.length / 2));
}

/** Each pair is tried in short form, preferably on one file, then reversed and in long form, preferably on a folder. */
function pairsWith(name: string, flag: string): Check {
  const on = (cases: string[][]): Check => recorded(`${name}-combines-with-other-flags`, PAIR_FILES, () => cases);
  const record = async (context: CheckContext): Promise<unknown[]> => {
    const ask = await context.use(upstream);
    const cases: string[][] = [];
    for (const partner of partnersOf(name)) {
      cases.push(...(await casesFor(flag, COMMON_FLAGS[partner] ?? '', PAIR_SCENES, ask)));
      cases.push(...(await casesFor(longForm(partner), longForm(name), FOLDER_FIRST, ask)));
    }
    return (await on(cases).record?.(context)) ?? [];
  };
  return { ...on([]), record };
}

export default topic(
  'pairs',
  Object.entries(COMMON_FLAGS).map(([name, flag]) => pairsWith(name, flag)),
);

import { splitCommand, type Check } from '@recipkg-tests/core';
import { COMMON_FLAGS } from '../../common-flags.js';
import { FLAGS, type Flag } from '../../flag-table.js';
import { chosen, REFUSED, type Ask } from './choosing.js';

/** These change nothing in stdout, or leave it in no fixed order when they are missing. */
const LONERS =
  /^--(debug|trace|threads|engine|\w+-size-limit|no-(ignore-)?messages|hostname-bin|sort|sortr|sort-files)$/;
/** These name files or patterns of their own scene, or need PCRE2. */
const HOMEBOUND = /^--(regexp|file|pre|pre-glob|pcre2|auto-hybrid-regex|no-config)$/;

const isCommon = ({ long }: Flag): boolean => long.slice(2) in COMMON_FLAGS;
const typed = ({ long, values: [value] }: Flag): string => (value === undefined ? long : `${long}=${value}`);

const ABLE = FLAGS.filter(({ long }) => !LONERS.test(long));

/** On the flag's own scene, each partner with which both change the result. */
async function casesOf(flag: Flag, ask: Ask): Promise<string[][]> {
  const scene = splitCommand(flag.scene);
  const withFlags = (...flags: string[]): string[] => scene.flatMap((word) => (word === '§' ? flags : word));
  const alone = await ask(withFlags(typed(flag)));
  const cases: string[][] = [];
  for (const [index, partner] of ABLE.entries()) {
    if (partner === flag || HOMEBOUND.test(partner.long)) continue;
    // In turns before and after it, as a parser may lose either.
    const pair = index % 2 === 0 ? [typed(flag), typed(partner)] : [typed(partner), typed(flag)];
    const both = await ask(withFlags(...pair));
    if (both !== REFUSED && both !== alone && both !== (await ask(withFlags(typed(partner)))))
      cases.push(withFlags(...pair));
  }
  return cases;
}

export default ABLE.filter((flag) => !isCommon(flag)).map((flag): Check =>
  chosen(`${flag.long.slice(2)}-combines-with-other-flags`, flag.stage, (ask) => casesOf(flag, ask)),
);

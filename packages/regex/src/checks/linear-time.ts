import { topic } from '@recipkg-tests/core';
import { at, examples } from '../cases.js';

const RUN = 'a'.repeat(200);
const LONG_RUN = 'a'.repeat(50_000);

// Nothing is timed. Plain backtracking needs more steps for these than any timeout allows.
export default topic('linear-time', [
  examples('ambiguous-repeats-finish', [
    ['(?:a*)*b', `${RUN}cb`, at([201, 202])],
    ['(?:a|aa)+$', `${RUN}!a`, at([201, 202])],
    ['^(?:\\w+\\s?)+$', `${RUN}!`, at()],
    ['(?:a?){60}a{60}', 'a'.repeat(60), at([0, 60])],
    ['.*.*.*.*.*.*.*.*=x', `=${RUN}\n=x`, at([202, 204])],
    ['--bytes', '(?-u)(?:\\xFF+)+\\x00', `${'ff'.repeat(200)}01ff00`, at([201, 203])],
    [
      '--captures',
      '(a+)+b',
      `${RUN}cab`,
      {
        names: [null, null],
        captures: [
          [
            [201, 203],
            [201, 202],
          ],
        ],
      },
    ],
    ['--replace-all', '(a|a)*b', `${RUN}cab`, '$1', { text: `${RUN}ca` }],
    // Its full DFA has 2^40 states.
    ['[ab]*a[ab]{40}', RUN, at([0, 200])],
  ]),
  examples('long-matches-need-no-deep-stack', [
    ['(?:a|b)*', LONG_RUN, at([0, 50_000])],
    [
      '--captures',
      '(a)*?$',
      LONG_RUN,
      {
        names: [null, null],
        captures: [
          [
            [0, 50_000],
            [49_999, 50_000],
          ],
        ],
      },
    ],
  ]),
]);

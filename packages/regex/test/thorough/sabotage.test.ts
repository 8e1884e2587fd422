import assert from 'node:assert/strict';
import { test } from 'node:test';
import { idsWith, pinnedProgram, runWith } from '@recipkg-tests/core/testing';
import regex from '../../src/index.js';
import { wrapped } from '../wrapper.js';

const { path, skip } = await pinnedProgram(regex);

const edit = (name, script) => `${name}=$(printf '%s.' "$${name}" | sed '${script}'); ${name}=\${${name}%.}`;
const flag = (letters) => `pattern="(?${letters})$pattern"`;

const FAULTS = [
  ['multi-line anchors by default', flag('m'), 'anchors/caret-and-dollar-mean-the-whole-text'],
  ['CRLF mode by default', flag('R'), 'matching/dot-is-any-character-but-line-feed'],
  ['lazy repeats by default', flag('U'), 'repeats/greedy-takes-the-most-and-lazy-the-least'],
  [
    'no Unicode in byte mode',
    `[ "$mode" = --bytes ] && ${flag('-u')}`,
    'bytes/an-escape-is-a-character-with-u-and-a-byte-without',
  ],
  ['the R flag dropped', edit('pattern', 's/(?mR)/(?m)/'), 'anchors/crlf-mode-never-splits-the-pair'],
  ['ASCII digits', edit('pattern', 's/\\\\d/[0-9]/g'), 'classes/perl-classes-know-unicode'],
  ['symmetric difference as subtraction', edit('pattern', 's/~~/--/g'), 'classes/sets-intersect-subtract-and-differ'],
  ['script extensions as scripts', edit('pattern', 's/scx=/sc=/'), 'unicode/script-extensions-add-shared-characters'],
  ['lazy counts that are greedy', edit('pattern', 's/}?/}/g'), 'repeats/counts-bound-a-lazy-repeat'],
  [
    'a group number that ends at its digit',
    edit('replacement', 's/[$]\\([0-9]\\)/${\\1}/g'),
    'replace/a-name-runs-as-far-as-it-can',
  ],
  [
    'replace-first that replaces all',
    '[ "$mode" = --replace-first ] && mode=--replace-all',
    'protocol/every-mode-answers',
  ],
];

const passing = async (change, filter) =>
  idsWith('pass', await runWith(regex, { RECIPKG_TEST_REGEX_ADAPTER: wrapped(path, change) }, { filter }));

test('the wrapper itself changes nothing', { skip }, async () => {
  const filter = FAULTS.map(([, , id]) => `regex/${id}`);
  assert.deepEqual((await passing(':', filter)).sort(), filter.sort());
});

for (const [fault, change, id] of FAULTS) {
  test(`caught: ${fault}`, { skip }, async () => {
    const variables = { RECIPKG_TEST_REGEX_ADAPTER: wrapped(path, change) };
    assert.deepEqual(idsWith('fail', await runWith(regex, variables, { filter: [`regex/${id}`] })), [`regex/${id}`]);
  });
}

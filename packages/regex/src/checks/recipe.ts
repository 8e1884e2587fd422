// What the recipe asks for, in the syntax that it names.
import { topic } from '@recipkg-tests/core';
import { inMode, list, recorded, searches } from '../cases.js';

const DATE = '(?P<day>[0-9]+)(x)?é(?P<month>[a-z]+)';

export default topic('recipe', [
  recorded('the-leftmost-first-match-wins', () =>
    searches(list`ro|rope rope|ro o+ o+? o|oo`, 'rope', 'moooring', 'sea'),
  ),
  recorded('empty-matches-and-classes-respect-utf-8', () =>
    searches(['', ...list`o* \w+ (?-u:\w+) (?i)ø`], 'øo', 'Øl og €', ''),
  ),
  recorded('anchors-match-and-bad-patterns-are-refused', () => [
    ...searches(list`^ebb$ (?m)^ebb$`, 'ebb', 'ebb\nflow\nebb'),
    ...searches(list`e(?=b) (b)\1 [e`, 'ebb'),
  ]),
  recorded('captures-have-names-and-byte-ranges', () =>
    inMode('--captures', searches([DATE], '3émay 14xéjune', 'none')),
  ),
  recorded('replacements-expand-groups', () =>
    ['--replace-first', '--replace-all'].flatMap((mode) =>
      ['<$0>', '${month}.${day}', '${absent}', '$$1'].flatMap((replacement) =>
        ['3émay 14xéjune', 'none'].map((text) => [mode, DATE, text, replacement]),
      ),
    ),
  ),
  recorded('bytes-need-not-be-utf-8', () =>
    inMode('--bytes', searches(['', ...list`. (?-u:.) (?-u:\xFE) \xFE \w+ (?-u:\w+) e(?=b)`], 'fe6fc3b8', 'c3befe')),
  ),
]);

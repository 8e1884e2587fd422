import { caseLines, plural, printable, type KnownUpdate } from '@recipkg-tests/core/runner';
import type { Screen } from './screen.js';

/** Lists all that is newly excused: it is what a reviewer of the file must see. */
export function printUpdate({ print, colours }: Screen, path: string, { text, excused, removed }: KnownUpdate): void {
  for (const id of removed) print(colours.green(printable(`No longer listed: ${id}`)));
  for (const { id, cases, changes, listed } of excused) {
    print(colours.yellow(printable(`Newly excused: ${id} (${plural(cases.length, listed ? 'more case' : 'case')})`)));
    if (listed) print(...caseLines(cases, changes).map(printable));
  }
  const counts = `${plural(excused.length, 'check')} newly excused, ${removed.length} no longer listed`;
  print(printable(text === undefined ? `${path} is up to date.` : `Wrote ${path}: ${counts}.`), '');
}

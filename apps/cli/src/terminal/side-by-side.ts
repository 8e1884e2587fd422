import type { Report } from '@recipkg-tests/core';
import { judgedTargets, printable, summarize } from '@recipkg-tests/core/runner';
import { columnOf, comparisonsOf, countsOf, nameOf, noticesOf, runNoticesOf } from '../output/view.js';
import type { Screen } from './screen.js';

/** The checks that pass, by topic and candidate. */
export function printSideBySide({ print, colours }: Screen, report: Report): void {
  for (const { id, candidates, topics } of comparisonsOf(report)) {
    const head = [`${id}: checks that pass`, ...candidates.map(({ label = id }) => label)].map(printable);
    const rows = [...topics].map(([topic, checks]) => [
      `  ${printable(topic)}`,
      ...candidates.map((_, index) => {
        const column = columnOf(checks, index);
        return column.length > 0 ? `${summarize(column).pass}/${column.length}` : 'not run';
      }),
    ]);
    const widths = head.map((_, index) => Math.max(...[head, ...rows].map((cells) => cells[index]?.length ?? 0)));
    const line = (cells: string[]): string =>
      cells.map((cell, index) => cell[index === 0 ? 'padEnd' : 'padStart'](widths[index] ?? 0)).join('   ');
    print(colours.bold(line(head)), ...rows.map(line), '');
    for (const target of candidates) {
      print(printable(`${nameOf(target)}: ${countsOf(target.checks)}`));
      for (const notice of noticesOf(target)) print(colours.yellow(printable(`  ${notice}`)));
    }
  }
  for (const notice of runNoticesOf(report)) print(colours.red(notice));
  const judged = judgedTargets(report).map(nameOf).join(', ');
  if (judged === '') return;
  print(printable(`No other candidate ran the checks of ${judged}, so their results decide the exit code.`));
  print('For one score in which later runs replace earlier ones, add --fold.');
}

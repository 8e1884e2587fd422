import type { CheckReport, Report, TargetReport } from '@recipkg-tests/core';
import {
  caseLines,
  groupBy,
  plural,
  printable,
  provenanceLines,
  shorten,
  type Change,
  type ChangeKind,
} from '@recipkg-tests/core/runner';
import { failingShare } from '../output/view.js';
import { failureLines } from './failure.js';
import type { Screen } from './screen.js';

/** What matters most comes last, next to the prompt. */
const ORDER: ChangeKind[] = ['added', 'removed', 'newly run', 'fixed', 'better', 'newly skipped', 'worse', 'broken'];
const DETAILED = 10;

function linesOf(target: TargetReport, { platform }: Report): string[] {
  return provenanceLines(target, platform).map(
    ([label, value]) => label.padEnd(11) + (label.trim() === 'build' ? shorten(value, 70) : value),
  );
}

function printProvenance({ print, colours }: Screen, older: Report, newer: Report): void {
  for (const after of newer.targets) {
    const before = older.targets.find(({ id }) => id === after.id);
    if (!before) continue;
    const was = linesOf(before, older);
    const is = linesOf(after, newer);
    const lines = [
      ...was.filter((line) => !is.includes(line)).map((line) => colours.dim(`  old  ${line}`)),
      ...is.filter((line) => !was.includes(line)).map((line) => `  new  ${line}`),
    ];
    print(colours.bold(printable(after.id)), ...(lines.length > 0 ? lines : ['  The provenance is the same.']), '');
  }
}

function stateOf(check: CheckReport | undefined): string[] {
  return check ? [[check.status, failingShare(check)].filter(Boolean).join(' in ')] : [];
}

function detailLines({ colours }: Screen, { after, newCases, kind }: Change): string[] {
  const failure = after?.failures.find((one) => one.case === undefined || newCases.includes(one.case));
  const notes = [after?.reason ?? [], kind === 'worse' || !failure ? caseLines(newCases) : []].flat();
  return [
    ...notes.map((note) => printable(note).replace(/^ */gm, '    ')),
    ...(failure ? failureLines(failure, colours, false) : []),
  ];
}

export function printChanges(screen: Screen, older: Report, newer: Report, changes: Change[], shared: number): void {
  const { print, colours } = screen;
  printProvenance(screen, older, newer);
  const groups = groupBy(changes, ({ kind }) => kind);
  const counts: string[] = [];
  for (const kind of ORDER) {
    const group = groups.get(kind);
    if (!group) continue;
    const good = kind === 'fixed' || kind === 'better';
    const paint = group.some(({ regressed }) => regressed) ? colours.red : good ? colours.green : colours.yellow;
    counts.push(paint(`${group.length} ${kind}`));
    print(paint(colours.bold(`${kind.charAt(0).toUpperCase()}${kind.slice(1)} (${group.length})`)));
    group.forEach((change, index) => {
      const { id, before, after, newCases, fixedCases, regressed } = change;
      const cases =
        kind === 'worse' || kind === 'better' ? ` (${newCases.length} new, ${fixedCases.length} fixed)` : '';
      print(`  ${printable(id)}   ${colours.dim([...stateOf(before), ...stateOf(after)].join(' → ') + cases)}`);
      const details = regressed && index < DETAILED ? detailLines(screen, change) : [];
      if (details.length > 0) print(...details);
    });
    print('');
  }
  if (!older.complete) print(colours.yellow('The old run is incomplete.'));
  if (!newer.complete) print(colours.yellow('The new run is incomplete.'));
  print(`Changes: ${counts.join(', ') || 'none'} (${plural(shared, 'check')} in both reports)`);
}

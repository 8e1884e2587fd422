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
  type Comparison,
} from '@recipkg-tests/core/runner';
import { failingShare } from '../output/view.js';
import { failureLines } from './failure.js';
import type { Screen } from './screen.js';

/** What matters most comes last, next to the prompt. */
const ORDER: ChangeKind[] = [
  'added',
  'removed',
  'newly run',
  'fixed',
  'better',
  'newly skipped',
  'changed',
  'worse',
  'broken',
];
/** Of the checks that are in only one report, and of causes. */
const LISTED = 10;
const DETAILED = 10;

function linesOf(target: TargetReport, { platform }: Report): string[] {
  return provenanceLines(target, platform).map(
    ([label, value]) => label.padEnd(11) + (label.trim() === 'build' ? shorten(value, 70) : value),
  );
}

/** An interpreter or a script loads files that a report knows nothing of. */
const SAME = '  The version and the files on the command line are the same. Any that they load may have changed.';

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
    print(colours.bold(printable(after.id)), ...(lines.length > 0 ? lines : [SAME]), '');
  }
}

function stateOf(check: CheckReport | undefined): string[] {
  return check ? [[check.status, failingShare(check)].filter(Boolean).join(' in ')] : [];
}

function detailLines({ colours }: Screen, { after, newCases, changedCases, lostCases, kind }: Change): string[] {
  const changed = changedCases.map((one) => one.case);
  const failure = after?.failures.find((one) => one.case === undefined || [...newCases, ...changed].includes(one.case));
  const notes = [
    after?.reason ?? [],
    kind === 'worse' || !failure ? caseLines(newCases) : [],
    caseLines(
      changed,
      changedCases.map(({ change }) => change),
    ),
    kind === 'worse'
      ? caseLines(
          lostCases,
          lostCases.map(() => 'passed, and is no longer run'),
        )
      : [],
  ].flat();
  return [
    ...notes.map((note) => printable(note).replace(/^ */gm, '    ')),
    ...(failure ? failureLines(failure, colours, false) : []),
  ];
}

function caseCounts({ kind, newCases, fixedCases, changedCases, lostCases }: Change): string {
  if (kind !== 'worse' && kind !== 'better' && kind !== 'changed') return '';
  const changed = changedCases.length > 0 ? `, ${changedCases.length} changed` : '';
  const lost = lostCases.length > 0 ? `, ${lostCases.length} no longer run` : '';
  return ` (${newCases.length} new, ${fixedCases.length} fixed${changed}${lost})`;
}

function printCauses({ print, colours }: Screen, { causes }: Comparison): void {
  const groups = [
    ['Causes that went', colours.green, causes.gone],
    ['Causes that came', colours.red, causes.new],
  ] as const;
  for (const [heading, paint, group] of groups) {
    if (group.length === 0) continue;
    print(paint(colours.bold(`${heading} (${group.length})`)));
    for (const { id, title, cases, checks } of group.slice(0, LISTED))
      print(
        `  ${id}  ${printable(title)}   ${colours.dim(`${plural(cases, 'case')} in ${plural(checks.length, 'check')}`)}`,
      );
    print(...(group.length > LISTED ? [`  … and ${group.length - LISTED} more`] : []), '');
  }
}

function caveatsOf(older: Report, newer: Report, { notCompared, withoutShapes }: Comparison): string[] {
  return [
    !older.complete && 'The old run is incomplete.',
    !newer.complete && 'The new run is incomplete.',
    notCompared > 0 && `Not compared: ${plural(notCompared, 'check')} that only one run was asked for.`,
    withoutShapes > 0 &&
      `A report of an earlier release does not say how cases fail, so in ${plural(withoutShapes, 'check')} a new way to fail would not show.`,
  ].filter((caveat) => typeof caveat === 'string');
}

export function printChanges(screen: Screen, older: Report, newer: Report, comparison: Comparison): void {
  const { print, colours } = screen;
  const { changes, shared } = comparison;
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
    const listed = kind === 'added' || kind === 'removed' ? group.slice(0, LISTED) : group;
    listed.forEach((change, index) => {
      const { id, before, after, regressed } = change;
      const cases = caseCounts(change);
      print(`  ${printable(id)}   ${colours.dim([...stateOf(before), ...stateOf(after)].join(' → ') + cases)}`);
      const details = regressed && index < DETAILED ? detailLines(screen, change) : [];
      if (details.length > 0) print(...details);
    });
    print(...(group.length > listed.length ? [`  … and ${group.length - listed.length} more`] : []), '');
  }
  printCauses(screen, comparison);
  for (const caveat of caveatsOf(older, newer, comparison)) print(colours.yellow(caveat));
  print(`Changes: ${counts.join(', ') || 'none'} (${plural(shared, 'check')} in both reports)`);
}

import { stripVTControlCharacters } from 'node:util';
import { shellJoin, type CheckReport, type TargetReport } from '@recipkg-tests/core';
import { bySize, groupBy, isBad, plural, printable, shorten } from '@recipkg-tests/core/runner';
import type { Explained, FailingCase } from '@recipkg-tests/core/runner';
import { CAUSES_HEADING, failureOf, furtherSuspects, unexcusedCauses, worthOf } from '../output/causes.js';
import { checkHeading, failureLines, noteLines } from './failure.js';
import { rerunCommand, savedReport, type RerunContext } from './rerun.js';
import type { Colours, Screen } from './screen.js';

/** With so few failing checks there is room for the details of each. */
const FEW_CHECKS = 5;
const CASES_PER_CHECK = 5;
/** Up to so many, every failing check is named. */
const NAMED_CHECKS = 40;
/** A crowded screen is read by people and by agents, so examples stop once they have taken this many bytes. */
const EXAMPLE_BYTES = 3200;
const LEAST_EXAMPLES = 5;
const TITLES_WITHOUT_EXAMPLE = 10;
const SUSPECT_CHARACTERS = 700;
const PLAIN_COMMAND_LINES = 4;
const OTHER_CHECKS = 10;

/** How to lay a partial run over a whole one. Without `later`, that run has yet to be saved. */
function scoreHint(whole: string, later?: string): string {
  const fold = shellJoin(['recipkg-tests', 'report', '--fold', whole, later ?? 'after.json']);
  return `For a running score${later === undefined ? ', add --json after.json, and then' : ''}: ${printable(fold)}`;
}

/** Prints one target's failures. It remembers which checks have had their notes shown. */
class CauseList {
  readonly #noted = new Set<CheckReport>();
  readonly #bad: CheckReport[];
  readonly #colours: Colours;

  constructor(
    private readonly screen: Screen,
    private readonly target: TargetReport,
    private readonly context: RerunContext,
  ) {
    this.#bad = target.checks.filter(isBad);
    this.#colours = screen.colours;
  }

  print(): void {
    const causes = unexcusedCauses(this.target);
    if (causes.length > 0) this.#printCauses(causes);
    const explained = new Set(causes.flatMap(({ cause }) => cause.checks));
    this.#printOthers(this.#bad.filter((check) => check.status !== 'fail' || !explained.has(check.id)));
    const kept = new Set(this.#bad.flatMap(({ kept = [] }) => kept));
    if (kept.size > 0) this.screen.print(...[...kept].map((path) => `    kept: ${printable(path)}`), '');
  }

  #printCauses(causes: Explained[]): void {
    const { print, colours } = this.screen;
    const cases = causes.reduce((sum, { cause }) => sum + cause.cases, 0);
    const counts = `${plural(causes.length, 'cause')} of ${plural(cases, 'failing case')}`;
    print(colours.bold(printable(`${CAUSES_HEADING} in ${this.target.id}: ${counts}`)), '');
    const roomy = this.#bad.length <= FEW_CHECKS;
    const namesAll = this.#bad.length <= NAMED_CHECKS;
    let [shown, bytes] = [0, 0];
    for (const explained of causes) {
      if (!roomy && shown >= LEAST_EXAMPLES && bytes >= EXAMPLE_BYTES) break;
      const body = roomy ? this.#everyCheck(explained) : this.#example(explained, namesAll);
      const lines = [...this.#heading(explained, ++shown), ...body, ...this.#rerun(explained), ''];
      bytes += Buffer.byteLength(stripVTControlCharacters(lines.join('\n')));
      print(lines.join('\n'));
    }
    const titled = causes.slice(shown, namesAll ? undefined : shown + TITLES_WITHOUT_EXAMPLE);
    for (const explained of titled)
      print(this.#title(explained, ++shown), ...(namesAll ? this.#checkHeadings(explained.cases) : []));
    if (shown < causes.length) print(`… and ${plural(causes.length - shown, 'more cause')}.`);
    if (titled.length > 0) print('');
    if (!roomy) print(...this.#hints(causes), '');
  }

  #title({ cause }: Explained, rank: number): string {
    const { bold, dim } = this.#colours;
    return `${bold(`${rank}. ${printable(cause.title)}`)}   ${worthOf(cause)} ${dim(`[${cause.id}]`)}`;
  }

  #heading(explained: Explained, rank: number): string[] {
    const suspects = shorten(furtherSuspects(explained.cause).join(', '), SUSPECT_CHARACTERS);
    return [this.#title(explained, rank), ...(suspects ? [`    with: ${printable(suspects)}`] : [])];
  }

  #checkHeadings(cases: FailingCase[]): string[] {
    return [...new Set(cases.map(({ check }) => check))].map((check) => checkHeading(check, this.#colours));
  }

  #caseLines(one: FailingCase, whole: boolean): string[] {
    const failure = failureOf(one);
    // A script is mostly set-up, so its step is named first. As a comment, it does no harm when it is pasted too.
    const isPlain = failure.repro !== '' && failure.repro.split('\n').length <= PLAIN_COMMAND_LINES;
    const name = isPlain ? [] : [this.#colours.bold(`    # ${printable(one.step).replaceAll('\n', ' ')}`)];
    return failure.expected + failure.actual === '' ? name : [...name, ...failureLines(failure, this.#colours, whole)];
  }

  #example({ example, cases }: Explained, namesAll: boolean): string[] {
    const others = namesAll ? this.#checkHeadings(cases.filter(({ check }) => check !== example.check)) : [];
    return [checkHeading(example.check, this.#colours), ...this.#caseLines(example, false), ...others];
  }

  #everyCheck({ example, cases }: Explained): string[] {
    const alone = this.target.checks.length === 1;
    const smallestFirst = [example, ...cases.filter((one) => one !== example).sort(bySize)];
    return [...groupBy(smallestFirst, ({ check }) => check.id).values()].flatMap((own) => {
      const { check } = own[0] as FailingCase;
      const notes = this.#noted.has(check) ? [] : noteLines(check);
      this.#noted.add(check);
      const shown = alone ? own : own.slice(0, CASES_PER_CHECK);
      const rest = `    … and ${plural(own.length - shown.length, 'more case')}: --filter ${check.id} shows all.`;
      return [
        checkHeading(check, this.#colours),
        ...notes,
        ...shown.flatMap((one, index) => [...(index > 0 ? [''] : []), ...this.#caseLines(one, true)]),
        ...(shown.length < own.length ? [this.#colours.dim(printable(rest))] : []),
      ];
    });
  }

  /** With no report to read the cause from, a few checks can still be named. */
  #rerun({ cause }: Explained): string[] {
    if (this.target.checks.length === 1) return [];
    const report = savedReport(this.context);
    if (report === undefined && cause.checks.length > FEW_CHECKS) return [];
    const selection =
      report === undefined
        ? cause.checks.flatMap((id) => ['--filter', id])
        : ['--failed-in', report, '--cause', cause.id];
    return [
      `    ${this.#colours.dim('only this:')}   ${printable(rerunCommand(this.target, this.context, selection))}`,
    ];
  }

  #hints([first]: Explained[]): string[] {
    const more =
      'To see more: --filter a topic or one check, --html FILE for a page, --cases FILE for every failing case.';
    const report = savedReport(this.context);
    const earlier = this.context.flags?.failedIn;
    if (!first) return [more];
    if (earlier !== undefined && earlier !== report) return [scoreHint(earlier, report), more];
    if (report !== undefined) return [`Repeat --cause for several. ${scoreHint(report)}`, more];
    const command = rerunCommand(this.target, this.context, ['--failed-in', 'report.json', '--cause', first.cause.id]);
    return [
      'To run any one cause by its [id], add --json report.json to this run. Then:',
      `    ${printable(command)}`,
      more,
    ];
  }

  /** Checks that no failing case accounts for: those in error, and the flaky. One reason is printed once. */
  #printOthers(checks: CheckReport[]): void {
    const unseen = checks.filter((check) => !this.#noted.has(check));
    const groups = [...groupBy(unseen, (check) => noteLines(check).join('\n'))];
    for (const [notes, group] of groups.slice(0, NAMED_CHECKS)) {
      const headings = group.slice(0, OTHER_CHECKS).map((check) => checkHeading(check, this.#colours));
      const rest = group.length - headings.length;
      this.screen.print(...headings, ...(rest > 0 ? [`… and ${plural(rest, 'more check')}`] : []), notes, '');
    }
    const rest = groups.slice(NAMED_CHECKS).flatMap(([, group]) => group).length;
    if (rest > 0) this.screen.print(`… and ${plural(rest, 'more check')} in error or flaky.`, '');
  }
}

/** The failures of a target, by cause, the one that frees most checks first. */
export function printCauses(screen: Screen, target: TargetReport, context: RerunContext): void {
  new CauseList(screen, target, context).print();
}

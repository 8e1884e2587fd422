import type { Report, TargetReport } from '@recipkg-tests/core';
import {
  explain,
  narrowed,
  printable,
  shortenPair,
  type Explained,
  type FailingCase,
} from '@recipkg-tests/core/runner';
import { failureOf, isExcused } from '../causes.js';
import type { DiffLine } from '../diff-lines.js';
import { Markup } from '../markup.js';
import { candidateName, type Comparison } from '../view.js';
import { diffOf } from './failure.js';

/** One candidate of one target. */
export interface Column {
  index: number;
  target: TargetReport;
  name: string;
  /** Of every failing case. */
  causes: Explained[];
  /** The list that is shown. It leaves known differences out while there is anything else. */
  listed: Explained[];
  onlyKnown: boolean;
}

export type Columns = Map<TargetReport, Column>;

export function columnsOf({ targets }: Report): Columns {
  return new Map(
    targets.map((target, index) => {
      const causes = explain(target);
      const news = narrowed(causes, (one) => !isExcused(one));
      const onlyKnown = news.length === 0;
      const name = candidateName(target);
      return [target, { index, target, name, causes, listed: onlyKnown ? causes : news, onlyKnown }];
    }),
  );
}

/** Of each value of a case that is not among the first few of its check. */
const BRIEF_CHARACTERS = 1000;
const SIGNS: Record<DiffLine['side'], string> = { upstream: '-', candidate: '+', both: ' ', gap: '~' };

/** A list and not an object, as a page may hold tens of thousands. The script names its parts. */
function caseData(one: FailingCase, cause: number, listed: boolean): unknown[] {
  const [expected, actual] = shortenPair(one.expected, one.actual, BRIEF_CHARACTERS);
  const failure = failureOf({ ...one, expected, actual });
  const hasValues = failure.expected + failure.actual !== '';
  const diff = hasValues ? diffOf(failure).map(({ side, text }) => SIGNS[side] + text) : [];
  const notes = (failure.message ?? failure.log) ? [failure.message ?? '', failure.log ?? ''] : [];
  return [cause, Number(listed), one.case, failure.repro, diff.join('\n'), ...notes];
}

function casesByCheck({ causes, onlyKnown }: Column): Map<string, unknown[]> {
  const cases = new Map<string, unknown[]>();
  for (const [index, explained] of causes.entries()) {
    for (const one of [explained.example, ...explained.cases.filter((other) => other !== explained.example)]) {
      if (!cases.has(one.check.id)) cases.set(one.check.id, []);
      cases.get(one.check.id)?.push(caseData(one, index, onlyKnown || !isExcused(one)));
    }
  }
  return cases;
}

/** What the script searches and counts: every check in the order of the page, with every failing case. */
export function pageData(comparisons: Comparison[], columns: Columns): Markup {
  const cases = new Map([...columns].map(([target, column]) => [target, casesByCheck(column)]));
  const checks = comparisons.flatMap(({ id: target, candidates, topics }) =>
    [...topics].flatMap(([topic, rows]) =>
      rows.map(({ id, cells }) => ({
        id,
        topic: `${target}/${topic}`,
        tags: [...new Set(cells.flatMap((check) => check?.tags ?? []))],
        cells: candidates.map((candidate, index) => ({
          column: columns.get(candidate)?.index,
          status: cells[index]?.status ?? 'absent',
          cases: cells[index]?.cases ?? 0,
          notRun: cells[index]?.skippedCases,
          failing: cases.get(candidate)?.get(id),
        })),
      })),
    ),
  );
  const heads = [...columns.values()].map(({ target, causes }) => ({
    label: target.label,
    causes: causes.map(({ cause: { id, title } }) => ({ id, title })),
  }));
  const json = JSON.stringify({ columns: heads, checks }, (_key, value: unknown) =>
    typeof value === 'string' ? printable(value) : value,
  );
  // As the text of an element it needs no escaped quotes, which would double its size.
  return new Markup(json.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'));
}

import { createHash } from 'node:crypto';
import type { Report } from '@recipkg-tests/core';
import { markup, Markup } from '../markup.js';
import { candidateName, CAVEAT, comparisonsOf, runNoticesOf, type Comparison } from '../view.js';
import { causeLists } from './causes.js';
import { checkList } from './checks.js';
import { tagSwitches, toolbar } from './controls.js';
import { columnsOf, pageData, type Column } from './data.js';
import { cards, timeOf, topicTable } from './overview.js';
import { SCRIPT } from './script/index.js';
import { STYLE } from './style.js';

const NAMES_IN_TITLE = 4;
const names = new Intl.ListFormat('en-GB');

function headingOf({ id, candidates }: Comparison): string {
  const versions = new Set(candidates.map(({ upstreamVersion }) => upstreamVersion));
  const [version] = versions.size === 1 ? versions : [];
  const who =
    candidates.length > NAMES_IN_TITLE
      ? `${candidates.length} candidates`
      : names.format(candidates.map(candidateName));
  return [who, 'against upstream', id, version].filter(Boolean).join(' ');
}

function titleOf(comparisons: Comparison[]): string {
  const [only, ...others] = comparisons;
  if (only && others.length === 0) return headingOf(only);
  const candidates = comparisons.flatMap((comparison) => comparison.candidates).map(candidateName);
  return `${candidates.length > NAMES_IN_TITLE ? `${candidates.length} programs` : names.format(candidates)} against upstream`;
}

/** One page that needs no other file. Its policy forbids every request, and every script but its own. */
export function htmlReport(report: Report): string {
  const comparisons = comparisonsOf(report);
  const columns = columnsOf(report);
  const columnsIn = ({ candidates }: Comparison): Column[] => candidates.flatMap((one) => columns.get(one) ?? []);
  const title = titleOf(comparisons);
  const digest = createHash('sha256').update(SCRIPT).digest('base64');
  // Runs that stand side by side each have their own time.
  const time = report.targets.some(({ startedAt }) => startedAt !== undefined) ? '' : timeOf(report);
  const several = comparisons.length > 1;
  const switches = tagSwitches(report.targets);
  const targets = comparisons.map((one) => {
    const own = columnsIn(one);
    return markup`<section>${several && markup`<h2 class="target">${headingOf(one)}</h2>`}${cards(own, report.platform)}
${!several && switches}${causeLists(own)}${topicTable(one, own)}</section>`;
  });
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>${title} · recipkg-tests</title><style>${new Markup(STYLE)}</style></head>
<body><header><a class="jump" href="#checks">Skip to the checks</a><h1>${title}</h1>
<p class="muted">recipkg-tests report${time && ` · ${time}`}</p>
${runNoticesOf(report).map((notice) => markup`<p class="notice">${notice}</p>`)}</header>
<main>${several && switches}${targets}
<section class="checks"><h2 id="checks" tabindex="-1">Checks</h2>${toolbar(report.targets)}
${comparisons.map((one) => checkList(one, columnsIn(one)))}<p class="empty" hidden>No check matches. <button type="button">Show all</button></p></section></main>
<footer>${CAVEAT}</footer><template id="data">${pageData(comparisons, columns)}</template><script>${new Markup(SCRIPT)}</script></body></html>
`.source;
}

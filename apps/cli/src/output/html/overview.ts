import type { CheckReport, TargetReport } from '@recipkg-tests/core';
import {
  groupBy,
  isBad,
  plural,
  provenanceLines,
  recipeUrl,
  scoresNotice,
  summarize,
  type Status,
} from '@recipkg-tests/core/runner';
import { markup, type Markup } from '../markup.js';
import { columnOf, countsOf, noticesOf, STATUS_WORDS, type Comparison } from '../view.js';
import { anchorOf } from './address.js';
import type { Column } from './data.js';

// The script counts again when a tag is hidden. It finds each figure by its data-count.

/** Skips come last in a bar, as far from the passes as they can be. */
const DRAWN: Status[] = ['pass', 'known', 'flaky', 'fail', 'error', 'skip'];

function figure(name: string, value: number): Markup {
  return markup`<span data-count="${name}">${value.toLocaleString('en-US')}</span>`;
}

function bar(checks: CheckReport[]): Markup {
  const summary = summarize(checks);
  const parts = DRAWN.filter((status) => summary[status] > 0).map(
    (status) => markup`<i class="${status}" style="flex-grow:${summary[status]}"></i>`,
  );
  return markup`<span class="bar" role="img" aria-label="${countsOf(checks)}" title="${countsOf(checks)}">${parts}</span>`;
}

export function timeOf({ startedAt, durationMs }: Pick<TargetReport, 'startedAt' | 'durationMs'>): string {
  const took = durationMs !== undefined && `took ${(durationMs / 1000).toFixed(1)} s`;
  return [startedAt?.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC'), took].filter(Boolean).join(', ');
}

function reasonList(groups: Map<string, string[]>): Markup {
  const items = [...groups].map(
    ([reason, names]) => markup`<li>${reason || 'No reason was given.'}<br><code>${names.join(', ')}</code></li>`,
  );
  return markup`<ul class="reasons" tabindex="0">${items}</ul>`;
}

function byReason(items: { name: string; reason?: string }[]): Map<string, string[]> {
  const groups = groupBy(items, ({ reason = '' }) => reason);
  return new Map([...groups].map(([reason, group]) => [reason, group.map(({ name }) => name)]));
}

/** What the run did not look at. It is unfolded on a green page, where it is the thing to know. */
function blindSpots({ id, checks, surface }: TargetReport, alone: boolean): Markup {
  const open = alone && !checks.some(isBad) && markup` open`;
  const skips = checks.filter(({ status }) => status === 'skip').map(({ id: name, reason }) => ({ name, reason }));
  const skipped = markup`<details${open}><summary>${plural(skips.length, 'skipped check')}: a skip is not a pass</summary>${reasonList(byReason(skips))}</details>`;
  const covered = surface && `Covers ${surface.covered} of the ${surface.total} things that upstream ${id} offers`;
  const missing = surface?.missing ?? [];
  const left = markup`<details${open}><summary>${covered}, and leaves out ${missing.length}</summary>${reasonList(byReason(missing))}</details>`;
  return markup`${skips.length > 0 ? skipped : open && markup`<p>No check was skipped.</p>`}${missing.length > 0 ? left : covered && markup`<p>${covered}.</p>`}`;
}

function recipeLine(target: TargetReport): Markup | undefined {
  const { recipe } = target;
  const link = recipe && markup`<a href="${recipeUrl(recipe)}">The recipe, ${recipe.repository} ${recipe.version}</a>`;
  return link && markup`<p>${scoresNotice(target)} ${link}</p>`;
}

function card({ index, name, target }: Column, alone: boolean, platform?: string): Markup {
  const { checks } = target;
  const summary = summarize(checks);
  const counts = DRAWN.filter((status) => summary[status] > 0).map(
    (status) => markup`<li><i class="${status}"></i>${figure(status, summary[status])} ${STATUS_WORDS[status]}</li>`,
  );
  const failed = summary.casesFailed > 0 && markup`${figure('casesFailed', summary.casesFailed)} failed of `;
  const facts = provenanceLines(target, target.platform ?? platform).map(
    ([label, value]) => markup`<dt>${label.trim()}</dt><dd>${value}</dd>`,
  );
  const time = timeOf(target);
  return markup`<div class="card" data-tally="${index}">${!alone && markup`<h3>${name}</h3>`}${time && markup`<p class="time">${time}</p>`}
<p class="score"><b>${figure('pass', summary.pass)}</b> of ${figure('checks', checks.length)} checks pass</p>
${bar(checks)}<ul class="counts">${counts}<li>${failed}${figure('cases', summary.cases)} cases</li></ul>
${noticesOf(target).map((notice) => markup`<p class="notice">${notice}</p>`)}
<div class="facts">${recipeLine(target)}${blindSpots(target, alone)}<details><summary>Provenance</summary><dl>${facts}</dl></details></div></div>`;
}

/** A card for each candidate. */
export function cards(columns: Column[], platform?: string): Markup {
  return markup`<div class="cards">${columns.map((column) => card(column, columns.length === 1, platform))}</div>`;
}

function topicCell(checks: CheckReport[], topic: string, { index }: Column): Markup {
  if (checks.length === 0) return markup`<td class="muted" data-column="${index}">not run</td>`;
  const { pass } = summarize(checks);
  return markup`<td data-column="${index}" data-tally="${index}" data-topic="${topic}"><div class="meter">${bar(checks)}<span>${figure('pass', pass)}/${figure('checks', checks.length)}</span></div></td>`;
}

/** A bar for each topic and candidate. */
export function topicTable({ id, topics }: Comparison, columns: Column[]): Markup {
  const alone = columns.length === 1;
  const heads = columns.map(
    ({ index, name }) => markup`<th scope="col" data-column="${index}">${alone ? 'Checks that pass' : name}</th>`,
  );
  const rows = [...topics].map(([topic, checks]) => {
    const cells = columns.map((column, index) => topicCell(columnOf(checks, index), `${id}/${topic}`, column));
    return markup`<tr><th scope="row"><a href="#${anchorOf('topic', `${id}/${topic}`)}">${topic}</a></th>${cells}</tr>\n`;
  });
  return markup`<h2>Topics</h2><div class="panel" role="region" aria-label="${id} by topic" tabindex="0"><table style="--columns:${columns.length}">
<thead><tr><th scope="col">Topic</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

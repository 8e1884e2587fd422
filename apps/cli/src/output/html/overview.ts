import type { CheckReport, TargetReport } from '@recipkg-tests/core';
import { plural, provenanceLines, summarize, type Status } from '@recipkg-tests/core/runner';
import { markup, type Markup } from '../markup.js';
import { columnOf, countsOf, noticesOf, STATUS_WORDS, type Comparison } from '../view.js';

/** Skips come last in a bar, as far from the passes as they can be. */
export const DRAWN: Status[] = ['pass', 'known', 'flaky', 'fail', 'error', 'skip'];

export function candidateName({ id, label, programs }: TargetReport): string {
  return (
    label ??
    (programs
      .find(({ role }) => role === 'candidate')
      ?.version.split('\n', 1)[0]
      ?.slice(0, 40) ||
      id)
  );
}

export function anchorOf(target: string, topic: string): string {
  return encodeURIComponent(`${target}.${topic}`.replace(/\p{Surrogate}/gu, ''));
}

function bar(checks: CheckReport[]): Markup {
  const summary = summarize(checks);
  const parts = DRAWN.filter((status) => summary[status] > 0).map(
    (status) => markup`<i class="${status}" style="flex-grow:${summary[status]}"></i>`,
  );
  return markup`<span class="bar" role="img" aria-label="${countsOf(checks)}" title="${countsOf(checks)}">${parts}</span>`;
}

function card(target: TargetReport, alone: boolean, platform?: string): Markup {
  const { checks } = target;
  const summary = summarize(checks);
  const counts = DRAWN.filter((status) => summary[status] > 0).map(
    (status) => markup`<li><i class="${status}"></i>${summary[status]} ${STATUS_WORDS[status]}</li>`,
  );
  const facts = provenanceLines(target, target.platform ?? platform).map(
    ([label, value]) => markup`<dt>${label.trim()}</dt><dd>${value}</dd>`,
  );
  return markup`<div class="card"><h3>${candidateName(target)}</h3>
<p class="score"><b>${summary.pass}</b> of ${plural(checks.length, 'check')} pass</p>
${bar(checks)}<ul class="counts">${counts}<li>${plural(summary.cases, 'case')}</li></ul>
${noticesOf(target).map((notice) => markup`<p class="notice">${notice}</p>`)}
<details${alone && markup` open`}><summary>Provenance</summary><dl>${facts}</dl></details></div>`;
}

function topicCell(checks: CheckReport[]): Markup {
  if (checks.length === 0) return markup`<td class="muted">not run</td>`;
  const { pass } = summarize(checks);
  return markup`<td><div class="meter">${bar(checks)}<span class="${pass === checks.length ? 'muted' : 'short'}">${pass}/${checks.length}</span></div></td>`;
}

/** A card for each candidate, and a bar for each topic. */
export function overview({ id, candidates, topics }: Comparison, platform?: string): Markup {
  const alone = candidates.length === 1;
  const heads = candidates.map(
    (one) => markup`<th scope="col">${alone ? 'Checks that pass' : candidateName(one)}</th>`,
  );
  const rows = [...topics].map(
    ([topic, checks]) =>
      markup`<tr><th scope="row"><a href="#${anchorOf(id, topic)}">${topic}</a></th>${candidates.map((_, index) => topicCell(columnOf(checks, index)))}</tr>\n`,
  );
  return markup`<div class="cards">${candidates.map((target) => card(target, alone, platform))}</div>
<div class="panel" role="region" aria-label="${id} by topic" tabindex="0"><table style="--columns:${candidates.length}">
<thead><tr><th scope="col">Topic</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

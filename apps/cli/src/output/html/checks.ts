import type { CheckReport, TargetReport } from '@recipkg-tests/core';
import { failedLabels, groupBy, notesOf, plural, type Failure } from '@recipkg-tests/core/runner';
import { diffLines } from '../diff-lines.js';
import { markup, type Content, type Markup } from '../markup.js';
import { failingShare, type Comparison, type Row } from '../view.js';
import { anchorOf, candidateName } from './overview.js';

const CASES_LISTED = 50;
const SIDES = { upstream: '− upstream', candidate: '+ candidate', both: '', gap: '' };

function failureBlock({ repro, message, expected, actual, log }: Failure): Markup {
  const lines = diffLines(expected, actual).map(({ side, text }, index, all) => {
    const label = all[index - 1]?.side === side ? SIDES[side].slice(0, 1) : SIDES[side];
    return markup`<div class="${side}"><span>${label}</span><code>${text}</code></div>`;
  });
  return markup`<div class="failure">
${repro && markup`<div class="command"><pre><code>${repro}</code></pre><button type="button">Copy</button></div>`}
${message && markup`<p class="note">${message}</p>`}<div class="diff">${lines}</div>
${log && markup`<details><summary>Server log</summary><pre>${log}</pre></details>`}</div>`;
}

function result(check: CheckReport, name: string | false): Markup {
  const [first, ...more] = check.failures;
  const failed = failedLabels(check);
  const listed = failed.slice(0, CASES_LISTED).map((label) => markup`<li><code>${label}</code></li>`);
  const rest = failed.length - CASES_LISTED;
  const names =
    failed.length > check.failures.length &&
    markup`<ul class="cases">${listed}${rest > 0 && markup`<li>… and ${rest} more, in the JSON report</li>`}</ul>`;
  const others = failed.length - (first ? 1 : 0);
  return markup`<div class="result"><p class="verdict">${name && markup`<b>${name}</b> `}<span class="pill ${check.status}">${check.status}</span> <span class="muted">${failingShare(check)}</span></p>
${notesOf(check).map((note) => markup`<p class="note">${note}</p>`)}${first && failureBlock(first)}
${others > 0 && markup`<details><summary>${plural(others, first ? 'more failing case' : 'failing case')}</summary>${more.map(failureBlock)}${names}</details>`}
${check.kept?.map((path) => markup`<p class="note">Kept: ${path}</p>`)}</div>`;
}

function cell(check: CheckReport | undefined, name: string | false): Markup {
  const failed = check && check.cases > 1 ? failedLabels(check).length : 0;
  const share = failed > 0 && markup` <small>${failed}/${check?.cases}</small>`;
  return markup`<span class="cell">${name && markup`<span class="who">${name} </span>`}<span class="pill ${check?.status ?? 'absent'}">${check?.status ?? 'not run'}${share}</span></span>`;
}

function row({ id, cells }: Row, names: (string | false)[]): Markup {
  const tags = [...new Set(cells.flatMap((check) => check?.tags ?? []))];
  const claim = id.split('/').slice(2).join('/') || id;
  const line = markup`<span class="claim">${claim}${tags.map((tag) => markup` <span class="tag">${tag}</span>`)}</span>${cells.map((check, index) => cell(check, names[index] ?? false))}`;
  const data = markup`data-id="${id}" data-statuses="${cells.map((check) => check?.status ?? 'absent').join(' ')}"`;
  const results = cells.flatMap((check, index) =>
    check && check.status !== 'pass' ? result(check, names[index] ?? false) : [],
  );
  if (results.length === 0) return markup`<div class="check" ${data}><div class="line">${line}</div></div>\n`;
  return markup`<details class="check" ${data}><summary class="line">${line}</summary><div class="results"><p class="muted"><code>${id}</code></p>${results}</div></details>\n`;
}

/** Every check of a target, by topic. */
export function checkList({ id, candidates, topics }: Comparison): Content {
  const names = candidates.map((target) => candidates.length > 1 && candidateName(target));
  const heads = names.map((name) => markup`<span aria-hidden="true">${name}</span>`);
  return [...topics].map(
    ([topic, rows]) =>
      markup`<section class="topic" id="${anchorOf(id, topic)}" data-candidates="${JSON.stringify(names)}" style="--columns:${candidates.length}">
<div class="line head"><h3>${id}/${topic}</h3>${heads}</div>${rows.map((one) => row(one, names))}</section>\n`,
  );
}

/** The search box and the filters. They stay hidden where scripts do not run. */
export function toolbar(targets: TargetReport[]): Markup {
  const present = groupBy(
    targets.flatMap(({ checks }) => checks),
    ({ status }) => status,
  );
  const labels = [...new Set(targets.flatMap(({ label }) => label ?? []))];
  const anyOther = [...present.keys()].some((status) => status !== 'pass');
  const choices = [
    ['all', 'All'],
    ...(anyOther ? [['unpassed', 'Not passing']] : []),
    ...['fail', 'error', 'flaky', 'known', 'skip', 'pass'].filter((one) => present.has(one)).map((one) => [one, one]),
  ];
  const chips = choices.map(
    ([value, label]) =>
      markup`<label><input type="radio" name="status" value="${value}"${value === (anyOther ? 'unpassed' : 'all') && markup` checked`}><span>${label}</span></label>`,
  );
  const options = labels.map((label) => markup`<option value="${label}">${label}</option>`);
  return markup`<form class="toolbar" role="search" hidden>
<input type="search" name="query" aria-label="Search checks" placeholder="Search ids, commands and output ( / )" autocomplete="off">
${labels.length > 0 && markup`<select name="candidate" aria-label="Candidate"><option value="">Any candidate</option>${options}</select>`}
<div class="chips" role="radiogroup" aria-label="Status">${chips}</div><output name="count"></output></form>`;
}

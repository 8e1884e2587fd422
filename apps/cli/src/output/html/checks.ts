import type { CheckReport } from '@recipkg-tests/core';
import { failedLabels, notesOf } from '@recipkg-tests/core/runner';
import { markup, type Content, type Markup } from '../markup.js';
import { failingShare, type Comparison, type Row } from '../view.js';
import { anchorOf } from './address.js';
import type { Column } from './data.js';
import { failureBlock, LONG_COMMAND } from './failure.js';

/** Its first failure is there for a reader with no script. The script puts every case in its place. */
function result(check: CheckReport, { index, name }: Column, alone: boolean): Markup {
  const first = check.failures.find(({ repro }) => repro.length <= LONG_COMMAND);
  const verdict = markup`${!alone && markup`<b>${name}</b> <span class="pill ${check.status}">${check.status}</span> `}<span class="muted">${failingShare(check)}</span>`;
  return markup`<div class="result" data-column="${index}"><p class="verdict">${verdict}</p>
${notesOf(check).map((note) => markup`<p class="note">${note}</p>`)}<div class="cases">${first && failureBlock(first)}</div>
${check.kept?.map((path) => markup`<p class="note">Kept: ${path}</p>`)}</div>`;
}

function cell(check: CheckReport | undefined, { index, name }: Column, alone: boolean): Markup {
  const failed = check && check.cases > 1 ? failedLabels(check).length : 0;
  const share = failed > 0 && markup` <small>${failed}/${check?.cases}</small>`;
  return markup`<span data-column="${index}">${!alone && markup`<span class="who">${name} </span>`}<span class="pill ${check?.status ?? 'absent'}">${check?.status ?? 'not run'}${share}</span></span>`;
}

function row({ id, cells }: Row, columns: Column[]): Markup {
  const alone = columns.length === 1;
  const tags = [...new Set(cells.flatMap((check) => check?.tags ?? []))];
  const claim = id.split('/').slice(2).join('/') || id;
  const line = markup`<span class="claim"><span>${claim}</span>${tags.map((tag) => markup` <span class="tag">${tag}</span>`)}</span>${columns.map((column, index) => cell(cells[index], column, alone))}`;
  const attributes = markup`class="check" id="${anchorOf('check', id)}" data-id="${id}"`;
  const results = columns.flatMap((column, index) => {
    const check = cells[index];
    return check && check.status !== 'pass' ? result(check, column, alone) : [];
  });
  if (results.length === 0) return markup`<div ${attributes}><div class="line">${line}</div></div>\n`;
  return markup`<details ${attributes}><summary class="line">${line}</summary><div class="results">${results}<p class="links"><a href="#${anchorOf('check', id)}">${id}</a></p></div></details>\n`;
}

/** Every check of a target, by topic. */
export function checkList({ id, topics }: Comparison, columns: Column[]): Content {
  const heads = columns.map(
    ({ index, name }) => markup`<span aria-hidden="true" data-column="${index}">${columns.length > 1 && name}</span>`,
  );
  return [...topics].map(
    ([topic, rows]) =>
      markup`<section class="topic" id="${anchorOf('topic', `${id}/${topic}`)}" style="--columns:${columns.length}">
<div class="line head"><h3>${id}/${topic}</h3>${heads}</div>${rows.map((one) => row(one, columns))}</section>\n`,
  );
}

import { plural, type Explained } from '@recipkg-tests/core/runner';
import { CAUSES_EXPLAINED, CAUSES_HEADING, failureOf, furtherSuspects } from '../causes.js';
import { markup, type Markup } from '../markup.js';
import { anchorOf } from './address.js';
import type { Column } from './data.js';
import { failureBlock } from './failure.js';

/** The others are one click away. */
const SHOWN = { alone: 8, sideBySide: 3 };
/** All of them matter where each needs a fix of its own. Otherwise a few give the idea. */
const SUSPECTS_SHOWN = { toFix: 200, seenWith: 10 };

function count(value: number): string {
  return value.toLocaleString('en-US');
}

function item({ cause, example }: Explained, rank: number, most: number, open: boolean): Markup {
  const { id, title, frees, checks, cases, suspects = [] } = cause;
  const shown = furtherSuspects(cause).length > 0 ? SUSPECTS_SHOWN.toFix : SUSPECTS_SHOWN.seenWith;
  const rest = suspects.length - shown;
  const names = suspects.slice(0, shown).map((name) => markup`<code>${name}</code> `);
  return markup`<details class="cause" id="${anchorOf('cause', id)}" data-cause="${id}"${open && markup` open`}><summary class="worth">
<span class="rank">${rank}</span><span class="title">${title}</span>
<span class="frees"><span class="gauge"><i style="width:${(100 * frees) / most}%"></i></span><span class="who">frees </span><b data-count="frees">${count(frees)}</b></span>
<span><span class="who">checks </span><span data-count="checks">${count(checks.length)}</span></span><span><span class="who">cases </span><span data-count="cases">${count(cases)}</span></span></summary>
<div class="body">${suspects.length > 1 && markup`<p class="suspects"><span class="muted">Seen with</span> ${names}${rest > 0 && `and ${rest} more`}</p>`}
${failureBlock(failureOf(example))}
<p class="links"><a href="#${anchorOf('cause', id)}" class="scripted">Show its checks</a><span class="muted">The example is from <a href="#${anchorOf('check', example.check.id)}">${example.check.id}</a></span><span class="muted">Run it alone: <code>--failed-in REPORT --cause ${id}</code></span></p></div></details>\n`;
}

function list({ index, name, listed, onlyKnown }: Column, alone: boolean): Markup {
  const limit = alone ? SHOWN.alone : SHOWN.sideBySide;
  const most = Math.max(1, listed[0]?.cause.frees ?? 0);
  const items = listed.map((one, place) => item(one, place + 1, most, alone && place === 0));
  const heading = [!alone && name, onlyKnown ? 'Known differences, by cause' : alone && 'Cause'].filter(Boolean);
  return markup`<div class="causes" data-column="${index}" data-limit="${limit}">
<div class="worth head"><h3>${heading.join(': ')}</h3><span aria-hidden="true">Frees</span><span aria-hidden="true">Checks</span><span aria-hidden="true">Cases</span></div>
<div class="first">${items.slice(0, limit)}</div>
<details class="further"${items.length <= limit && markup` hidden`}><summary>${plural(items.length - limit, 'more cause')}</summary><div>${items.slice(limit)}</div></details>
<p class="none" hidden>Every cause is in a hidden check.</p></div>`;
}

/** Each candidate's causes, best first. */
export function causeLists(columns: Column[]): Markup | false {
  const failing = columns.filter(({ listed }) => listed.length > 0);
  return (
    failing.length > 0 &&
    markup`<h2>${CAUSES_HEADING}</h2><p class="lead">${CAUSES_EXPLAINED}</p>${failing.map((one) => list(one, columns.length === 1))}`
  );
}

import { createHash } from 'node:crypto';
import type { Report } from '@recipkg-tests/core';
import { markup, Markup } from '../markup.js';
import { CAVEAT, comparisonsOf, runNoticesOf, type Comparison } from '../view.js';
import { checkList, toolbar } from './checks.js';
import { overview } from './overview.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

function headingOf({ id, candidates }: Comparison): string {
  const versions = new Set(candidates.map(({ upstreamVersion }) => upstreamVersion));
  const [version] = versions.size === 1 ? versions : [];
  const upstream = ['upstream', id, version].filter(Boolean).join(' ');
  return candidates.length > 1 ? `${candidates.length} candidates against ${upstream}` : `Against ${upstream}`;
}

/** One page that needs no other file. Its policy forbids every request, and every script but its own. */
export function htmlReport(report: Report): string {
  const comparisons = comparisonsOf(report);
  const title = `How ${comparisons.length === 1 ? (comparisons[0]?.id ?? '') : 'each program'} differs from upstream`;
  const digest = createHash('sha256').update(SCRIPT).digest('base64');
  const started = report.startedAt?.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC');
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>${title} · recipkg-tests</title><style>${new Markup(STYLE)}</style></head>
<body><header><a class="jump" href="#checks">Skip to the checks</a><h1>${title}</h1>
<p class="muted">recipkg-tests report${started && ` · ${started}`}</p>
${runNoticesOf(report).map((notice) => markup`<p class="notice">${notice}</p>`)}</header>
<main>${comparisons.map((one) => markup`<section><h2>${headingOf(one)}</h2>${overview(one, report.platform)}</section>`)}
<section><h2 id="checks">Checks</h2>${toolbar(report.targets)}
${comparisons.map(checkList)}<p class="empty" hidden>No check matches. <button type="button">Show all</button></p></section></main>
<footer>${CAVEAT}</footer><script>${new Markup(SCRIPT)}</script></body></html>
`.source;
}

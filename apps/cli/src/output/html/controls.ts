import type { TargetReport } from '@recipkg-tests/core';
import { groupBy } from '@recipkg-tests/core/runner';
import { markup, type Markup } from '../markup.js';

// All of this stays hidden where scripts do not run.

const TAG_MEANINGS = new Map([
  ['wording', 'compare the text of error messages'],
  ['quirk', 'hold upstream to oddities that its manual does not promise'],
  ['unconfirmed', 'have never passed on a real upstream build'],
  ['recipe', 'cover what the recipe asks for'],
  ['network', 'need the network'],
  ['browser', 'need a browser'],
]);

/** A switch for each tag, beside what the tag means. */
export function tagSwitches(targets: TargetReport[]): Markup | false {
  const tagged = targets.flatMap(({ checks }) => checks.flatMap(({ id, tags }) => tags.map((tag) => ({ id, tag }))));
  const switches = [...groupBy(tagged, ({ tag }) => tag)].map(([tag, checks]) => {
    const count = new Set(checks.map(({ id }) => id)).size;
    const meaning = TAG_MEANINGS.get(tag);
    return markup`<label><input type="checkbox" value="${tag}" autocomplete="off"> Hide <span class="tag">${tag}</span> <span class="muted">checks (${count})${meaning && `, which ${meaning}`}</span></label>`;
  });
  return switches.length > 0 && markup`<div class="tags scripted" role="group" aria-label="Tags">${switches}</div>`;
}

function chooser(name: string, label: string, any: string, labels: string[]): Markup {
  const options = labels.map((one) => markup`<option value="${one}">${one}</option>`);
  return markup`<label class="chooser">${label} <select name="${name}"><option value="">${any}</option>${options}</select></label>`;
}

/** The search box and the filters. */
export function toolbar(targets: TargetReport[]): Markup {
  const present = new Set<string>(targets.flatMap(({ checks }) => checks.map(({ status }) => status)));
  const labels = [...new Set(targets.flatMap(({ label }) => label ?? []))];
  const anyOther = [...present].some((status) => status !== 'pass');
  const choices = [
    ['all', 'All'],
    ...(anyOther ? [['unpassed', 'Not passing']] : []),
    ...['fail', 'error', 'flaky', 'known', 'skip', 'pass'].filter((one) => present.has(one)).map((one) => [one, one]),
  ];
  const chips = choices.map(
    ([value, label]) => markup`<label><input type="radio" name="status" value="${value}"><span>${label}</span></label>`,
  );
  const choosers = markup`<div class="choosers">${chooser('candidate', 'Candidate', 'all', labels)}${chooser('passes', 'Passes on', 'any', labels)}${chooser('fails', 'Fails on', 'any', labels)}</div>`;
  return markup`<form class="toolbar scripted" role="search" autocomplete="off" data-status="${anyOther ? 'unpassed' : 'all'}">
<input type="search" name="q" aria-label="Search checks" placeholder="Search ids, commands and output ( / )">
<div class="chips" role="radiogroup" aria-label="Status">${chips}</div><output name="count"></output>
${labels.length > 0 && choosers}<div class="narrowed" hidden></div></form>`;
}

import { plural, type Failure } from '@recipkg-tests/core/runner';
import { briefDiff, type DiffLine } from '../diff-lines.js';
import { markup, type Markup } from '../markup.js';

export const SIDES = { upstream: '− upstream', candidate: '+ candidate', both: '', gap: '' };
/** A command of more characters than this is folded. */
export const LONG_COMMAND = 1500;

export function diffOf(failure: Failure): DiffLine[] {
  return briefDiff(failure, { lines: 200, width: 8000 });
}

export function commandBlock(command: string): Markup {
  const code = markup`<pre><code>${command}</code></pre>`;
  const folded = markup`<details><summary>A command of ${plural(command.length, 'character')}</summary>${code}</details>`;
  return markup`<div class="command">${command.length > LONG_COMMAND ? folded : code}<button type="button">Copy</button></div>`;
}

/** The page's script builds the same elements for the other cases of a check. */
export function failureBlock(failure: Failure): Markup {
  const { repro, message, log } = failure;
  const lines = diffOf(failure).map(({ side, text }, index, all) => {
    const label = all[index - 1]?.side === side ? SIDES[side].slice(0, 1) : SIDES[side];
    return markup`<div class="${side}"><span>${label}</span><code>${text}</code></div>`;
  });
  return markup`<div class="failure">${repro && commandBlock(repro)}
${message && markup`<p class="note">${message}</p>`}<div class="diff">${lines}</div>
${log && markup`<details><summary>Server log</summary><pre>${log}</pre></details>`}</div>`;
}

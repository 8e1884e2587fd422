import { LONG_COMMAND, SIDES } from '../failure.js';

/** Draws the failing cases of a check that is open, as failure.ts does, and marks what a search matched. */
export const CASES = String.raw`
const LONG_COMMAND = ${LONG_COMMAND};
const SIDES = ${JSON.stringify(SIDES)};
const SIDE_OF_SIGN = { '-': 'upstream', '+': 'candidate', ' ': 'both', '~': 'gap' };
const [FIRST_CASES, MORE_CASES] = [5, 200];
let words = [];
let pattern;

function searchFor(query) {
  words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const literals = words.toSorted((a, b) => b.length - a.length).map((word) => word.replace(/[^\w]/g, '\\$&'));
  pattern = words.length > 0 ? new RegExp('(' + literals.join('|') + ')', 'i') : undefined;
}

function marked(text) {
  const parts = document.createDocumentFragment();
  (pattern ? text.split(pattern) : [text]).forEach((part, index) =>
    parts.append(index % 2 === 1 ? element('mark', '', part) : part),
  );
  return parts;
}

function folded(label, text, content) {
  const details = element('details', '', element('summary', '', label), content);
  details.open = text.length <= 10 * LONG_COMMAND && pattern?.test(text) === true;
  return details;
}

function commandBlock(repro) {
  const code = element('pre', '', element('code', '', marked(repro)));
  const shown = repro.length > LONG_COMMAND ? folded('A command of ' + plural(repro.length, 'character'), repro, code) : code;
  return element('div', 'command', shown, Object.assign(element('button', '', 'Copy'), { type: 'button' }));
}

function failureBlock({ name, repro, diff, message, log }) {
  const block = element('div', 'failure');
  const matchesNameAlone = words.some((word) => name.toLowerCase().includes(word) && !repro.toLowerCase().includes(word));
  if (!repro || repro.includes('\n') || matchesNameAlone) block.append(element('p', 'name', marked(name)));
  if (repro) block.append(commandBlock(repro));
  if (message) block.append(element('p', 'note', marked(message)));
  const lines = (diff ? diff.split('\n') : []).map((line, index, every) => {
    const side = SIDE_OF_SIGN[line[0]];
    const label = every[index - 1]?.[0] === line[0] ? SIDES[side].slice(0, 1) : SIDES[side];
    return element('div', side, element('span', '', label), element('code', '', marked(line.slice(1))));
  });
  block.append(element('div', 'diff', ...lines));
  if (log) block.append(folded('Server log', log, element('pre', '', marked(log))));
  return block;
}

function appendCases(list, cases, from, count) {
  cases.slice(from, from + count).forEach((one, offset) => {
    if (one.cause !== cases[from + offset - 1]?.cause) {
      const link = Object.assign(element('a', '', marked(one.cause.title)), { href: '#cause=' + one.cause.id });
      list.append(element('p', 'because', element('span', 'muted', 'Cause: '), link));
    }
    list.append(failureBlock(one));
  });
  const rest = cases.length - from - count;
  if (rest <= 0) return;
  const more = element('button', 'more', 'Show ' + (rest > MORE_CASES ? MORE_CASES + ' of ' : '') + plural(rest, 'more case'));
  more.addEventListener('click', () => {
    appendCases(list, cases, from + count, MORE_CASES);
    Object.assign(more.nextElementSibling, { tabIndex: -1 }).focus({ preventScroll: true });
    more.remove();
  });
  list.append(more);
}

function drawCases(check) {
  for (const cell of check.cells) {
    if (!cell.result) continue;
    for (const note of all(':scope > .note', cell.result)) note.replaceChildren(marked(note.textContent));
    const list = cell.result.querySelector('.cases');
    const cases = cell.matching ?? cell.failing;
    list.replaceChildren();
    if (cases.length < cell.failing.length)
      list.append(element('p', 'muted', 'Matching: ' + cases.length + ' of ' + plural(cell.failing.length, 'failing case')));
    appendCases(list, cases, 0, FIRST_CASES);
    for (const name of cell.matchingNotRun ?? []) list.append(element('p', 'note', 'Not run: ', element('code', '', marked(name))));
  }
}
`;

/** Shows the checks that fit the view. A search must find all its words in one case, or in the check's own text. */
export const FILTER = String.raw`
const FAILING = ['fail', 'error', 'flaky', 'known'];
/** So few results of a search are opened, to show what matched. */
const FEW_RESULTS = 3;
const chosenColumns = document.head.appendChild(element('style'));

const isHidden = (check) => check.tags.some((tag) => view.hide.includes(tag));

function textOfCell(check, cell) {
  const notes = cell.result ? all(':scope > .note', cell.result).map((note) => note.textContent) : [];
  return (cell.text ??= [check.id, ...check.tags, ...notes].join('\n').toLowerCase());
}

function textOfCase(one) {
  return (one.text ??= [one.name, one.repro, one.diff, one.message, one.log].join('\n').toLowerCase());
}

function cellFits(check, cell) {
  const wanted = view.status || form.dataset.status;
  const chosen = view.candidate || view.fails;
  cell.matching = cell.matchingNotRun = undefined;
  if (chosen && cell.label !== chosen) return false;
  if (wanted !== 'all' && (wanted === 'unpassed' ? cell.status === 'pass' : cell.status !== wanted)) return false;
  if (words.length === 0 && !view.cause) return true;
  const missing = words.filter((word) => !textOfCell(check, cell).includes(word));
  cell.matching = cell.failing.filter(
    (one) => (!view.cause || one.cause.id === view.cause) && missing.every((word) => textOfCase(one).includes(word)),
  );
  const isSought = (name) => missing.length > 0 && !view.cause && missing.every((word) => name.toLowerCase().includes(word));
  cell.matchingNotRun = cell.notRun?.filter(isSought) ?? [];
  return cell.matching.length + cell.matchingNotRun.length > 0 || (missing.length === 0 && !view.cause);
}

function fits(check) {
  const statusOn = (label) => check.cells.find((cell) => cell.label === label)?.status;
  // Every cell is asked, as each keeps its matching cases.
  const cells = check.cells.filter((cell) => cellFits(check, cell));
  return (
    cells.length > 0 &&
    !isHidden(check) &&
    (!view.topic || check.topic === view.topic) &&
    (!view.passes || statusOn(view.passes) === 'pass') &&
    (!view.fails || FAILING.includes(statusOn(view.fails)))
  );
}

function hideOtherCandidates() {
  const others = columns.flatMap(({ label }, index) => (view.candidate && label !== view.candidate ? index : []));
  const rules = others.map((index) => '[data-column="' + index + '"] { display: none }');
  const css = others.length > 0 ? rules.join('') + '.line, table { --columns: 1 !important }' : '';
  if (chosenColumns.textContent !== css) chosenColumns.textContent = css;
}

function markRow(check) {
  const claim = check.claim.textContent;
  if (check.claim.firstElementChild || pattern?.test(claim)) check.claim.replaceChildren(marked(claim));
  const count = check.cells.reduce((sum, cell) => sum + (cell.matching?.length ?? 0) + (cell.matchingNotRun?.length ?? 0), 0);
  const text = count === 0 ? '' : ' ' + plural(count, 'matching case');
  if (text) check.hits ??= check.claim.parentElement.appendChild(element('span', 'hits'));
  if (check.hits) check.hits.textContent = text;
}

function filter() {
  searchFor(view.q);
  hideOtherCandidates();
  // A check that is linked to is shown whatever the filters are.
  const shown = new Set(checks.filter((check) => fits(check) || check.id === view.check));
  const unfolds = words.length > 0 && shown.size <= FEW_RESULTS;
  for (const check of checks) {
    const { row } = check;
    if (row.hidden === shown.has(check)) row.hidden = !shown.has(check);
    if (check.unfolded && !unfolds && check.id !== view.check) row.open = check.unfolded = false;
    if (row.hidden) continue;
    if (unfolds && row.open === false) row.open = check.unfolded = true;
    markRow(check);
    if (row.open) drawCases(check);
  }
  for (const topic of all('.topic')) topic.hidden = !topic.querySelector('.check:not([hidden])');
  form.elements.count.value = number(shown.size) + ' of ' + plural(checks.filter((one) => !isHidden(one)).length, 'check');
  document.querySelector('.empty').hidden = shown.size > 0;
}
`;

import { STATUS_WORDS } from '../../view.js';

/** Counts again without the checks whose tags are hidden: the cards, the topics, and the causes with their order. */
export const COUNTS = String.raw`
const STATUS_WORDS = ${JSON.stringify(STATUS_WORDS)};

function setFigures(root, figures) {
  for (const figure of all('[data-count]', root)) figure.textContent = number(figures[figure.dataset.count] ?? 0);
}

function cellsOf(column, topic) {
  return checks
    .filter((check) => !isHidden(check) && (topic === undefined || check.topic === topic))
    .flatMap((check) => check.cells.filter((cell) => cell.column === Number(column) && cell.status !== 'absent'));
}

function countTally(root) {
  const cells = cellsOf(root.dataset.tally, root.dataset.topic);
  const figures = { checks: cells.length, cases: 0, casesFailed: 0 };
  for (const { status, cases, failing } of cells) {
    figures[status] = (figures[status] ?? 0) + 1;
    figures.cases += cases;
    figures.casesFailed += failing.length;
  }
  setFigures(root, figures);
  const bar = root.querySelector('.bar');
  for (const part of bar.children) {
    part.style.flexGrow = figures[part.className] ?? 0;
    part.hidden = !figures[part.className];
  }
  const counts = Object.entries(STATUS_WORDS).flatMap(([status, word]) => (figures[status] ? figures[status] + ' ' + word : []));
  bar.title = bar.ariaLabel = counts.join(', ') || 'hidden';
}

function countCauses(list) {
  const causes = new Map(all('.cause', list).map((row) => [row.dataset.cause, { row, frees: 0, checks: 0, cases: 0 }]));
  for (const cell of cellsOf(list.dataset.column)) {
    const ofCases = cell.failing.filter((one) => one.listed).map((one) => causes.get(one.cause.id));
    const own = new Set(ofCases);
    for (const cause of ofCases) cause.cases += 1;
    for (const cause of own) {
      cause.checks += 1;
      cause.frees += Number(own.size === 1);
    }
  }
  const ranked = [...causes]
    .sort(([a, left], [b, right]) => right.frees - left.frees || right.cases - left.cases || (a < b ? -1 : 1))
    .map(([, cause]) => cause);
  const [limit, further] = [Number(list.dataset.limit), list.querySelector('.further')];
  ranked.forEach((cause, place) => {
    setFigures(cause.row, cause);
    cause.row.hidden = cause.cases === 0;
    cause.row.querySelector('.rank').textContent = place + 1;
    cause.row.querySelector('.gauge i').style.width = (100 * cause.frees) / (ranked[0].frees || 1) + '%';
    (place < limit ? list.querySelector('.first') : further.lastElementChild).append(cause.row);
  });
  const left = ranked.filter(({ cases }) => cases > 0).length;
  further.hidden = left <= limit;
  further.firstElementChild.textContent = plural(left - limit, 'more cause');
  list.querySelector('.none').hidden = left > 0;
}

function countAgain() {
  all('[data-tally]').forEach(countTally);
  all('.causes').forEach(countCauses);
}
`;

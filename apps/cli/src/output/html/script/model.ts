/** Joins the data that data.ts wrote to the elements that show it. */
export const MODEL = String.raw`
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const number = (value) => value.toLocaleString('en-US');
const plural = (count, noun) => number(count) + ' ' + noun + (count === 1 ? '' : 's');

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

const form = document.querySelector('.toolbar');
const { columns, checks } = JSON.parse(document.getElementById('data').content.textContent);
all('.check').forEach((row, index) => {
  const check = Object.assign(checks[index], { row, claim: row.querySelector('.claim > span') });
  for (const cell of check.cells) {
    const { label, causes } = columns[cell.column];
    cell.label = label;
    cell.result = row.querySelector('.result[data-column="' + cell.column + '"]');
    cell.failing = (cell.failing ?? []).map(([cause, listed, name, repro, diff, message = '', log = '']) => (
      { cause: causes[cause], listed, name, repro, diff, message, log }
    ));
  }
});
const checkOfRow = new Map(checks.map((check) => [check.row, check]));
`;

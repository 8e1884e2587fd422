/** The page's one script. It reads the document, so no text from a report is ever part of it. */
export const SCRIPT = String.raw`
const form = document.querySelector('.toolbar');
const { query, status, candidate, count } = form.elements;
const topics = [...document.querySelectorAll('.topic')].map((element) => ({
  element,
  names: JSON.parse(element.dataset.candidates),
  checks: [...element.querySelectorAll('.check')].map((row) => ({ row, statuses: row.dataset.statuses.split(' ') })),
}));
const total = topics.reduce((sum, topic) => sum + topic.checks.length, 0);

function textOf(check) {
  const parts = [...check.row.querySelectorAll('.tag, .note, code')].map((part) => part.textContent);
  return [check.row.dataset.id, ...parts].join('\n').toLowerCase();
}

function filter() {
  const words = query.value.toLowerCase().split(/\s+/).filter(Boolean);
  const wanted = status.value;
  const fits = (one) => one && (wanted === 'all' || (wanted === 'unpassed' ? one !== 'pass' : one === wanted));
  let shown = 0;
  for (const { element, names, checks } of topics) {
    const before = shown;
    for (const check of checks) {
      const statuses = candidate?.value ? [check.statuses[names.indexOf(candidate.value)]] : check.statuses;
      const visible = statuses.some(fits) && words.every((word) => (check.text ??= textOf(check)).includes(word));
      check.row.hidden = !visible;
      shown += Number(visible);
    }
    element.hidden = shown === before;
  }
  count.value = shown + ' of ' + total + ' checks';
  document.querySelector('.empty').hidden = shown > 0;
}

function showAll() {
  form.reset();
  status.value = 'all';
  filter();
}

async function copy(button) {
  const code = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(code);
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), 2000);
}

form.addEventListener('input', filter);
form.addEventListener('submit', (event) => event.preventDefault());
document.addEventListener('click', ({ target }) => {
  if (target.matches('.command button')) copy(target);
  if (target.matches('.empty button')) {
    showAll();
    query.focus();
  }
  if (target.matches('th a') && document.getElementById(target.getAttribute('href').slice(1)).hidden) showAll();
});
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === query || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  query.focus();
});
form.hidden = false;
filter();
`;

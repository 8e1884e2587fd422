/** Turns what the reader does into changes of the view, and shows the first one. */
export const EVENTS = String.raw`
const heading = document.getElementById('checks');
const NO_FILTERS = { q: '', status: '', passes: '', fails: '', topic: '', cause: '', check: '' };

async function copy(button) {
  const code = button.parentElement.querySelector('code');
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    code.closest('.command > details')?.setAttribute('open', '');
    getSelection().selectAllChildren(code);
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), 2000);
}

/** Opens the check and the cause that the view names, and gives the part of the page that it is about. */
function unfold() {
  const row = checks.find(({ id }) => id === view.check)?.row;
  const cause = all('.cause').find(
    (one) =>
      one.dataset.cause === view.cause &&
      (!view.candidate || columns[one.closest('.causes').dataset.column].label === view.candidate),
  );
  for (const details of [row, cause, cause?.closest('.further')]) if (details?.open === false) details.open = true;
  const isFiltered = Object.keys(NO_FILTERS).some((part) => view[part]);
  return row ?? cause ?? (isFiltered ? heading : undefined);
}

function follow(link) {
  const { topic, cause, check } = viewAt(link.hash);
  const column = link.closest('[data-column]')?.dataset.column;
  if (topic) go({ topic, check: '' });
  if (cause) go({ ...NO_FILTERS, cause, candidate: columns[column].label ?? '' });
  if (check) go({ check });
  const place = check ? unfold() : heading;
  place.scrollIntoView();
  (place.querySelector('summary') ?? place).focus({ preventScroll: true });
}

form.addEventListener('input', ({ target: { name, value } }) => {
  // The status of the candidate is what these two ask about, so another filter on it would only get in their way.
  const resets = name === 'passes' || name === 'fails' ? { candidate: '', status: 'all' } : {};
  go({ ...resets, [name]: value, check: '' }, { replace: name === 'q' && view.q !== '' });
});
form.addEventListener('submit', (event) => event.preventDefault());
for (const box of tagSwitches)
  box.addEventListener('change', () => go({ hide: tagSwitches.filter((one) => one.checked).map((one) => one.value) }));

document.addEventListener('click', (event) => {
  const { target } = event;
  const link = target.closest('a[href^="#"]');
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    follow(link);
  }
  if (target.matches('.command button')) copy(target);
  const drop = target.closest('[name=drop]');
  if (drop) go({ [drop.value]: '' });
  if (target.matches('.empty button')) go({ ...NO_FILTERS, status: 'all', candidate: '', hide: [] });
  if (drop || target.matches('.empty button')) form.elements.q.focus();
  const check = checkOfRow.get(target.closest('summary')?.parentElement);
  if (check) {
    check.unfolded = false;
    if (!check.row.open) drawCases(check);
    go({ check: check.row.open ? '' : check.id }, { replace: true, draw: false });
  }
});
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === form.elements.q || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  form.elements.q.focus();
});

function arrive(scrolls) {
  const wanted = viewAt(location.hash);
  const linked = checks.find(({ id }) => id === wanted.check)?.row;
  if (linked?.open === false) linked.open = true;
  show(wanted);
  const place = unfold();
  if (scrolls) place?.scrollIntoView();
}

// After Back the browser restores the place itself. An address that was typed has no state yet.
addEventListener('popstate', ({ state }) => {
  arrive(state === null);
  markVisited();
});
function markVisited() {
  try {
    history.replaceState('visited', '');
  } catch {
    // As in go().
  }
}

// The heads of the columns stick just below the toolbar, whose height varies.
new ResizeObserver(() => document.documentElement.style.setProperty('--toolbar', form.offsetHeight + 'px')).observe(form);
document.body.classList.add('live');
document.documentElement.style.setProperty('--toolbar', form.offsetHeight + 'px');
arrive(true);
markVisited();
`;

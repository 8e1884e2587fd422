/** The view lives in the address, and the controls only mirror it. So a link, a reload and Back all show the same. */
export const ADDRESS = String.raw`
const PARTS = ['q', 'status', 'candidate', 'passes', 'fails', 'topic', 'cause', 'check'];
const tagSwitches = all('.tags input');
let view;

function viewAt(hash) {
  const given = new URLSearchParams(hash.slice(1));
  const found = Object.fromEntries(PARTS.map((part) => [part, given.get(part) ?? '']));
  // An address may come from another report, and name what this one lacks.
  for (const part of ['candidate', 'passes', 'fails'])
    if (!columns.some(({ label }) => label === found[part])) found[part] = '';
  if (!all('[name=status]').some(({ value }) => value === found.status)) found.status = '';
  return { ...found, hide: given.getAll('hide') };
}

function addressOf(wanted) {
  const pairs = [...PARTS.map((part) => [part, wanted[part]]), ...wanted.hide.map((tag) => ['hide', tag])];
  return '#' + new URLSearchParams(pairs.filter(([, value]) => value)).toString().replaceAll('%2F', '/');
}

function mirrorControls() {
  for (const part of ['q', 'candidate', 'passes', 'fails']) {
    const control = form.elements[part];
    if (control && control.value !== view[part]) control.value = view[part];
  }
  form.elements.status.value = view.status || form.dataset.status;
  for (const box of tagSwitches) box.checked = view.hide.includes(box.value);
  const title = columns.flatMap(({ causes }) => causes).find(({ id }) => id === view.cause)?.title;
  const chips = Object.entries({ topic: view.topic, cause: title ?? view.cause }).filter(([, text]) => text);
  const narrowed = form.querySelector('.narrowed');
  narrowed.hidden = chips.length === 0;
  narrowed.replaceChildren(
    ...chips.map(([part, text]) => {
      const chip = element('button', '', element('span', 'muted', 'Only the ' + part + ' '), text, ' ×');
      return Object.assign(chip, { type: 'button', name: 'drop', value: part, title: 'Remove this filter' });
    }),
  );
}

function show(wanted) {
  const recount = String(wanted.hide) !== String(view?.hide ?? []);
  view = wanted;
  mirrorControls();
  if (recount) countAgain();
  filter();
}

/** With replace, Back skips the view that is left, as it should for each letter of a search. */
function go(changes, { replace = false, draw = true } = {}) {
  const wanted = { ...view, ...changes };
  if (addressOf(wanted) !== addressOf(view)) {
    try {
      history[replace ? 'replaceState' : 'pushState']('visited', '', addressOf(wanted));
    } catch {
      // A sandboxed frame has no history to change, and the page still works.
    }
  }
  if (draw) show(wanted);
  else view = wanted;
}
`;

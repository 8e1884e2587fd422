import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { condaRoute } from '@recipkg-tests/core';
import { pinnedProgram } from '@recipkg-tests/core/testing';
import jq from '@recipkg-tests/jq';
import { assertAccessible, inChromium, visibleIds } from '../chromium.js';
import { desk, echo } from '../toy.js';

const TOPICS = ['jq/control', 'jq/bindings', 'jq/syntax'];

function build(name, version) {
  const pin = { name, version, routes: [condaRoute(`${name}=${version}`)] };
  return pinnedProgram({ id: name, programs: { [name]: { pinned: { pin, path: `bin/${name}` } } } });
}

const builds = [
  await pinnedProgram(jq),
  await build('jq', '1.7.1'),
  await build('jq', '1.6'),
  await build('jaq', '2.3.0'),
];
const skip = builds.find((one) => one.skip)?.skip;
const { cwd, cli, run, json } = desk();
const REPORTS = builds.map((_, index) => `${index}.json`);
const runJq = (index, ...flags) =>
  cli('run', 'jq', '--candidate', builds[index].path, ...TOPICS.flatMap((one) => ['--filter', one]), ...flags);

before(async () => {
  if (skip) return;
  await Promise.all(REPORTS.map((name, index) => runJq(index, '--json', name)));
  assert.equal((await cli('report', ...REPORTS, '--html', 'page.html')).status, 0);
});

const checksOf = (name) => json(name).targets[0].checks;

test('diff of jq 1.7.1 and 1.8.2 exits 0 one way and 1 the other', { skip }, async () => {
  assert.deepEqual(
    [(await cli('diff', '1.json', '0.json')).status, (await cli('diff', '0.json', '1.json')).status],
    [0, 1],
  );
});

test("jaq's known differences excuse jaq, are stale for jq 1.8.2, and do not excuse jq 1.6", { skip }, async () => {
  await runJq(3, '--known', 'known.yaml', '--update-known');
  const [jaq, current, old] = await Promise.all([3, 0, 2].map((index) => runJq(index, '--known', 'known.yaml')));
  assert.deepEqual([jaq.status, current.status, old.status], [0, 1, 1]);
  assert.match(current.stdout, /Stale: [^]* 0 failed/);
  assert.match(old.stdout, /Checks: \d+ passed, [1-9]\d* failed/);
});

test('the page has no serious axe finding and fits its window: light and dark, wide and narrow', { skip }, (t) =>
  inChromium(t, join(cwd, 'page.html'), async (page) => {
    await page.getByRole('radio', { name: 'All', exact: true }).check();
    await page.$$eval('.card details, details.check', (all) => all.slice(0, 7).forEach((one) => (one.open = true)));
    await assertAccessible(page);
  }),
);

test('the keyboard alone filters, searches, opens a check and copies its command', { skip }, (t) =>
  inChromium(t, join(cwd, 'page.html'), async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const failing = checksOf('3.json').filter(({ status }) => status === 'fail');
    await press('Tab', 'Enter', 'Tab', 'Tab', 'Tab', 'End');
    await press('Shift+Tab', 'ArrowLeft');
    assert.equal((await visibleIds(page)).length, checksOf('3.json').length);
    await press('ArrowRight', 'ArrowRight');
    assert.deepEqual(
      await visibleIds(page),
      failing.map(({ id }) => id),
    );
    const { id, differences } = failing.at(-1);
    await press('/');
    await page.keyboard.insertText(id);
    assert.deepEqual(await visibleIds(page), [id]);
    // Past the four filters, the check's own line and the link to its cause.
    await press(...Array(7).fill('Tab'), 'Enter');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    await press('/', 'ControlOrMeta+a', 'ControlOrMeta+v');
    const pasted = await page.getByRole('searchbox').inputValue();
    assert.ok(
      differences.some(({ repro }) => repro?.replaceAll('\n', ' ') === pasted),
      pasted,
    );
  }),
);

test("a candidate's markup is shown as text", async (t) => {
  const text = '</script><img src=x onerror=alert(1)>';
  await run(echo(`a) echo '${text}';;`), '--html', 'markup.html');
  await inChromium(t, join(cwd, 'markup.html'), async (page) => {
    assert.equal(await page.locator('.cause .candidate code').textContent(), text);
    await page.getByRole('searchbox').fill('<img');
    assert.equal(await page.locator('.check .candidate code').textContent(), text);
    assert.equal(await page.locator('img').count(), 0);
  });
});

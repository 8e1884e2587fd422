import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeScript } from '@recipkg-tests/core/testing';
import { assertAccessible, inChromium, visibleIds } from '../chromium.js';
import { desk, echo, fixture } from '../toy.js';

const { cwd, cli, run, json, write } = desk();
const FLAGS = fixture('flags.mjs');
const program = (name, branches) =>
  writeScript(`case "$1 $2" in --version*) echo ${name} 0.1;; ${branches} *) echo "$2";; esac`);
const young = program(
  'young',
  `--one*|--two*|--three*|--four*|--five*) echo "unknown flag $1" >&2; exit 2;; --wide*) echo 0;;`,
);
const older = program('older', `--one*) echo needle;; '--six 10') echo needle;; --six*) echo 0;;`);
const flags = (...names) => names.map((name) => `flags/flags/${name}`);
const FIVE = flags('one', 'two', 'three', 'four', 'five');

before(async () => {
  await cli('run', FLAGS, '--candidate', young, '--json', 'young.json', '--html', 'young.html');
  await cli('run', FLAGS, '--candidate', older, '--json', 'older.json');
  write('older.json', JSON.stringify({ ...json('older.json'), startedAt: '2020-02-03T04:05:00.000Z' }));
  await cli('report', 'young.json', 'older.json', '--html', 'both.html');
});

const on = (t, name, steps, options) => inChromium(t, join(cwd, name), steps, options);
const texts = async (page, selector) =>
  (await page.locator(`${selector} >> visible=true`).allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim());
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const inView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, height } = element.getBoundingClientRect();
    return element.contains(element.ownerDocument.elementFromPoint(x + 12, y + height / 2));
  });

test('the page names its candidate and opens on the causes, with or without its script', async (t) => {
  for (const javaScriptEnabled of [true, false]) {
    const steps = async (page) => {
      assert.match(await page.title(), /^young 0\.1 against upstream flags/);
      assert.deepEqual(
        await texts(page, '.cause .title'),
        json('young.json').targets[0].causes.map(({ title }) => title),
      );
      const example = page.locator('.cause[open] .command');
      assert.ok((await example.boundingBox()).y < page.viewportSize().height);
      assert.equal(await page.getByRole('searchbox').count(), Number(javaScriptEnabled));
    };
    await on(t, 'young.html', steps, { javaScriptEnabled });
  }
});

test('a cause, a search and a check are in the address, and survive a reload and Back', (t) =>
  on(t, 'young.html', async (page) => {
    await page.getByRole('link', { name: 'Show its checks' }).click();
    assert.deepEqual(await visibleIds(page), FIVE);
    await page.getByRole('searchbox').pressSequentially('--t');
    await page.reload();
    assert.deepEqual(await visibleIds(page), flags('two', 'three'));
    assert.equal(await page.getByRole('searchbox').inputValue(), '--t');
    await radio(page, 'pass').check();
    assert.deepEqual(await visibleIds(page), []);
    await page.goBack();
    assert.ok(await radio(page, 'Not passing').isChecked());
    assert.deepEqual(await visibleIds(page), flags('two', 'three'));
    await page.goBack();
    assert.deepEqual(await visibleIds(page), FIVE);

    await page.getByRole('button', { name: /Only the cause/ }).click();
    await page.locator('[data-id$=wide] > summary').click();
    const link = page.url();
    await radio(page, 'pass').check();
    await page.goto(pathToFileURL(join(cwd, 'both.html')).href);
    await page.goBack();
    assert.ok(await radio(page, 'pass').isChecked());
    assert.deepEqual(await visibleIds(page), flags('six', 'seven', 'eight', 'nine'));
    await page.goto('about:blank');
    await page.goto(link);
    assert.ok(await inView(page.locator('[data-id$=wide][open] > summary')));
    await page.getByRole('button', { name: 'Show 7 more cases' }).click();
    assert.equal(await page.locator('[data-id$=wide] .failure').count(), 12);
  }));

test('hiding a tag takes its checks out of every count, and the page says what it means', (t) =>
  on(t, 'young.html', async (page) => {
    const counts = async () =>
      [await texts(page, '.score'), await texts(page, '.meter'), await texts(page, 'output')].flat();
    assert.deepEqual(await counts(), ['4 of 10 checks pass', '4/10', '6 of 10 checks']);
    await page.getByRole('checkbox', { name: /quirk.*oddities/ }).check();
    await page.reload();
    assert.deepEqual(await counts(), ['4 of 9 checks pass', '4/9', '5 of 9 checks']);
    assert.deepEqual(await texts(page, '.counts li'), ['4 passed', '5 failed', '10 failed of 50 cases']);
    assert.equal((await texts(page, '.cause .title')).length, 1);
    await page.getByRole('checkbox').uncheck();
    assert.deepEqual(await texts(page, '.cause .frees b'), ['5', '1']);
  }));

test("search reaches a check's last case, marks it, and keeps to the chosen candidate", (t) =>
  on(t, 'both.html', async (page) => {
    await page.getByRole('searchbox').fill('NEEDLE');
    assert.deepEqual(await visibleIds(page), flags('one', 'six'));
    assert.deepEqual(await texts(page, '[data-id$=six] .failure mark'), ['needle']);
    await assertAccessible(page, [['dark', 1280]]);
    await page.getByLabel('Candidate').selectOption('young 0.1');
    assert.deepEqual(await visibleIds(page), []);
    await page.getByRole('searchbox').fill('--one');
    assert.deepEqual(await texts(page, '[data-id$=one] .verdict b'), ['young 0.1']);
    assert.deepEqual(await texts(page, '.line.head span'), ['young 0.1']);
  }));

test('side by side sets one candidate against another, and keeps their names in view', (t) =>
  on(t, 'both.html', async (page) => {
    const times = await texts(page, '.card .time');
    assert.deepEqual(
      [times.length, times[0].startsWith('2020'), times[1].startsWith('2020-02-03 04:05')],
      [2, false, true],
    );
    await page.getByLabel('Passes on').selectOption('older 0.1');
    await page.getByLabel('Fails on').selectOption('young 0.1');
    const expected = flags('two', 'three', 'four', 'five', 'wide');
    assert.deepEqual(await visibleIds(page), expected);
    await page.getByRole('link', { name: 'flags', exact: true }).click();
    assert.match(page.url(), /topic=flags\/flags/);
    assert.deepEqual(await visibleIds(page), expected);
    await page.locator('[data-id$=wide] > summary').click();
    await page.locator('[data-id$=wide] .more').scrollIntoViewIfNeeded();
    assert.ok((await page.locator('.topic').boundingBox()).y < 0);
    assert.ok(await inView(page.locator('.line.head span').last()));
  }));

/** Writes NAME.html from a changed copy of a report. */
async function variant(name, source, change) {
  const report = json(source);
  change(report.targets[0], report);
  write(`${name}.json`, JSON.stringify(report));
  await cli('report', `${name}.json`, '--html', `${name}.html`);
}

test('a green page says what it did not look at, and a long command is folded', async (t) => {
  await run(echo(), '--json', 'toy.json');
  await variant('green', 'toy.json', (target) => {
    Object.assign(target.checks[0], { status: 'skip', cases: 0, reason: 'no alphabet' });
    target.surface = { total: 3, covered: 2, missing: [{ name: '--colour', reason: 'It needs a terminal.' }] };
  });
  const command = `echo ${'x'.repeat(64_995)}`;
  await variant('long', 'young.json', ({ checks: [first] }) => (first.failures[0].repro = command));
  await on(t, 'green.html', async (page) => {
    const shown = await page.locator('.card').innerText();
    assert.match(shown, /1 skipped check[^]*no alphabet[^]*2 of the 3 things[^]*It needs a terminal\.\s+--colour/);
    await assertAccessible(page, [['light', 360]]);
    await page.goto(`${pathToFileURL(join(cwd, 'long.html'))}#check=flags/flags/one`);
    const folded = page.locator('.check[open] .command', { hasText: 'A command of 65,000 characters' });
    assert.ok((await folded.boundingBox()).height < 120);
    assert.equal(await folded.locator('code').textContent(), command);
  });
});

test('known, flaky, error, incomplete, sharded and multi-target reports each say what they are', async (t) => {
  await cli('run', FLAGS, '--candidate', young, '--known', 'k.yaml', '--update-known', '--html', 'known.html');
  await variant('odd', 'young.json', (target, report) => {
    Object.assign(target.checks[0], { status: 'flaky', reason: 'Its outcome varied.' });
    Object.assign(target.checks[5], { status: 'error', reason: 'The disk is full.' });
    Object.assign(target.checks[6], { status: 'skip', reason: 'not reached: the run was interrupted' });
    [target.stopped, report.complete] = ['the run was interrupted', false];
  });
  for (const part of [1, 2])
    await cli(
      'run',
      FLAGS,
      '--candidate',
      young,
      '--shard',
      `${part}/2`,
      '--json',
      `${part}.json`,
      '--html',
      `${part}.html`,
    );
  await cli('report', '1.json', '2.json', '--html', 'merged.html');
  await run(echo('a) echo no;;'), '--json', 'other.json');
  await cli('report', 'young.json', 'other.json', '--html', 'targets.html');
  await cli('report', fixture('report-1.json'), '--html', 'released.html');
  await on(t, 'known.html', async (page) => {
    const open = (name, hash = '') => page.goto(pathToFileURL(join(cwd, name)).href + hash);
    const having = async (status) => {
      await radio(page, status).check();
      return visibleIds(page);
    };
    assert.deepEqual(await texts(page, '.causes h3'), ['Known differences, by cause']);
    assert.deepEqual(await having('known'), [...FIVE, ...flags('wide')]);

    await open('odd.html');
    assert.match((await texts(page, '.notice')).join(), /Incomplete: .*Stopped early: the run was interrupted/);
    assert.deepEqual(
      [await having('flaky'), await having('skip'), await having('error')].flat(),
      flags('one', 'seven', 'six'),
    );
    await page.getByRole('searchbox').fill('disk');
    assert.deepEqual(await texts(page, '.check .note'), ['The disk is full.']);
    await assertAccessible(page, [['light', 1280]]);

    await open('1.html');
    assert.deepEqual(await texts(page, '.notice'), ['This is only shard 1 of 2.']);
    await open('merged.html');
    assert.deepEqual([await texts(page, '.notice'), await texts(page, '.cause .frees b')], [[], ['5', '1']]);

    await open('targets.html');
    assert.deepEqual(await texts(page, 'h2.target'), [
      'young 0.1 against upstream flags',
      'toy 1.0 against upstream toy',
    ]);
    await page.getByRole('link', { name: 'Show its checks' }).last().click();
    assert.deepEqual(await visibleIds(page), ['toy/words/letters']);

    await open('released.html', '#q=letters');
    assert.deepEqual(await texts(page, '.check .candidate code'), ['no', 'no']);
  });
});

import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { browse, chromium } from '@recipkg-tests/browser';
import { assertPassed, check, runTargets } from '@recipkg-tests/core';
import axe from 'axe-core';

/** Opens a page from its file, and requires that it asks for nothing but files and throws nothing. */
export async function inChromium(t, path, steps, options = {}) {
  const visit = async ({ page, open, errors }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await open(pathToFileURL(path).href);
    await steps(page);
    assert.deepEqual([requests.filter((url) => !/^file:.*\.html(#|$)/.test(url)), errors], [[], []]);
  };
  const checks = [check('page/works', (context) => browse(context, visit, options), { needs: ['chromium'] })];
  const report = await runTargets([{ id: 'html', programs: { chromium }, checks }], {
    timeoutSeconds: 90,
    known: false,
  });
  if (report.summary.skip > 0 && !process.env.RECIPKG_TEST_NO_SKIPS) t.skip('no Chromium was found');
  else assertPassed(report);
}

export const visibleIds = (page) => page.$$eval('.check:not([hidden])', (rows) => rows.map((row) => row.dataset.id));

const EVERY_LOOK = [
  ['light', 1280],
  ['dark', 1280],
  ['light', 360],
  ['dark', 360],
];

/** No serious axe finding, and nothing wider than the window. */
export async function assertAccessible(page, looks = EVERY_LOOK) {
  await page.evaluate(axe.source);
  const backgrounds = new Set();
  for (const [colorScheme, width] of looks) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${colorScheme} ${width} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    assert.equal(await page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth'), 0);
    backgrounds.add(await page.evaluate('getComputedStyle(document.body).backgroundColor'));
  }
  assert.equal(backgrounds.size, new Set(looks.map(([colorScheme]) => colorScheme)).size);
}

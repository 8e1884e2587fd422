import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { check, defineTarget, expectEqual, runTargets, serveHttp } from '@recipkg-tests/core';
import { scratchFolder } from '@recipkg-tests/core/testing';
import { browse, chromium } from '../src/index.js';
import { sharedBrowser } from '../src/shared-browser.js';

const skip = !process.env.RECIPKG_TEST_CHROMIUM && !chromium.find(process.env) && 'no Chromium was found';

async function run(checks, options = {}) {
  const temp = (process.env.TMPDIR = scratchFolder());
  const report = await runTargets([defineTarget({ id: 'ui', programs: { chromium }, checks })], options);
  return { temp, checks: report.targets[0].checks };
}

function processesNaming(folder) {
  return (process.platform === 'linux' ? readdirSync('/proc') : []).filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(folder);
    } catch {
      return false;
    }
  });
}

const serve = (context, html) =>
  serveHttp(context, (_, reply) => reply.setHeader('Content-Type', 'text/html').end(html));

test('pages share no cookies, reach only the allowed hosts, and leave nothing behind', { skip }, async () => {
  const cookies = check('page/cookies', async (context) => {
    const { origin } = await serve(context, '<h1>Hi</h1>');
    for (const round of [1, 2]) {
      await browse(context, async ({ page, open }) => {
        await open(origin);
        expectEqual(await page.evaluate('document.cookie'), '', `cookies in round ${round}`);
        await page.evaluate('document.cookie = "a=1"');
      });
    }
  });
  // Chromium takes every name under localhost for loopback, so a leak could reach only this test's own server.
  const confined = check('page/confined', async (context) => {
    const seen = [];
    const other = await serveHttp(context, (request, reply) => reply.end(String(seen.push(request.url))));
    const outside = `http://outside.localhost:${other.port}`;
    const hop = await serveHttp(context, (_, reply) => reply.writeHead(302, { Location: `${outside}/hop` }).end());
    const images = [`${outside}/direct`, hop.origin, `${other.origin}/allowed`];
    const { origin } = await serve(context, images.map((url) => `<img src="${url}">`).join(''));
    await browse(context, async ({ open, blocked }) => {
      await open(origin);
      expectEqual(new Set(seen), new Set(['/allowed']), 'the requests that arrived');
      expectEqual(new Set(blocked), new Set([`${outside}/direct`]), 'the blocked requests');
    });
  });
  const { temp, checks } = await run([cookies, confined], { timeoutSeconds: 60 });
  assert.deepEqual(
    checks.filter(({ status }) => status !== 'pass'),
    [],
  );
  assert.deepEqual([readdirSync(temp), processesNaming(temp)], [[], []]);
});

test('a wait that runs out is a failure, with its steps, a screenshot and a trace', { skip }, async () => {
  const waits = check('page/waits', (context) =>
    browse(context, async ({ page, open, step }) => {
      await open('data:text/html,<h1>Only a heading</h1>');
      await step('click "Save"', () => page.getByRole('button', { name: 'Save' }).click({ timeout: 200 }));
    }),
  );
  const { checks, temp } = await run([waits], { timeoutSeconds: 60 });
  const [{ status, failures, kept }] = checks;
  assert.equal(status, 'fail');
  assert.match(failures[0].repro, /In the browser.* 'open data:.*\n.*In the browser.* 'click "Save"'; read -r _$/);
  assert.match(failures[0].actual, /heading "Only a heading"/);
  assert.deepEqual(readdirSync(join(kept[0], 'work')).sort(), ['screenshot.png', 'trace.zip']);
  assert.deepEqual([readdirSync(temp).length, processesNaming(temp)], [1, []]);
});

test('an interrupt ends a wait at once, and leaves nothing behind', { skip }, async () => {
  const controller = new AbortController();
  const waits = check('page/waits', (context) =>
    browse(context, async ({ page }) => {
      const forever = page.getByRole('button').waitFor({ timeout: 0 });
      controller.abort();
      await forever;
    }),
  );
  const { checks, temp } = await run([waits], { signal: controller.signal });
  assert.match(checks[0].reason, /^not finished/);
  assert.deepEqual([readdirSync(temp), processesNaming(temp)], [[], []]);
});

test('an interrupt while the page is being opened ends the run too', { skip }, async () => {
  const controller = new AbortController();
  const opens = check('page/opens', async (context) => {
    const browser = await context.use(sharedBrowser);
    const newContext = browser.newContext.bind(browser);
    browser.newContext = async (options) => {
      const session = await newContext(options);
      const newPage = session.newPage.bind(session);
      session.newPage = () => (setImmediate(() => controller.abort()), newPage());
      return session;
    };
    await browse(context, ({ page }) => page.getByRole('button').waitFor({ timeout: 0 }));
  });
  const { checks, temp } = await run([opens], { signal: controller.signal });
  assert.match(checks[0].reason, /^not finished/);
  assert.deepEqual([readdirSync(temp), processesNaming(temp)], [[], []]);
});

test('a page that spins for ever fails, even in a call that has no timeout', { skip }, async () => {
  const spins = check('page/spins', (context) =>
    browse({ ...context, workspace: context.workspace, signal: context.signal, timeoutMs: 200 }, ({ page }) =>
      page.evaluate('for (;;);'),
    ),
  );
  const [{ status, failures }] = (await run([spins])).checks;
  assert.deepEqual([status, failures[0].expected], ['fail', 'a page that responds']);
});

test('a 5xx that the page meets fails the check, unless the check expects it', { skip }, async () => {
  const visits = (name, options) =>
    check(`page/${name}`, async (context) => {
      const { origin } = await serveHttp(context, ({ url }, reply) =>
        reply
          .writeHead(url === '/a.js' ? 500 : 200, { 'Content-Type': 'text/html' })
          .end('<script src=/a.js></script>'),
      );
      await browse(context, ({ open }) => open(origin), options);
    });
  const { checks } = await run([visits('unaware'), visits('aware', { expects5xx: /a\.js/ })]);
  assert.deepEqual([checks[0].differences[0].shape, checks[1].status], ['unexpected 500', 'pass']);
});

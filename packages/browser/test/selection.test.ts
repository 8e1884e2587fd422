import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import { chromium, validateBrowser } from '../src/index.js';

function homeWithCache(...builds) {
  const HOME = scratchFolder();
  for (const build of builds) {
    const folder = join(HOME, 'browsers', build, 'chrome-linux64');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'chrome'), '', { mode: 0o755 });
  }
  return { HOME, PATH: '', PLAYWRIGHT_BROWSERS_PATH: join(HOME, 'browsers') };
}

test("Playwright's newest Chromium is used only on request, and after the one on PATH", () => {
  const env = homeWithCache('chromium-999', 'chromium-1200', 'firefox-1500');
  assert.equal(chromium.find(env), undefined);
  env.RECIPKG_PLAYWRIGHT_CLI = writeScript('');
  assert.match(chromium.find(env), /chromium-1200\/chrome-linux64\/chrome$/);
  const onPath = writeScript('', 'chromium-browser');
  assert.equal(chromium.find({ ...env, PATH: dirname(onPath) }), onPath);
});

test('RECIPKG_PLAYWRIGHT_CLI must name an executable or a .sh wrapper', () => {
  const env = homeWithCache('chromium-1200');
  const validate = (value) => validateBrowser({ ...env, RECIPKG_TEST_CWD: env.HOME, RECIPKG_PLAYWRIGHT_CLI: value });
  for (const name of ['wrapper.sh', 'notes.txt']) writeFileSync(join(env.HOME, name), '');
  for (const good of ['wrapper.sh', writeScript('')]) validate(good);
  for (const bad of ['', 'missing.sh', 'notes.txt', env.HOME]) assert.throws(() => validate(bad), /Correct or unset/);
});

test('RECIPKG_PLAYWRIGHT_CLI with no browser is refused, not skipped', () => {
  const env = homeWithCache();
  validateBrowser(env);
  assert.throws(() => validateBrowser({ ...env, RECIPKG_PLAYWRIGHT_CLI: writeScript('') }), /no Chromium on PATH/);
});

test('a snap is passed over for any other Chromium, and the reason is given', () => {
  const wrapper = writeScript('exec /snap/bin/chromium "$@"', 'chromium-browser');
  const link = join(scratchFolder(), 'chromium');
  symlinkSync(writeScript('', 'snap'), link);
  const chrome = writeScript('', 'google-chrome');
  const PATH = [link, wrapper].map(dirname).join(':');
  assert.equal(chromium.find({ ...homeWithCache(), PATH: `${PATH}:${dirname(chrome)}` }), chrome);
  assert.match(chromium.find({ ...homeWithCache('chromium-1200'), PATH }), /chromium-1200/);
  const env = { ...homeWithCache(), PATH };
  assert.equal(chromium.find(env), undefined);
  assert.match(chromium.passedOver(env), /chromium is a snap.*Install Google Chrome/);
  assert.throws(() => validateBrowser({ ...env, RECIPKG_TEST_CHROMIUM: wrapper }), /is a snap/);
});

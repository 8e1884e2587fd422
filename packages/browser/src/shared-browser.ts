import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { LOOPBACK, type Fixture } from '@recipkg-tests/core';
import type { Browser } from 'playwright-core';
import { attempt } from './bounded.js';

export const ALLOWED_HOSTS = [LOOPBACK, 'localhost'];

export const START_TIMEOUT_MS = 90_000;

const FLAGS = [
  '--headless',
  // The sandbox refuses root and needs user namespaces, which most containers lack.
  '--no-sandbox',
  '--disable-gpu',
  '--disable-dev-shm-usage',
  '--no-first-run',
  '--log-level=3',
  '--disable-extensions',
  '--disable-component-extensions-with-background-pages',
  '--disable-breakpad',
  '--password-store=basic',
  '--use-mock-keychain',
  '--disable-back-forward-cache',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-features=MediaRouter,OptimizationHints,Translate,AutofillServerCommunication,PaintHolding,HttpsUpgrades',
  '--no-proxy-server',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  // Also stops what a page's routes never see: redirects, WebSockets and the browser's own requests.
  `--host-resolver-rules=MAP * ~NOTFOUND${ALLOWED_HOSTS.map((host) => `, EXCLUDE ${host}`).join('')}`,
];

/** One Chromium for a run. It is a service, so that core ends it and removes its profile however the run ends. */
export const sharedBrowser: Fixture<Browser> = async (scope) => {
  // Chromium makes a Unix socket under TMPDIR, and fails if that folder's path is over 62 bytes.
  const workspace = scope.newWorkspace({ short: true });
  const profile = join(workspace.directory, 'profile');
  const addressFile = join(profile, 'DevToolsActivePort');
  let endpoint = '';
  const [playwright] = await Promise.all([
    import('playwright-core'),
    scope.startService({
      name: 'chromium',
      program: scope.program('chromium'),
      workspace,
      ports: 0,
      quiet: true,
      killAtEnd: true,
      startTimeoutMs: START_TIMEOUT_MS,
      async command() {
        await rm(addressFile, { force: true });
        const args = [...FLAGS, `--user-data-dir=${profile}`, '--remote-debugging-port=0', 'about:blank'];
        return { args, env: { TMPDIR: workspace.root } };
      },
      async ready() {
        const [, port, path] = /^(\d+)\n(\/devtools\/browser\/\S{36})/.exec(await readFile(addressFile, 'utf8')) ?? [];
        if (port && path) endpoint = `ws://${LOOPBACK}:${port}${path}`;
        return endpoint !== '';
      },
    }),
  ]);
  const browser = await playwright.chromium.connectOverCDP(endpoint, {
    artifactsDir: join(workspace.directory, 'artifacts'),
    isLocal: true,
    timeout: START_TIMEOUT_MS,
  });
  scope.defer(() => attempt(browser.close()));
  return browser;
};

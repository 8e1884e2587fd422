import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { CheckFailure, shellJoin, type CheckContext } from '@recipkg-tests/core';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { attempt, bounded } from './bounded.js';
import { ALLOWED_HOSTS, sharedBrowser, START_TIMEOUT_MS } from './shared-browser.js';

export interface BrowseOptions extends Pick<BrowserContextOptions, 'viewport' | 'colorScheme' | 'javaScriptEnabled'> {
  /** The paths from which upstream gives the page a 5xx. Any other 5xx fails the check. */
  expects5xx?: RegExp;
}

export interface Tab {
  readonly page: Page;
  /** The addresses outside loopback that the page asked for, in vain. */
  readonly blocked: string[];
  /** The page's uncaught exceptions. */
  readonly errors: string[];
  /** Notes the step in the repro and takes it. `description` tells a person what to do: `click "Login"`. */
  step: <Value>(description: string, action: () => Promise<Value>) => Promise<Value>;
  open: (url: string) => Promise<void>;
}

/** Bounds a whole visit, in multiples of one wait: some of Playwright's calls have no timeout of their own. */
const WAITS_PER_VISIT = 15;
/** What Playwright says when the page is at fault, and not the harness. */
const PAGE_FAULT =
  /net::ERR_|strict mode violation|Element is not|Not a checkbox|did not change its state|Download is starting|interrupted by another navigation|context was destroyed|(Page|Target) crashed/;

function isOutside({ protocol, hostname }: URL): boolean {
  return /^(http|ws)s?:$/.test(protocol) && !ALLOWED_HOSTS.includes(hostname);
}

async function asFailure(error: unknown, page: Page, wanted: string): Promise<unknown> {
  if (!(error instanceof Error) || error instanceof CheckFailure) return error;
  if (error.name !== 'TimeoutError' && !PAGE_FAULT.test(error.message)) return error;
  const said = stripVTControlCharacters(error.message).trim().split('\n').slice(0, 8).join('\n');
  const shown = (await attempt(page.locator('body').ariaSnapshot())) ?? '(nothing readable)';
  const shape = error.name === 'TimeoutError' ? 'never settles' : 'breaks the page';
  return new CheckFailure({
    shape,
    expected: wanted,
    actual: `${said}\n${page.url()} shows:\n${shown.slice(0, 2000)}`,
  });
}

function tabOf(context: CheckContext, page: Page, blocked: string[]): Tab {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const step: Tab['step'] = async (description, action) => {
    // The pasted repro waits for its reader, so that its servers stay up and its requests come in their turn.
    context.note(`${shellJoin(['printf', 'In the browser: %s. Then press Enter.\\n', description])}; read -r _`);
    try {
      return await action();
    } catch (error) {
      throw await asFailure(error, page, `to ${description}`);
    }
  };
  const open = async (url: string): Promise<void> => {
    await step(`open ${url}`, () => page.goto(url));
  };
  return { page, blocked, errors, step, open };
}

/** A page that hangs or has crashed may give neither file, and that must not hide the failure itself. */
async function keepEvidence(context: CheckContext, page: Page): Promise<void> {
  const { directory } = context.workspace;
  context.keepOnFailure();
  await attempt(page.screenshot({ path: join(directory, 'screenshot.png') }), context.signal);
  await attempt(page.context().tracing.stop({ path: join(directory, 'trace.zip') }), context.signal);
}

function watchServerErrors(session: BrowserContext, expected: RegExp | undefined): CheckFailure[] {
  const failures: CheckFailure[] = [];
  session.on('response', (response) => {
    const [status, { pathname }] = [response.status(), new URL(response.url())];
    if (status < 500 || (expected && pathname.search(expected) >= 0)) return;
    const message = `${response.request().method()} ${pathname}`;
    failures.push(
      new CheckFailure({
        shape: `unexpected ${status}`,
        message,
        expected: 'HTTP below 500',
        actual: `HTTP ${status}`,
      }),
    );
  });
  return failures;
}

async function newTab(context: CheckContext, session: BrowserContext): Promise<Tab> {
  session.setDefaultTimeout(context.timeoutMs);
  const blocked: string[] = [];
  await session.route(isOutside, (route) => {
    blocked.push(route.request().url());
    return route.abort('blockedbyclient');
  });
  // No option moves a connected browser's call stacks out of the system's temporary folder, where a kill leaves them.
  Object.assign(session.tracing, { _tracesDir: context.workspace.tmp });
  await session.tracing.start({ snapshots: true });
  return tabOf(context, await session.newPage(), blocked);
}

/**
 * Gives `steps` a page with cookies and storage of its own. If they throw, `screenshot.png` and `trace.zip` are kept
 * in the check's directory. A wait that runs out is the candidate's failure.
 */
export async function browse<Value>(
  context: CheckContext,
  steps: (tab: Tab) => Promise<Value>,
  { expects5xx, ...options }: BrowseOptions = {},
): Promise<Value> {
  const browser = await context.use(sharedBrowser);
  const { signal } = context;
  const unresponsive = new Error('Chromium did not open a page.');
  const settings = { locale: 'en-US', timezoneId: 'UTC', serviceWorkers: 'block', acceptDownloads: false } as const;
  const session = await bounded(
    browser.newContext({ ...settings, ...options }),
    START_TIMEOUT_MS,
    unresponsive,
    signal,
  );
  try {
    const tab = await bounded(newTab(context, session), START_TIMEOUT_MS, unresponsive, signal);
    const limitMs = WAITS_PER_VISIT * context.timeoutMs;
    const hung = new CheckFailure({
      step: 'the visit',
      shape: 'hangs',
      expected: 'a page that responds',
      actual: `not done after ${limitMs / 1000} s`,
    });
    const serverErrors = watchServerErrors(session, expects5xx);
    try {
      const value = await bounded(steps(tab), limitMs, hung, signal);
      if (serverErrors[0]) throw serverErrors[0];
      await attempt(session.tracing.stop(), signal);
      return value;
    } catch (error) {
      if (signal.aborted) throw error;
      const failure = await asFailure(error, tab.page, 'the page to get to the next step');
      await keepEvidence(context, tab.page);
      throw failure;
    }
  } finally {
    await attempt(session.close(), signal);
  }
}

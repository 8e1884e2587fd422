// The tasks that the recipe wants done by keyboard, in upstream's pages. It names no page, so these are not tagged `recipe`.
import { browse, press, tabTo, typeText, type Locator, type Tab } from '@recipkg-tests/browser';
import { check, topic, type Check, type CheckContext, type Fixture } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { expectStored, newRepository, type Repository } from '../repository.js';
import { propose, pushBranches } from './recipe.js';

const WINDOWS = { wide: { width: 1280, height: 720 }, narrow: { width: 375, height: 812 } };

const reviewed: Fixture<Repository> = async (scope) => {
  const repository = await newRepository(scope, { private: false });
  await pushBranches(scope, repository, 'bottomless');
  const pull = await propose(scope, repository, 'bottomless');
  const { api } = await newAccount(scope, 'reviewer');
  (await api.post(`${pull}/reviews`, { event: 'COMMENT', body: 'Sound it again' })).expect(200);
  return repository;
};

function homeOf({ cloneUrl }: Repository): string {
  return cloneUrl.replace(/\.git$/, '');
}

function control({ page }: Tab, role: 'link' | 'button' | 'textbox', name: RegExp): Locator {
  return page.getByRole(role, { name }).first();
}

async function activate(tab: Tab, role: 'link' | 'button', name: RegExp): Promise<void> {
  await tabTo(tab, control(tab, role, name), `the ${role} ${String(name)}`);
  await press(tab, 'Enter');
}

async function fill(tab: Tab, name: RegExp, text: string): Promise<void> {
  await tabTo(tab, control(tab, 'textbox', name), `the field ${String(name)}`);
  await typeText(tab, text);
}

function see({ page, step }: Tab, text: string): Promise<void> {
  return step(`see the text "${text}"`, () => page.getByText(text).filter({ visible: true }).first().waitFor());
}

function visit(
  id: string,
  size: keyof typeof WINDOWS,
  steps: (tab: Tab, context: CheckContext) => Promise<void>,
): Check {
  return check(`${id}-in-a-${size}-window`, (context) =>
    browse(context, (tab) => steps(tab, context), { viewport: WINDOWS[size] }),
  );
}

export default topic(
  'pages',
  [
    visit('a-file-is-reached-by-keyboard', 'narrow', async (tab, context) => {
      await tab.open(homeOf(await context.use(reviewed)));
      await activate(tab, 'link', /^depths\.txt$/);
      await see(tab, 'unsounded');
    }),

    visit('a-review-and-its-diff-are-reached-by-keyboard', 'wide', async (tab, context) => {
      await tab.open(`${homeOf(await context.use(reviewed))}/pulls`);
      await activate(tab, 'link', /Take bottomless/);
      await see(tab, 'Sound it again');
      await activate(tab, 'link', /Files Changed/);
      await see(tab, 'unsounded');
    }),

    visit('an-issue-is-opened-by-keyboard-after-a-failed-login', 'narrow', async (tab, context) => {
      const repository = await newRepository(context);
      const { owner, path } = repository;
      await tab.open(`${owner.api.origin}/user/login`);
      await fill(tab, /Username/, owner.username);
      await fill(tab, /Password/, 'not-the-password');
      await press(tab, 'Enter');
      await see(tab, 'Username or password is incorrect');
      await tabTo(tab, control(tab, 'textbox', /Password/), 'the password');
      await press(tab, 'ControlOrMeta+a');
      await typeText(tab, owner.password);
      await press(tab, 'Enter');
      await tab.step('see the dashboard', () => tab.page.waitForURL(`${owner.api.origin}/`));
      await tab.open(`${homeOf(repository)}/issues`);
      await activate(tab, 'link', /New Issue/);
      await fill(tab, /^Title/, 'Shoal ahead');
      await activate(tab, 'button', /Create Issue/);
      await tab.step('see the new issue', () => tab.page.waitForURL(/\/issues\/1$/));
      await see(tab, 'Shoal ahead');
      await expectStored(owner.api, `${path}/issues/1`, { title: 'Shoal ahead' });
    }),
  ],
  { needs: ['gitea', 'chromium'], tags: ['browser'] },
);

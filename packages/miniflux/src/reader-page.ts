import type { Locator, Page, Tab } from '@recipkg-tests/browser';
import { expectEqual } from '@recipkg-tests/core';
import type { Account } from './instance.js';

type Role = Parameters<Page['getByRole']>[0];

/** Miniflux's pages as a person meets them: by role and name, with each step in the repro. */
export class ReaderPage {
  constructor(private readonly tab: Tab) {}

  find(role: Role, name: string | RegExp): Locator {
    return this.tab.page.getByRole(role, { name, exact: true }).first();
  }

  click(role: Role, name: string | RegExp): Promise<void> {
    return this.tab.step(`click the ${role} ${label(name)}`, async () => {
      // Buttons do nothing until the page's script has run.
      await this.tab.page.waitForLoadState();
      await this.find(role, name).click();
    });
  }

  see(role: Role, name: string | RegExp): Promise<void> {
    return this.tab.step(`see the ${role} ${label(name)}`, () => this.find(role, name).waitFor());
  }

  read(text: string): Promise<void> {
    return this.tab.step(`see the text "${text}"`, () => this.tab.page.getByText(text).first().waitFor());
  }

  type(name: string, text: string): Promise<void> {
    return this.tab.step(`type "${text}" into "${name}"`, () => this.find('textbox', name).fill(text));
  }

  choose(name: string, option: string): Promise<unknown> {
    return this.tab.step(`choose "${option}" in "${name}"`, () =>
      this.find('combobox', name).selectOption({ label: option }),
    );
  }

  /** Gives true if it led to the user's pages, and false if to an alert. */
  async tryLogin({ api, username }: Account, password: string): Promise<boolean> {
    await this.tab.open(`${api.origin}/`);
    await this.type('Username', username);
    await this.type('Password', password);
    await this.click('button', 'Login');
    const home = this.find('heading', /^Unread/);
    await this.tab.step('see the unread page or an alert', () =>
      home.or(this.tab.page.getByRole('alert')).first().waitFor(),
    );
    return home.isVisible();
  }

  async login(account: Account): Promise<void> {
    expectEqual(await this.tryLogin(account, account.password), true, 'whether the right password logs in');
  }
}

function label(name: string | RegExp): string {
  return typeof name === 'string' ? `"${name}"` : String(name);
}

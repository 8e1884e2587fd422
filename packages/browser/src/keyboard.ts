import { expectThat } from '@recipkg-tests/core';
import type { Locator } from 'playwright-core';
import type { Tab } from './browse.js';

const MOST_PRESSES = 150;

/** Moves the focus to a control by the Tab key alone. `name` tells a person which: `the link "Issues"`. */
export function tabTo({ page, step }: Tab, control: Locator, name: string): Promise<void> {
  return step(`press Tab until ${name} has the focus`, async () => {
    await page.waitForLoadState();
    await control.waitFor();
    const focused = control.and(page.locator(':focus'));
    let presses = 0;
    for (; presses < MOST_PRESSES && (await focused.count()) === 0; presses += 1) await page.keyboard.press('Tab');
    expectThat(presses < MOST_PRESSES, `the focus on ${name}`, `not there after ${MOST_PRESSES} presses of Tab`);
  });
}

export function press({ page, step }: Tab, key: string): Promise<void> {
  return step(`press ${key}`, () => page.keyboard.press(key));
}

export function typeText({ page, step }: Tab, text: string): Promise<void> {
  return step(`type "${text}"`, () => page.keyboard.insertText(text));
}

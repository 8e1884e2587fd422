export { browse, type BrowseOptions, type Tab } from './browse.js';
export { browserVariables, chromium, validateBrowser } from './selection.js';
export type { Locator, Page } from 'playwright-core';
export { press, tabTo, typeText } from './keyboard.js';

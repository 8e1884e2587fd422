import { conversationFuzzer } from '@recipkg-tests/core';
import { API } from './driver.js';
import { accounts } from './scenes/accounts.js';
import { entries } from './scenes/entries.js';
import { scene } from './scenes/scene.js';
import { categories, feeds, subscribing } from './scenes/subscriptions.js';

/** Most faults of a sequence lie between kinds of object, so one scene has the operations on all of them. */
const reading = scene(
  'reading',
  feeds.steps,
  [categories, feeds, subscribing, entries].flatMap(({ operations }) => operations),
);

export default conversationFuzzer(API, [reading, reading, accounts]);

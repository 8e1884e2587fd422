// Each operation with its options, a second time, in each role, on absent things and with malformed bodies.
import { topic, variantsOf, type Check, type Scene, type Variant } from '@recipkg-tests/core';
import { conversations } from '../../driver.js';
import { accounts } from '../../scenes/accounts.js';
import { entries } from '../../scenes/entries.js';
import { categories, feeds, subscribing } from '../../scenes/subscriptions.js';

const CLAIMS: [claim: string, kinds: Variant[]][] = [
  ['honour-each-option-and-a-second-time', ['options', 'again']],
  ['keep-to-the-role', ['roles']],
  ['refuse-absent-things-and-malformed-bodies', ['absent', 'malformed']],
];

function checksOf(subject: string, scene: Scene): Check[] {
  return CLAIMS.map(([claim, kinds]) =>
    conversations(`${subject}-${claim}`, ({ surface }) => [variantsOf(scene, surface, kinds)]),
  );
}

export default [
  ...topic('users', checksOf('account-routes', accounts)),
  ...topic('categories', checksOf('routes', categories)),
  ...topic('feeds', [...checksOf('routes', feeds), ...checksOf('subscribing-and-discovery', subscribing)]),
  ...topic('entries', checksOf('routes', entries)),
];

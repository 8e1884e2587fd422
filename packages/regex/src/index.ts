import { defineTarget, packageVersion } from '@recipkg-tests/core';
import { SEED } from './cases.js';
import anchors from './checks/anchors.js';
import bytes from './checks/bytes.js';
import captures from './checks/captures.js';
import classes from './checks/classes.js';
import flags from './checks/flags.js';
import generated from './checks/generated.js';
import linearTime from './checks/linear-time.js';
import matching from './checks/matching.js';
import protocol from './checks/protocol.js';
import recipeChecks from './checks/recipe.js';
import repeats from './checks/repeats.js';
import replace from './checks/replace.js';
import syntax from './checks/syntax.js';
import unicode from './checks/unicode.js';
import { recipe } from './recipe.js';
import { ADAPTER, pin, VERSION } from './upstream.js';

export { replySchema, type Reply } from './protocol.js';

export default defineTarget({
  id: 'regex',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: {
    adapter: {
      variable: 'RECIPKG_TEST_REGEX_ADAPTER',
      description: 'An adapter for the regex engine to check.',
      pinned: { pin, path: ADAPTER },
    },
  },
  timeoutSeconds: 10,
  recordings: new URL('../recordings/', import.meta.url),
  seed: SEED,
  fuzzer: async () => (await import('./fuzz/index.js')).default,
  checks: [
    protocol,
    matching,
    repeats,
    anchors,
    classes,
    unicode,
    flags,
    syntax,
    captures,
    replace,
    bytes,
    linearTime,
    generated,
    recipeChecks,
  ].flat(),
});

import { defineTarget, packageVersion, TERMINAL_HELPER } from '@recipkg-tests/core';
import colour from './checks/colour.js';
import content from './checks/content.js';
import edges from './checks/edges.js';
import flags from './checks/flags.js';
import globs from './checks/globs.js';
import ignoreSyntax from './checks/ignore-syntax.js';
import ignore from './checks/ignore.js';
import invocation from './checks/invocation.js';
import json from './checks/json.js';
import matching from './checks/matching.js';
import multiline from './checks/multiline.js';
import output from './checks/output.js';
import pairs from './checks/pairs/index.js';
import recipeChecks from './checks/recipe.js';
import shell from './checks/shell.js';
import terminal from './checks/terminal.js';
import types from './checks/types.js';
import walking from './checks/walking.js';
import { recipe } from './recipe.js';
import { surface } from './surface.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'ripgrep',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: {
    rg: { variable: 'RECIPKG_TEST_RG', onPath: 'rg', pinned: { pin, path: 'bin/rg' } },
    git: { variable: 'RECIPKG_TEST_GIT', onPath: 'git', helper: 'required' },
    script: TERMINAL_HELPER,
  },
  readsFromAbove: ['.git', '.jj', '.gitignore', '.ignore', '.rgignore'],
  recordings: new URL('../recordings/', import.meta.url),
  surface,
  fuzzer: async () => (await import('./fuzzer.js')).default,
  checks: [
    invocation,
    matching,
    multiline,
    output,
    colour,
    json,
    content,
    ignore,
    ignoreSyntax,
    globs,
    types,
    walking,
    edges,
    shell,
    terminal,
    flags,
    pairs,
    recipeChecks,
  ].flat(),
});

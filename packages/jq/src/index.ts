import { defineTarget, packageVersion, TERMINAL_HELPER } from '@recipkg-tests/core';
import { SEED } from './cases.js';
import aggregation from './checks/aggregation.js';
import commandLine from './checks/arguments.js';
import assignment from './checks/assignment.js';
import bindings from './checks/bindings.js';
import collections from './checks/collections.js';
import control from './checks/control.js';
import conversion from './checks/conversion.js';
import dates from './checks/dates.js';
import developer from './checks/developer.js';
import edges from './checks/edges.js';
import errors from './checks/errors.js';
import formats from './checks/formats.js';
import generators from './checks/generators.js';
import input from './checks/input.js';
import limits from './checks/limits.js';
import malformed from './checks/malformed.js';
import math from './checks/math.js';
import modules from './checks/modules.js';
import numbers from './checks/numbers.js';
import operators from './checks/operators.js';
import output from './checks/output.js';
import paths from './checks/paths.js';
import processBehaviour from './checks/process.js';
import recipeChecks from './checks/recipe/index.js';
import regex from './checks/regex.js';
import search from './checks/search.js';
import selectors from './checks/selectors.js';
import storage from './checks/storage.js';
import streams from './checks/streams.js';
import strings from './checks/strings.js';
import syntax from './checks/syntax.js';
import terminal from './checks/terminal.js';
import { recipe } from './recipe.js';
import { surface } from './surface.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'jq',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: {
    jq: {
      variable: 'RECIPKG_TEST_JQ',
      onPath: 'jq',
      pinned: { pin, path: 'bin/jq' },
      buildArgs: ['--build-configuration'],
    },
    script: TERMINAL_HELPER,
  },
  recordings: new URL('../recordings/', import.meta.url),
  seed: SEED,
  overlapsHangs: true,
  surface,
  checks: [
    syntax,
    operators,
    control,
    bindings,
    assignment,
    paths,
    collections,
    aggregation,
    search,
    generators,
    selectors,
    strings,
    regex,
    conversion,
    formats,
    numbers,
    math,
    dates,
    streams,
    input,
    output,
    commandLine,
    processBehaviour,
    modules,
    terminal,
    edges,
    limits,
    storage,
    malformed,
    developer,
    errors,
    recipeChecks,
  ].flat(),
  fuzzer: async () => (await import('./fuzz/index.js')).default,
});

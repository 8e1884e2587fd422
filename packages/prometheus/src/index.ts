import { defineTarget, packageVersion } from '@recipkg-tests/core';
import access from './checks/access.js';
import alerting from './checks/alerting.js';
import api from './checks/api.js';
import discovery from './checks/discovery.js';
import evaluation from './checks/evaluation.js';
import federation from './checks/federation.js';
import lifecycle from './checks/lifecycle.js';
import parameters from './checks/parameters.js';
import printing from './checks/printing.js';
import promql from './checks/promql/index.js';
import promtool from './checks/promtool/index.js';
import relabelling from './checks/relabelling.js';
import rules from './checks/rules.js';
import scraping from './checks/scraping/index.js';
import sending from './checks/sending.js';
import starting from './checks/starting.js';
import writing from './checks/writing.js';
import { recipe } from './recipe.js';
import { surface } from './surface.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'prometheus',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: {
    prometheus: { variable: 'RECIPKG_TEST_PROMETHEUS', asWritten: true, pinned: { pin, path: 'bin/prometheus' } },
    promtool: { variable: 'RECIPKG_TEST_PROMTOOL', companion: true, pinned: { pin, path: 'bin/promtool' } },
  },
  // Upstream takes five seconds to begin its first scrape.
  mostlyWaits: true,
  recordings: new URL('../recordings/', import.meta.url),
  surface,
  fuzzer: async () => (await import('./fuzz/index.js')).default,
  // Servers that scrape keep working until the run ends, so they come last.
  checks: [
    ...[promql, api, parameters, printing, promtool, starting, access, lifecycle, evaluation],
    ...[alerting, federation, relabelling, writing, rules, sending, discovery, scraping],
  ].flat(),
});

// Measures the figures in docs/performance.md. Run it on a quiet machine: npm run benchmark [-- [--short] TARGET…]
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { platform, readReport } from '@recipkg-tests/core/runner';
import { scratchFolder } from '@recipkg-tests/core/testing';
import { measureCli, say, seconds, BIN } from './measure.js';

const DEFAULT_TARGETS = ['jq', 'valkey', 'prometheus', 'gitea', 'miniflux'];

function wholeRun(target: string): void {
  const file = join(scratchFolder(), 'report.json');
  // An install is not part of the time.
  seconds(process.execPath, [BIN, 'install', target]);
  const run = measureCli(['run', target, '--upstream', '--json', file]);
  const { cases } = readReport(file).summary;
  say(`${target}, the whole run`, `${cases} cases in ${run.seconds.toFixed(0)} s, ${run.megabytes.toFixed(0)} MB`);
}

say('machine', `${availableParallelism()} × ${cpus()[0]?.model ?? ''}, ${platform()}`);
const named = process.argv.slice(2).filter((word) => word !== '--short');
for (const target of named.length > 0 ? named : DEFAULT_TARGETS) {
  if (target === 'jq') await import('./jq.js');
  else wholeRun(target);
}

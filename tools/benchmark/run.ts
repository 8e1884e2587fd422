// Measures the figures in docs/performance.md. Run it on a quiet machine: npm run benchmark [-- [--short] ROW…]
import { availableParallelism, cpus } from 'node:os';
import { platform } from '@recipkg-tests/core/runner';
import { BIN, measureRun, say, seconds } from './measure.js';
import { UNFINISHED } from './unfinished.js';

const DEFAULT_ROWS = ['jq', ...Object.keys(UNFINISHED), 'valkey', 'prometheus', 'gitea', 'miniflux'];

function wholeRun(target: string): void {
  // An install is not part of the time.
  seconds(process.execPath, [BIN, 'install', target]);
  const run = measureRun([target, '--upstream']);
  const cost = `${run.seconds.toFixed(0)} s, ${run.megabytes.toFixed(0)} MB`;
  say(`${target}, the whole run`, `${run.summary.cases} cases in ${cost}`);
}

say('machine', `${availableParallelism()} × ${cpus()[0]?.model ?? ''}, ${platform()}`);
const named = process.argv.slice(2).filter((word) => word !== '--short');
for (const row of named.length > 0 ? named : DEFAULT_ROWS) {
  const unfinished = UNFINISHED[row];
  if (row === 'jq') await import('./jq.js');
  else if (unfinished) await unfinished();
  else wholeRun(row);
}

// Every package's `test` script: its test/*.test.ts files, on the pinned upstream unless a variable selects a program.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, typedIn } from './lib/workspace.mjs';

// test/thorough holds the slow tests, which CI adds.
const thorough = process.argv.includes('--thorough') || process.env.TEST_THOROUGH === '1';
const folders = ['test', ...(thorough ? [join('test', 'thorough')] : [])];
const files = folders
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.test.ts'));

const reporters = ['--test-reporter=spec', '--test-reporter-destination=stdout'];
if (process.env.TEST_TALLY_DIRECTORY) {
  const tally = join(process.env.TEST_TALLY_DIRECTORY, `${basename(process.cwd())}-${process.pid}.tally`);
  reporters.push(`--test-reporter=${join(root, 'tools/lib/tally-reporter.mjs')}`);
  reporters.push(`--test-reporter-destination=${tally}`);
}

const { status } = spawnSync(process.execPath, ['--import=tsx', '--test', ...reporters, ...files], {
  stdio: 'inherit',
  env: {
    RECIPKG_TEST_UPSTREAM: '1',
    RECIPKG_TEST_CWD: process.env.TURBO_INVOCATION_DIR ?? typedIn,
    ...process.env,
    // Inherited from an outer test, this makes node --test run nothing and exit 0.
    NODE_TEST_CONTEXT: undefined,
    TEST_TALLY_DIRECTORY: undefined,
  },
});
process.exitCode = status ?? 1;

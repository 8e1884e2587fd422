// `npm test`: the harness's own quick tests, and the quick targets.
// `npm test -- --all`: lint, types, every package, the thorough tests, and the harness again on Node 24. No unexpected skip.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setUp } from './lib/set-up.mjs';
import { root, runTool } from './lib/workspace.mjs';

const HARNESS = ['@recipkg-tests/core', '@recipkg-tests/cli'];
const QUICK = [...HARNESS, '@recipkg-tests/jq', '@recipkg-tests/ripgrep', '@recipkg-tests/valkey'];

/** Targets that have no pinned build, and the one check that the pinned Gitea predates. */
const EXPECTED_SKIPS = /^skipped (vikunja\/|recipkg\/|gitea\/.*content-version)/;

const all = process.argv.includes('--all');
const unknown = process.argv.slice(2).find((argument) => argument !== '--all');
if (unknown !== undefined) {
  console.error(
    `npm test takes only --all, and not ${unknown}. For one package: pnpm turbo test --filter=@recipkg-tests/jq`,
  );
  process.exit(2);
}

setUp();
const tallies = mkdtempSync(join(tmpdir(), 'recipkg-tally-'));
// This command checks the project on its pinned builds, whatever the user's variables select.
const selections = Object.keys(process.env).filter((name) => /^RECIPKG_(?!TEST_CACHE$)/.test(name));
const env = { ...Object.fromEntries(selections.map((name) => [name, undefined])), TEST_TALLY_DIRECTORY: tallies };

/**
 * @param {string[]} names packages, or with `!` all but these
 * @param {NodeJS.ProcessEnv} more
 */
function testPackages(names, more) {
  const filters = names.map((name) => `--filter=${name}`);
  const manner = ['--continue', '--concurrency=2', '--log-order=grouped', '--output-logs=errors-only'];
  return runTool('turbo', ['run', 'test', ...manner, ...filters], { env: { ...env, ...more } });
}

function lintAndTypes() {
  return runTool('turbo', ['run', 'lint', 'typecheck', '--continue', '--output-logs=errors-only']);
}

const depth = { TEST_THOROUGH: all ? '1' : undefined };

function testOnNode24() {
  const found = spawnSync(process.execPath, ['--import=tsx', 'tools/ci-program.ts', 'node'], {
    cwd: root,
    stdio: ['ignore', 'pipe', 2],
  });
  if (found.status !== 0) return 1;
  return testPackages(HARNESS, { ...depth, PATH: [found.stdout.toString().trim(), process.env.PATH].join(delimiter) });
}

/** @type {Record<string, () => number>} */
const steps = {
  ...(all && { 'lint and types': lintAndTypes }),
  packages: () => testPackages(all ? ['!@recipkg-tests/openclaw'] : QUICK, depth),
  // Alone, as upstream's start has a short deadline of its own that a busy machine misses.
  ...(all && { openclaw: () => testPackages(['@recipkg-tests/openclaw'], depth) }),
  workspace: () =>
    runTool(process.execPath, ['../tools/test-package.mjs'], { cwd: join(root, 'tools'), env: { ...env, ...depth } }),
  ...(all && { 'the harness on Node 24': testOnNode24 }),
};
const broken = Object.keys(steps).filter((name) => {
  console.log(`\n== ${name}`);
  return steps[name]?.() !== 0;
});

const lines = readdirSync(tallies).flatMap((name) => readFileSync(join(tallies, name), 'utf8').split('\n'));
rmSync(tallies, { recursive: true });
/** @param {string} outcome */
const withOutcome = (outcome) => lines.filter((line) => line.startsWith(`${outcome} `));
const surprises = withOutcome('skipped').filter((line) => !EXPECTED_SKIPS.test(line));
for (const line of [...withOutcome('failed'), ...surprises].slice(0, 30)) console.log(line);
if (surprises.length > 0)
  console.log(
    `${surprises.length} tests were skipped for want of a program. "npm start -- doctor --upstream" and "npm start -- install TARGET" say why.`,
  );
if (broken.length > 0) console.log(`Failed steps: ${broken.join(', ')}`);
const refused = all ? surprises.length : 0;
const failed = Math.max(withOutcome('failed').length, broken.length) + refused;
console.log(
  `${withOutcome('passed').length} passed, ${failed} failed, ${withOutcome('skipped').length - refused} skipped`,
);
process.exitCode = failed > 0 ? 1 : 0;

import { createHash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { root, runTool, tooling } from './workspace.mjs';

export const packages = ['apps', 'packages'].flatMap((group) =>
  readdirSync(join(root, group))
    .map((name) => join(group, name))
    .filter((folder) => existsSync(join(root, folder, 'package.json'))),
);
const manifests = ['package.json', 'pnpm-lock.yaml', ...packages.map((folder) => join(folder, 'package.json'))];

/**
 * @param {string[]} paths
 * @returns {string} a digest of the sizes and times of these files, and of all files in these folders
 */
function stampOf(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(path)) add(join(path, name));
    else hash.update(`${path} ${stats?.size ?? ''} ${stats?.mtimeMs ?? ''}\n`);
  };
  for (const path of paths) add(join(root, path));
  return hash.digest('hex');
}

/** All steps share one line on stderr. */
let progressShown = false;

function endProgress() {
  if (progressShown) process.stderr.write('.\n');
  progressShown = false;
}

/**
 * Runs a set-up command unless `paths` are as it last left them. Its output is shown only if it fails.
 * @param {string} name
 * @param {string[]} paths
 * @param {string} command
 * @param {string[]} args
 */
function step(name, paths, command, args) {
  const stampFile = join(tooling, `${name}.stamp`);
  const stamp = () => stampOf(paths) + args.join(' ');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return;
  process.stderr.write(progressShown ? `, ${name}` : `Setting up: ${name}`);
  progressShown = true;
  const logFile = join(tooling, `${name}.log`);
  const log = openSync(logFile, 'w');
  // npm hands its own settings down to scripts; those of a global or git install would redirect ours.
  const env = { npm_config_global: undefined, npm_config_dry_run: undefined };
  const status = runTool(command, args, { env, stdio: ['ignore', log, log] });
  closeSync(log);
  if (status !== 0) {
    console.error(`\n${readFileSync(logFile, 'utf8')}`);
    console.error(`Set-up failed at "${command} ${args.join(' ')}". Fix the error above and run the command again.`);
    process.exit(2);
  }
  writeFileSync(stampFile, stamp());
}

function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`recipkg-tests needs Node 20.19 or later, and this is ${process.version}.`);
    process.exit(2);
  }
  mkdirSync(tooling, { recursive: true });
  const pnpm = /"packageManager": "(.+?)"/.exec(readFileSync(join(root, 'package.json'), 'utf8'))?.[1] ?? 'pnpm';
  const quietly = ['--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error'];
  step('pnpm', ['.tooling/node_modules/pnpm/package.json'], 'npm', ['install', '--prefix', tooling, ...quietly, pnpm]);
  step('dependencies', [...manifests, 'node_modules/.modules.yaml'], 'pnpm', [
    'install',
    '--frozen-lockfile',
    '--prod=false',
    '--reporter=append-only',
    '--config.confirm-modules-purge=false',
  ]);
}

/** Installs the pinned pnpm and the dependencies. */
export function installDependencies() {
  install();
  endProgress();
}

/** Installs, and bundles every package. Does nothing twice. */
export function setUp() {
  install();
  const code = packages.flatMap((folder) => [join(folder, 'src'), join(folder, 'dist')]);
  step('build', [...manifests, 'tsup.config.ts', ...code], 'turbo', ['run', 'bundle', '--output-logs=errors-only']);
  endProgress();
}

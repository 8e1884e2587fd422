import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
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

/**
 * Runs a set-up command unless `paths` are as it last left them. Its output goes to stderr.
 * @param {string} name
 * @param {string[]} paths
 * @param {string} command
 * @param {string[]} args
 */
function step(name, paths, command, args) {
  const stampFile = join(tooling, `${name}.stamp`);
  const stamp = () => stampOf(paths) + args.join(' ');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return;
  console.error(`Setting up: ${name}`);
  // npm hands its own settings down to scripts; those of a global or git install would redirect ours.
  const env = { npm_config_global: undefined, npm_config_dry_run: undefined };
  if (runTool(command, args, { env, stdio: ['ignore', 2, 2] }) !== 0) {
    console.error(`Set-up failed at "${command} ${args.join(' ')}". Fix the error above and run the command again.`);
    process.exit(2);
  }
  writeFileSync(stampFile, stamp());
}

/** Installs the pinned pnpm and the dependencies. */
export function installDependencies() {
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

/** Installs, and bundles every package. Does nothing twice. */
export function setUp() {
  installDependencies();
  const code = packages.flatMap((folder) => [join(folder, 'src'), join(folder, 'dist')]);
  step('build', [...manifests, 'tsup.config.ts', ...code], 'turbo', ['run', 'bundle', '--output-logs=errors-only']);
}

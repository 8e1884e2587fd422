import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { condaRoute, type Installer, type Pin } from '@recipkg-tests/core';

export const VERSION = '2026.9.6';
const NODE_VERSION = '24.16.0';
export const EXECUTABLE = 'app/node_modules/.bin/openclaw';

async function installWithNode(installer: Installer): Promise<void> {
  const { folder, scratch, run } = installer;
  await condaRoute(`nodejs=${NODE_VERSION}`)(installer);
  const app = join(folder, 'app');
  const PATH = [join(folder, 'bin'), process.env.PATH].join(delimiter);
  await mkdir(app);
  const manifest = { name: 'pinned-openclaw', private: true, dependencies: { openclaw: VERSION } };
  await writeFile(join(app, 'package.json'), JSON.stringify(manifest));
  // The package has no shrinkwrap of its own, so its indirect dependencies would float.
  await copyFile(new URL('../pin/npm-lock.json', import.meta.url), join(app, 'package-lock.json'));
  const quietly = ['--no-audit', '--no-fund', '--no-update-notifier'];
  await run(join(folder, 'bin/npm'), ['ci', '--ignore-scripts', ...quietly], { cwd: app, env: { PATH } });
  // The first launch finishes the install by writing in the package's folder, which may be read-only later.
  await run(join(folder, EXECUTABLE), ['--version'], { env: { PATH, HOME: scratch, TMPDIR: scratch } });
}

export const pin: Pin = { name: 'openclaw', version: VERSION, routes: [installWithNode] };

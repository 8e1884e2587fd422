// The client libraries that the checks run. They are installed when a run first needs them.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtWith, condaRoute, NPM, z, type Installer, type Pin, type ProgramSpec } from '@recipkg-tests/core';

const NPM_LOCK = new URL('../pins/npm-lock.json', import.meta.url);
const REQUIREMENTS = fileURLToPath(new URL('../pins/requirements.txt', import.meta.url));

/** Where redis-py is, within its pin. */
export const SITE = 'site';

const lockSchema = z.object({
  packages: z.object({ '': z.object({ name: z.string(), dependencies: z.record(z.string(), z.string()) }) }),
});

async function installNodeClients({ folder, run, unavailable }: Installer, npm: string): Promise<void> {
  const manifest = lockSchema.parse(JSON.parse(await readFile(NPM_LOCK, 'utf8'))).packages[''];
  await writeFile(join(folder, 'package.json'), JSON.stringify({ ...manifest, private: true }));
  await copyFile(NPM_LOCK, join(folder, 'package-lock.json'));
  // Offline, npm's own retries would hold up every run for over a minute.
  const briskly = ['--fetch-retries=1', '--fetch-retry-mintimeout=1000', '--fetch-retry-maxtimeout=1000'];
  const quietly = ['--no-audit', '--no-fund', '--no-update-notifier'];
  await run(npm, ['ci', '--ignore-scripts', '--include=optional', ...briskly, ...quietly], { cwd: folder });
  // A library that cannot load here must not be blamed on a candidate later.
  const load = ['-e', 'for (const name of process.argv.slice(1)) require(name)', ...Object.keys(manifest.dependencies)];
  await run(process.execPath, load, { cwd: folder }).catch(() =>
    unavailable(`its libraries do not load on Node ${process.versions.node} for ${process.platform}-${process.arch}`),
  );
}

async function installRedisPy({ folder, run }: Installer, python: string): Promise<void> {
  const site = join(folder, SITE);
  const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--retries', '1', '--no-user'];
  await run(python, [...pip, '--no-deps', '--require-hashes', '--target', site, '--requirement', REQUIREMENTS]);
  await run(join(folder, 'bin/python'), ['-c', 'import redis.asyncio'], { env: { PYTHONPATH: site } });
}

async function withOwnPython(installer: Installer): Promise<void> {
  const { folder, client, run, unavailable } = installer;
  const python = client(['python3'], 'install Python 3.11 or later, with pip');
  await run(python, ['-c', 'import pip, sys, venv; sys.exit(sys.version_info < (3, 11))']).catch(() =>
    unavailable(`${python} is older than 3.11 or has no pip`),
  );
  // It links to the interpreter itself, where python3 may be a shim that needs the user's HOME.
  await run(python, ['-m', 'venv', '--without-pip', folder]);
  await installRedisPy(installer, python);
}

async function withCondaPython(installer: Installer): Promise<void> {
  await condaRoute('python=3.13.16', 'pip')(installer);
  await installRedisPy(installer, join(installer.folder, 'bin/python'));
}

/** Raise its version after a change to the lock file. */
const nodeClients: Pin = { name: 'valkey-node-clients', version: '1', ...builtWith(NPM, installNodeClients) };
const redisPy: Pin = { name: 'redis-py', version: '8.2.1', routes: [withOwnPython, withCondaPython] };

export const CLIENT_PROGRAMS = {
  'node-clients': { helper: 'optional', directory: true, pinned: { pin: nodeClients, path: '', onDemand: true } },
  'redis-py': { helper: 'optional', pinned: { pin: redisPy, path: 'bin/python', onDemand: true } },
} satisfies Record<string, ProgramSpec>;

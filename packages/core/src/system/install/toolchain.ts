// A pin that is built from source takes its toolchain from PATH, or else from conda-forge.
import { mkdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import type { Installer, Pin, Toolchain } from '../../model/pin.js';
import type { Environment } from '../../model/program.js';
import { findOnPath } from '../process/command.js';
import { CONDA_CLIENTS, condaRoute } from './routes.js';

const PROBE_TIMEOUT_MS = 60_000;

/** Why the toolchain on PATH will not do, if it will not. */
async function unfitness(
  { name, minimum, versionArgs = ['--version'] }: Toolchain,
  env: Environment,
): Promise<string | undefined> {
  const path = findOnPath(name, env);
  const needs = `it needs ${name} ${minimum} or later`;
  if (path === undefined) return `${needs}, and PATH has none`;
  const { execa } = await import('execa');
  // From the root, so that no project's own choice of a toolchain applies.
  const options = {
    env,
    extendEnv: false,
    cwd: '/',
    stdin: 'ignore',
    reject: false,
    timeout: PROBE_TIMEOUT_MS,
  } as const;
  const version = /\d+\.\d+(\.\d+)?/.exec((await execa(path, versionArgs, options)).stdout)?.[0];
  if (version === undefined) return `${needs}, and ${path} does not tell its version`;
  return version.localeCompare(minimum, 'en', { numeric: true }) < 0
    ? `${needs}, and ${path} is ${version}`
    : undefined;
}

/** The `toolchain` and `routes` of a pin that `build` makes. It is given the path of the toolchain's program. */
export function builtWith(
  toolchain: Toolchain,
  build: (installer: Installer, program: string) => Promise<void>,
): Pick<Pin, 'toolchain' | 'routes'> {
  const fromPath = async (installer: Installer): Promise<void> => {
    const problem = await unfitness(toolchain, installer.env);
    if (problem !== undefined) installer.unavailable(problem);
    await build(installer, installer.client([toolchain.name], ''));
  };
  const fromConda = async (installer: Installer): Promise<void> => {
    const [folder, scratch] = [join(installer.scratch, 'toolchain'), join(installer.scratch, 'build')];
    await Promise.all([mkdir(folder), mkdir(scratch)]);
    await condaRoute(toolchain.conda)({ ...installer, folder });
    const PATH = [join(folder, 'bin'), installer.env.PATH].join(delimiter);
    const run: Installer['run'] = (command, args, options) =>
      installer.run(command, args, { cwd: scratch, ...options, env: { PATH, ...options?.env } });
    await build({ ...installer, scratch, run }, join(folder, 'bin', toolchain.name));
  };
  return { toolchain, routes: [fromPath, fromConda] };
}

/** Why a pin that is not installed yet could not be built here. It installs nothing. */
export async function whyUnbuildable({ name, version, toolchain }: Pin, env: Environment): Promise<string | undefined> {
  if (!toolchain || CONDA_CLIENTS.some((client) => findOnPath(client, env))) return undefined;
  const problem = await unfitness(toolchain, env);
  return (
    problem && `the pinned ${name} ${version} cannot be built: ${problem}. Install that, or micromamba to fetch it`
  );
}

export const NPM: Toolchain = { name: 'npm', minimum: '7', conda: 'nodejs=24' };

/** The pins need Go 1.26, which any Go from 1.21 on fetches by itself. */
export const GO: Toolchain = { name: 'go', minimum: '1.21', conda: 'go-nocgo>=1.26', versionArgs: ['version'] };

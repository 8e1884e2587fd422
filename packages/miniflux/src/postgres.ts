import { chmodSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Fixture, Program, ProgramSpec, Scope, Workspace } from '@recipkg-tests/core';
import { postgresPin } from './upstream.js';

const USER = 'miniflux';
/** Set-up is not the candidate's work, so `--timeout` does not bound it. */
const TIMEOUT_MS = 120_000;
/** Each holds one folder per major version, whose name starts with the prefix. */
const USUAL_FOLDERS = [
  ['/usr/lib/postgresql', ''],
  ['/usr', 'pgsql-'],
  ['/usr/lib', 'postgresql'],
  ['/usr/libexec', 'postgresql'],
  ['/opt/homebrew/opt', 'postgresql@'],
  ['/usr/local/opt', 'postgresql@'],
] as const;

function newestInUsualFolders(): string | undefined {
  return USUAL_FOLDERS.filter(([parent]) => existsSync(parent))
    .flatMap(([parent, prefix]) =>
      readdirSync(parent)
        .filter((name) => name.startsWith(prefix))
        .sort((left, right) => right.localeCompare(left, 'en', { numeric: true }))
        .flatMap((name) => [join(parent, name, 'bin/initdb'), join(parent, name, 'initdb')]),
    )
    .find((path) => existsSync(path));
}

export const initdb: ProgramSpec = {
  helper: 'required',
  variable: 'RECIPKG_TEST_INITDB',
  description: "PostgreSQL's `initdb`. Default: the one on `PATH`, in a distribution's usual folder, or the pin.",
  onPath: 'initdb',
  find: newestInUsualFolders,
  pinned: { pin: postgresPin, path: 'bin/initdb' },
};

/** A tool of the same installation as initdb. */
function tool(scope: Scope, name: string): Program {
  const program = scope.program('initdb');
  const path = [realpathSync(program.path), program.path]
    .map((known) => join(dirname(known), name))
    .find((beside) => existsSync(beside));
  if (path === undefined) {
    throw new Error(
      `There is no ${name} beside ${program.path}. Set RECIPKG_TEST_INITDB to that of a whole PostgreSQL.`,
    );
  }
  return { ...program, name, path, args: [] };
}

async function runTool(scope: Scope, program: Program, args: string[], workspace?: Workspace): Promise<void> {
  const options = { program, workspace, unprivileged: workspace !== undefined, timeoutMs: TIMEOUT_MS };
  const { status, problem, stderr } = await scope.launch(args, options);
  if (status !== 0) throw new Error(`${program.path} failed: ${problem?.text ?? stderr.toString().trim()}`);
}

/** The run's one cluster. Gives the folder of its socket, which is the only way in. */
export const cluster: Fixture<string> = async (scope) => {
  const workspace = scope.newWorkspace({ short: true });
  const socketFolder = workspace.directory;
  const data = join(socketFolder, 'data');
  // Whoever reaches the socket is trusted.
  chmodSync(socketFolder, 0o700);
  const initArgs = ['-D', data, '-A', 'trust', '-U', USER, '--no-locale', '-E', 'UTF8', '--no-sync'];
  await runTool(scope, scope.program('initdb'), initArgs, workspace);
  await scope.startService({
    name: 'postgres',
    program: tool(scope, 'postgres'),
    workspace,
    ports: 0,
    unprivileged: true,
    hidesChildren: true,
    // SIGTERM would wait for its clients.
    stopSignal: 'SIGINT',
    startTimeoutMs: TIMEOUT_MS,
    stopTimeoutMs: TIMEOUT_MS,
    command: () => ({
      args: ['-D', data, '-F', '-h', '', '-k', socketFolder, '-c', 'dynamic_shared_memory_type=mmap'],
    }),
    readyCommand: () => ['grep', '^ready', join(data, 'postmaster.pid')],
    ready: async () => /^ready/m.test(await readFile(join(data, 'postmaster.pid'), 'utf8')),
  });
  return socketFolder;
};

let databases = 0;

/** Makes an empty database, and gives its connection string. */
export async function newDatabase(scope: Scope): Promise<string> {
  const socketFolder = await scope.use(cluster);
  const name = `miniflux_${++databases}`;
  await runTool(scope, tool(scope, 'createdb'), ['-h', socketFolder, '-U', USER, name]);
  const host = /^[\w./-]+$/.test(socketFolder) ? socketFolder : `'${socketFolder.replace(/['\\]/g, '\\$&')}'`;
  return `host=${host} user=${USER} dbname=${name} sslmode=disable`;
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { runTargets, UsageError, type Report, type RunOptions, type Target } from '@recipkg-tests/core';
import { cacheFolder, planChecks, RunRoot, selectFor } from '@recipkg-tests/core/runner';
import { isModulePath } from '../target-module.js';
import { bubblewrapArguments, findBubblewrap, type Layout } from './bubblewrap.js';
import { INSIDE_COMMAND, messageSchema, requestSchema, type Message } from './protocol.js';
import { hiddenFolders, hostCopies, neededBy, ownFiles } from './visibility.js';

export interface Isolation {
  /** The targets as the user named them. */
  names: string[];
  expose: string[];
  knownPath?: string;
}

/** How long the engine inside has to wind up after an interrupt. */
const INTERRUPT_GRACE_MS = 30_000;

/** Installs the pins, which needs the network, and works out what the run must see. */
async function plan(targets: Target[], options: RunOptions, isolation: Isolation): Promise<Omit<Layout, 'writable'>> {
  const from = (path: string): string => resolve(process.env.RECIPKG_TEST_CWD ?? '', path);
  const absent = isolation.expose.find((path) => !existsSync(from(path)));
  if (absent !== undefined) throw new UsageError(`--expose ${absent} does not exist. Give a file or a folder.`);
  const hidden = hiddenFolders();
  const modules = isolation.names.filter(isModulePath).map(from);
  const runner = { path: process.execPath, args: modules, binFolders: [] };
  const exposed = [
    ...ownFiles(),
    ...neededBy([runner], hidden),
    ...isolation.expose.map(from),
    isolation.knownPath ?? [],
  ].flat();
  const masked: string[] = [];
  const kept = new Set<string>();
  for (const { target, checks } of planChecks(targets, options)) {
    const { programs, reference } = await selectFor(target, checks, options);
    const selected = [...programs.values(), ...(reference ? [reference] : [])];
    const cache = cacheFolder(process.env);
    const pins = selected.flatMap(({ source, path }) =>
      source === 'pin' ? resolve(cache, path.slice(cache.length + 1).split('/')[0] ?? '') : [],
    );
    const settings = Object.keys(target.variables ?? {})
      .flatMap((name) => process.env[name] || [])
      .map(from);
    exposed.push(...neededBy(selected, hidden), ...pins, ...settings);
    for (const { path } of selected) kept.add(realpathSync(path));
    // A reference that is a wrapper may need the host's copy.
    if (!reference) masked.push(...hostCopies(target, selected));
  }
  return { hidden, exposed, masked: masked.filter((path) => !kept.has(path)), cwd: process.cwd() };
}

/** Anything in the sandbox can read its first process's environment, so that holds no more than the run needs. */
function environment(passEnv: string[], TMPDIR: string): NodeJS.ProcessEnv {
  const wanted = (name: string): boolean =>
    /^(PATH|HOME|XDG_CACHE_HOME|PLAYWRIGHT_BROWSERS_PATH|RECIPKG_.*)$/.test(name) || passEnv.includes(name);
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => wanted(name))), TMPDIR };
}

function parseMessage(line: string): Message | undefined {
  try {
    return messageSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

async function converse(
  command: string[],
  env: NodeJS.ProcessEnv,
  request: unknown,
  options: RunOptions,
): Promise<Report> {
  const [path = '', ...args] = command;
  // Detached, so that Ctrl-C reaches us alone and the engine can finish its report.
  const sandbox = spawn(path, args, { env, detached: true });
  const interrupt = (): void => {
    sandbox.stdin.end();
    setTimeout(() => sandbox.kill('SIGKILL'), INTERRUPT_GRACE_MS).unref();
  };
  const closed = once(sandbox, 'close');
  let stderr = '';
  sandbox.stderr.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-2000)));
  sandbox.stdin.on('error', () => undefined).write(`${JSON.stringify(request)}\n`);
  options.signal?.addEventListener('abort', interrupt);
  if (options.signal?.aborted) interrupt();
  let last: Message | undefined;
  for await (const line of createInterface({ input: sandbox.stdout })) {
    const message = line === '' ? undefined : parseMessage(line);
    if (message?.type === 'target') options.onTarget?.(message.header, message.checks);
    else if (message?.type === 'check') options.onCheck?.(message.check);
    else last = message ?? last;
  }
  await closed;
  if (last?.type === 'report') return last.report;
  if (last?.type === 'refusal')
    throw new UsageError(`${last.message} (Under --isolate, --expose PATH shows a hidden file or folder.)`);
  throw new UsageError(`The sandbox ended without a report, so nothing counts as checked. ${stderr.trim()}`);
}

/** As `runTargets`, with the engine and all that it starts inside bubblewrap. */
export async function runIsolated(targets: Target[], options: RunOptions, isolation: Isolation): Promise<Report> {
  const bubblewrap = findBubblewrap();
  const layout = await plan(targets, options, isolation).catch((error: unknown) => {
    if (!options.signal?.aborted) throw error;
  });
  // After an interrupt this starts nothing, and marks every check as not reached.
  if (!layout) return runTargets(targets, options);
  const request = requestSchema.parse({
    names: isolation.names,
    options: { ...options, known: isolation.knownPath ?? false },
  });
  const root = new RunRoot(tmpdir());
  try {
    const workspace = root.newWorkspace();
    const cli = [process.execPath, realpathSync(new URL('bin.js', import.meta.url)), INSIDE_COMMAND];
    const command = [bubblewrap, ...bubblewrapArguments({ ...layout, writable: workspace.tmp }), '--', ...cli];
    const report = await converse(command, environment(options.passEnv ?? [], workspace.tmp), request, options);
    if (report.targets.some(({ checks }) => checks.some(({ kept }) => kept))) root.keep(workspace);
    return { ...report, platform: `${report.platform ?? ''}, isolated` };
  } finally {
    await root.close();
  }
}

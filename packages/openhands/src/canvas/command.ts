import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CheckFailure, isOn, LOOPBACK, UsageError, type Check, type CheckContext } from '@recipkg-tests/core';
import { messageOf, printable, Session } from '@recipkg-tests/core/runner';
import { Command, CommanderError } from 'commander';
import target from '../index.js';
import { MODEL_KEY, MODEL_NAME } from '../model.js';
import { CANVAS_VARIABLE, SERVER_VARIABLE } from '../programs.js';
import { startCanvas } from './fixture.js';
import { MODES } from './model-mode.js';

interface Flags {
  buildDir?: string;
  upstream?: boolean;
  passEnv?: string[];
}

/** Never run: it tells the session which programs to select. */
const NEEDS: Check = { id: 'canvas/by-hand', needs: ['canvas', 'server'], run: () => Promise.resolve() };

function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

function parseFlags(argv: string[]): Flags {
  return new Command('recipkg-tests-canvas')
    .description(`Serves a Canvas build, with the agent server of ${SERVER_VARIABLE} and a fake model, until Ctrl-C.`)
    .option('--build-dir <folder>', `the prebuilt Canvas (default: ${CANVAS_VARIABLE})`)
    .option('--upstream', 'use the pinned upstream for whichever of the two is not selected')
    .option('--pass-env <name...>', 'hand these variables on to the server')
    .exitOverride()
    .parse(argv, { from: 'user' })
    .opts<Flags>();
}

function buildFrom(folder: string): string {
  const build = resolve(process.env.RECIPKG_TEST_CWD ?? '', folder);
  if (folder !== '' && existsSync(join(build, 'index.html'))) return build;
  throw new UsageError(`${JSON.stringify(folder)} is not a folder with an index.html. Name Canvas's build folder.`);
}

async function serve(context: CheckContext): Promise<void> {
  const { url, server, model, root, workspace } = await startCanvas(context, say);
  const facts = {
    canvas_url: url,
    server_url: `http://${LOOPBACK}:${server.service.port}`,
    model_url: model.baseUrl,
    model: MODEL_NAME,
    model_key: MODEL_KEY,
    workspace,
    root,
    session_key: server.key,
  };
  console.log(JSON.stringify(facts, undefined, 2));
  say(`Write one of ${MODES.join(', ')} to ${join(root, 'model-mode')}. Stop with Ctrl-C.`);
  if (!context.signal.aborted) await once(context.signal, 'abort');
}

async function run({ buildDir, upstream, passEnv }: Flags, signal: AbortSignal): Promise<void> {
  const folder = buildDir ?? process.env[CANVAS_VARIABLE];
  if (folder === undefined && !(upstream ?? isOn(process.env, 'RECIPKG_TEST_UPSTREAM'))) {
    throw new UsageError('No Canvas build was selected. Pass --build-dir FOLDER, or --upstream for the pinned build.');
  }
  const env = { ...process.env, [CANVAS_VARIABLE]: folder === undefined ? undefined : buildFrom(folder) };
  const session = await Session.open(target, [NEEDS], { env, upstream, passEnv, signal, onNotice: say });
  try {
    await session.withContext(NEEDS, serve);
  } finally {
    for (const warning of (await session.close()).warnings ?? []) say(warning);
  }
}

/** Gives the exit status: 0 after Ctrl-C or SIGTERM, 1 if the server does not start, 2 for bad usage. */
export async function main(argv: string[]): Promise<number> {
  const interrupts = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => interrupts.abort());
  try {
    await run(parseFlags(argv), interrupts.signal);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (interrupts.signal.aborted) return 0;
    say(
      error instanceof CheckFailure ? `${error.difference.actual}.\n${error.difference.log ?? ''}` : messageOf(error),
    );
    return error instanceof UsageError ? 2 : 1;
  }
}

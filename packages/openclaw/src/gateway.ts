import {
  CheckFailure,
  LOOPBACK,
  type Files,
  type Fixture,
  type HttpReply,
  type Scope,
  type Service,
} from '@recipkg-tests/core';
import { sweepAfter } from './leftovers.js';
import { environmentOf, prepareInstance, writeConfig, type Instance } from './instance.js';
import { askPath, listens } from './readiness.js';
import type { Settings } from './settings.js';

export const READY_PATH = '/readyz';

/** Upstream gives a worker thread 5 s to come up, whatever the load, and exits with these words if it is late. */
const LATE_WORKER = /state lease heartbeat did not become ready/;
const STARTS = 3;

export type Gateway = Instance & Pick<Service, 'stop' | 'kill' | 'start'>;

export function runArguments(port: number): string[] {
  return ['gateway', 'run', '--bind', 'loopback', '--port', String(port)];
}

async function despiteLoad<Value>(start: () => Promise<Value>): Promise<Value> {
  for (let count = 1; ; count += 1) {
    try {
      return await start();
    } catch (error) {
      if (count === STARTS || !(error instanceof CheckFailure) || !LATE_WORKER.test(error.difference.log ?? ''))
        throw error;
    }
  }
}

/** `variant` replaces the user's choice of configuration. */
export async function startGateway(
  scope: Scope,
  { files, ...settings }: { files?: Files; variant?: Settings['variant'] } = {},
): Promise<Gateway> {
  const sweep = await sweepAfter(scope);
  const usual = await prepareInstance(scope);
  const prepared = { ...usual, settings: { ...usual.settings, ...settings } };
  const { readyPath, startMs, stopMs } = prepared.settings;
  let configuredPort: number | undefined;
  let readiness: HttpReply | undefined;

  async function started<Value>(start: () => Promise<Value>): Promise<Value> {
    const value = await despiteLoad(start);
    readiness?.expect(200);
    return value;
  }

  const service = await started(() =>
    scope.startService({
      name: 'the gateway',
      files,
      killAtEnd: true,
      startTimeoutMs: startMs,
      stopTimeoutMs: stopMs,
      command: ({ port, workspace }) => {
        const instance = { ...prepared, port, workspace };
        sweep(workspace.home);
        if (port !== configuredPort) writeConfig(scope, instance);
        configuredPort = port;
        return { args: runArguments(port), env: environmentOf(instance) };
      },
      ready: async ({ port, workspace }) => {
        const instance = { ...prepared, port, workspace };
        if (readyPath === undefined) return listens(scope, instance);
        readiness = await askPath(scope, instance, readyPath);
        return true;
      },
      // A command cannot hold a handshake, and here any answer but "starting" will do.
      readyCommand: ({ port }) => [
        'sh',
        '-c',
        `curl -si --noproxy '*' "$0" | head -n 1 | grep -qv ' 503'`,
        `http://${LOOPBACK}:${port}${readyPath ?? READY_PATH}`,
      ],
    }),
  );
  const { port, workspace, stop, kill } = service;
  return { ...prepared, port, workspace, stop, kill, start: () => started(service.start) };
}

/** For every check that leaves the gateway running. Each uses sessions of its own. */
export const sharedGateway: Fixture<Gateway> = (scope) => startGateway(scope);

import { CheckFailure, HttpClient, type Fixture, type HttpReply, type Scope, type Service } from '@recipkg-tests/core';
import { environmentOf, prepareInstance, writeConfig, type Instance } from './instance.js';
import { noteSetUp, noteStart, noteStop } from './repro.js';

export const READY_PATH = '/readyz';
const STARTING = 503;

/** Each method takes the scope whose repro should show the step. */
export interface Gateway extends Instance {
  stop: (scope: Scope) => ReturnType<Service['stop']>;
  kill: (scope: Scope) => Promise<void>;
  start: (scope: Scope) => Promise<void>;
}

export function runArguments(port: number): string[] {
  return ['gateway', 'run', '--bind', 'loopback', '--port', String(port)];
}

export async function startGateway(owner: Scope): Promise<Gateway> {
  const prepared = await prepareInstance(owner);
  const { readyPath, startMs, stopMs } = prepared.settings;
  const probePath = readyPath ?? READY_PATH;
  let starter = owner;
  let configuredPort: number | undefined;
  let readiness: HttpReply | undefined;

  async function start<Value>(scope: Scope, launch: () => Promise<Value>): Promise<Value> {
    starter = scope;
    const started = await launch().catch((error: unknown) => {
      // Core's repro would hold the owner's steps alone.
      throw error instanceof CheckFailure ? new CheckFailure({ ...error.difference, repro: undefined }) : error;
    });
    if (readyPath !== undefined) readiness?.expect(200);
    return started;
  }

  const service = await start(owner, () =>
    owner.startService({
      name: 'the gateway',
      quiet: true,
      killAtEnd: true,
      startTimeoutMs: startMs,
      stopTimeoutMs: stopMs,
      command: ({ port, workspace }) => {
        const instance = { ...prepared, port, workspace };
        if (port !== configuredPort) {
          configuredPort = port;
          writeConfig(instance);
          noteSetUp(starter, instance);
        }
        noteStart(starter, runArguments(port), new HttpClient(owner, port).origin + probePath);
        return { args: runArguments(port), env: environmentOf(instance, workspace.home) };
      },
      // The port opens seconds before the gateway can serve.
      ready: async ({ port }) => {
        readiness = await new HttpClient(owner, port, { quiet: true, timeoutMs: startMs }).get(probePath);
        if (readiness.status === STARTING) throw new Error(`HTTP ${STARTING} from ${probePath}`);
        return true;
      },
    }),
  );

  return {
    ...prepared,
    port: service.port,
    workspace: service.workspace,
    start: (scope) => start(scope, service.start),
    stop: (scope) => {
      noteStop(scope, 'SIGTERM');
      return service.stop();
    },
    kill: async (scope) => {
      noteStop(scope, 'SIGKILL');
      await service.kill();
    },
  };
}

/** For every check that leaves the gateway running. Each uses sessions of its own. */
export const sharedGateway: Fixture<Gateway> = (scope) => startGateway(scope);

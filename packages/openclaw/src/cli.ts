import { expectExit, expectJson, freePort, z, type LaunchResult, type Scope } from '@recipkg-tests/core';
import { sweepAfter } from './leftovers.js';
import { environmentOf, prepareInstance, writeConfig, type Instance } from './instance.js';

/** An instance whose gateway is not running. */
export async function idleInstance(scope: Scope, extraConfig?: Instance['extraConfig']): Promise<Instance> {
  const sweep = await sweepAfter(scope);
  sweep(scope.workspace.home);
  const instance = {
    ...(await prepareInstance(scope)),
    workspace: scope.workspace,
    port: await freePort(),
    extraConfig,
  };
  writeConfig(scope, instance);
  return instance;
}

export function cli(
  scope: Scope,
  instance: Instance,
  args: string[],
  timeoutMs = instance.settings.cliMs,
): Promise<LaunchResult> {
  return scope.launch(args, { workspace: instance.workspace, env: environmentOf(instance), timeoutMs });
}

export function cliCall(scope: Scope, instance: Instance, method: string, ...more: string[]): Promise<LaunchResult> {
  return cli(scope, instance, [
    'gateway',
    'call',
    method,
    ...more,
    '--json',
    '--timeout',
    String(instance.settings.cliMs),
  ]);
}

export function cliTurn(
  scope: Scope,
  instance: Instance,
  sessionKey: string,
  question: string,
  ...more: string[]
): Promise<LaunchResult> {
  const { agentMs } = instance.settings;
  const timeout = String(Math.ceil(agentMs / 1000));
  const args = ['agent', '--session-key', sessionKey, '--message', question, ...more, '--json', '--timeout', timeout];
  return cli(scope, instance, args, agentMs);
}

/** What a command printed as JSON, given that it exited with `status`. */
export function printed(result: LaunchResult, status: number, command: string): unknown {
  return expectJson(expectExit(result, status, command), z.unknown(), `the output of ${command}`);
}

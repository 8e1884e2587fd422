// Two turns through the `agent` command, run once and judged by several checks.
import type { Fixture, LaunchResult, Scope } from '@recipkg-tests/core';
import { cliTurn } from './cli.js';
import { sharedGateway, type Gateway } from './gateway.js';
import { unique } from './model.js';
import { newSessionKey } from './protocol.js';

export interface CliTurn {
  gateway: Gateway;
  sessionKey: string;
  question: string;
  result: LaunchResult;
}

export async function takeTurn(scope: Scope, sessionKey: string, label: string, ...flags: string[]): Promise<CliTurn> {
  const gateway = await scope.use(sharedGateway);
  const question = unique(label);
  return { gateway, sessionKey, question, result: await cliTurn(scope, gateway, sessionKey, question, ...flags) };
}

export const firstTurn: Fixture<CliTurn> = (scope) => takeTurn(scope, newSessionKey(), 'first');

export const secondTurn: Fixture<CliTurn & { earlier: string }> = async (scope) => {
  const { sessionKey, question } = await scope.use(firstTurn);
  return { ...(await takeTurn(scope, sessionKey, 'second')), earlier: question };
};

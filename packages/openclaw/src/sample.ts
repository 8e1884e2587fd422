// The steps that the recipe records, with no flag and no WebSocket frame that it does not name. They have a gateway of
// their own, and each runs once. A check is given what a step saw, so that a wrong result fails only its own check.
import { eventually, type Fixture, type LaunchResult, type Scope } from '@recipkg-tests/core';
import { cli } from './cli.js';
import { startGateway, type Gateway } from './gateway.js';
import { unique, type Model } from './model.js';
import { newSessionKey } from './protocol.js';

/** Where each copy of a skill lies, by the word that marks it. The state folder is not the default one. */
export const SKILL_COPIES = {
  'knots-of-the-workspace': 'workspace/skills/knots',
  'knots-of-the-project': 'workspace/.agents/skills/knots',
  'weaving-of-the-project': 'workspace/.agents/skills/weaving',
  'weaving-of-the-state': 'state/skills/weaving',
  'whittling-of-the-person': '.agents/skills/whittling',
};

const SKILL_FILES = Object.entries(SKILL_COPIES).map(([mark, folder]): [string, string] => [
  `~/${folder}/SKILL.md`,
  `---\nname: ${mark.replace(/-.*/, '')}\ndescription: Teaches ${mark}.\n---\n\nFollow ${mark}.\n`,
]);

/** The recipe says that its upstream rejects the legacy configuration. */
const own: Fixture<Gateway> = (scope) =>
  startGateway(scope, { files: Object.fromEntries(SKILL_FILES), variant: 'current' });

/** Without `--timeout`, upstream gives up on a busy gateway within seconds. These methods only read, so it may ask again. */
async function call(scope: Scope, ...args: string[]): Promise<LaunchResult> {
  const gateway = await scope.use(own);
  return eventually(
    scope,
    `an answer to gateway call ${args.join(' ')}`,
    () => cli(scope, gateway, ['gateway', 'call', ...args, '--json']),
    ({ stdout, stderr }) => ![stdout, stderr].some((said) => said.includes('gateway timeout after')),
    gateway.settings.cliMs,
  );
}

export const health: Fixture<LaunchResult> = (scope) => call(scope, 'health');

export interface Turns {
  model: Model;
  sessionKey: string;
  questions: [first: string, second: string];
  results: LaunchResult[];
}

export const turns: Fixture<Turns> = async (scope) => {
  const gateway = await scope.use(own);
  const sessionKey = newSessionKey();
  const questions: Turns['questions'] = [unique('first'), unique('second')];
  const results: LaunchResult[] = [];
  for (const question of questions) {
    const args = ['agent', '--session-key', sessionKey, '--message', question, '--json'];
    results.push(await cli(scope, gateway, args, gateway.settings.agentMs));
  }
  return { model: gateway.model, sessionKey, questions, results };
};

async function readHistory(scope: Scope): Promise<LaunchResult> {
  const { sessionKey } = await scope.use(turns);
  return call(scope, 'chat.history', '--params', JSON.stringify({ sessionKey }));
}

export const history: Fixture<LaunchResult> = (scope) => readHistory(scope);

export const historyAfterRestart: Fixture<LaunchResult> = async (scope) => {
  // No other step may find the gateway stopped.
  for (const step of [health, history]) await scope.use(step);
  const gateway = await scope.use(own);
  await gateway.stop();
  await gateway.start();
  return readHistory(scope);
};

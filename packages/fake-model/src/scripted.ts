import { fileURLToPath } from 'node:url';
import { eventually, LOOPBACK, standInCommands, waitCommand, type Scope } from '@recipkg-tests/core';
import { scriptOf, type Rule } from './rules.js';
import { COUNT_PATH, startFakeModel, type FakeModel, type Script } from './server.js';

const PROGRAM = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

function countUrl({ port }: FakeModel): string {
  return `http://${LOOPBACK}:${port}${COUNT_PATH}`;
}

/**
 * A model that follows `rules`, and that a pasted repro starts too. Where the run needs what rules cannot say, give it
 * a `script`: the rules are then the nearest thing for the repro.
 */
export async function startScriptedModel(
  scope: Scope,
  rules: Rule[],
  script: Script = scriptOf(rules),
): Promise<FakeModel> {
  const model = await startFakeModel(scope, { script });
  const command = [process.execPath, PROGRAM, String(model.port), JSON.stringify(rules)];
  for (const line of standInCommands('the model', command, countUrl(model))) scope.note(line);
  return model;
}

/** Waits until a model of `startScriptedModel` has had so many requests. The repro waits too. */
export async function awaitRequests(scope: Scope, model: FakeModel, count: number): Promise<void> {
  scope.note(waitCommand(`[ "$(curl ${countUrl(model)})" -ge ${count} ]`));
  await eventually(
    scope,
    `${count} model request(s)`,
    () => model.requests.length,
    (seen) => seen >= count,
  );
}

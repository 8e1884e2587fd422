import { expectExit, toText, writeFiles, type Check, type Fixture } from '@recipkg-tests/core';
import { recorded } from '../../cases.js';
import type { Stage } from '../../flag-table.js';
import { steady } from '../../normalize.js';

/** What upstream does with some arguments, as text to compare. */
export type Ask = (args: string[]) => Promise<string>;

export const REFUSED = 'refused';

/** Asks once for each list of arguments. */
function askerOn({ files, env }: Stage): Fixture<Ask> {
  return (scope) => {
    writeFiles(scope.workspace, files);
    const answers = new Map<string, Promise<string>>();
    const ask: Ask = async (args) => {
      const result = await scope.launch(args, { env, quiet: true, repeatable: true });
      expectExit(result, result.status ?? 0, args.join(' '));
      if (result.status === 2 && result.stdout.length === 0) return REFUSED;
      return JSON.stringify(steady({ status: result.status, stdout: toText(result.stdout), stderr: '' }, { args }));
    };
    return Promise.resolve((args) => {
      const answer = answers.get(args.join(' ')) ?? ask(args);
      answers.set(args.join(' '), answer);
      return answer;
    });
  };
}

const askers = new Map<Stage, Fixture<Ask>>();

/** A recorded check whose cases are chosen by trying them on upstream. */
export function chosen(id: string, stage: Stage, choose: (ask: Ask) => Promise<string[][]>): Check {
  const asker = askers.get(stage) ?? askerOn(stage);
  askers.set(stage, asker);
  const on = (cases: string[][]): Check => recorded(id, stage.files, () => cases, stage);
  return {
    ...on([]),
    record: async (context) => (await on(await choose(await context.use(asker))).record?.(context)) ?? [],
  };
}

import { judge } from '../drivers/command/judge.js';
import { CaseLauncher, nameOf } from '../drivers/command/launcher.js';
import type { CommandOptions } from '../drivers/command/options.js';
import type { Check, CheckContext } from '../model/check.js';
import type { CommandCase, CommandInput, Expected } from '../model/command.js';

export function checkOptionsOf({ tags, needs, skipIf, program }: CommandOptions): Omit<Check, 'id' | 'run'> {
  return { tags, skipIf, needs: needs ?? (program === undefined ? undefined : [program]) };
}

/** Launches one case and tallies it. Gives whether it passed. */
export async function runCase(
  context: CheckContext,
  launcher: CaseLauncher,
  input: CommandInput,
  expected: Expected,
  name?: string,
): Promise<boolean> {
  if (context.exhausted) {
    context.fail(name ?? nameOf(input));
    return false;
  }
  const difference = judge(expected, await launcher.observe(input), launcher.options);
  if (difference) context.fail(name ?? nameOf(input), { ...difference, repro: launcher.repro(input) });
  else context.pass();
  return !difference;
}

/** A check whose cases are a table: each row is one launch, with its result beside it. */
export function commandCheck(id: string, cases: CommandCase[], options: CommandOptions = {}): Check {
  return {
    ...checkOptionsOf(options),
    id,
    cases: cases.length,
    table: cases,
    async run(context) {
      const launcher = new CaseLauncher(context, context.program(options.program), options);
      for (const row of cases) {
        const { args, stdin, files, env, cwd, outputs } = row;
        await runCase(
          context,
          launcher,
          { args, stdin, files, env, cwd, collect: outputs && Object.keys(outputs) },
          row,
          row.name,
        );
      }
    },
  };
}

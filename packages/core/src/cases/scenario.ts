import { judge } from '../drivers/command/judge.js';
import { CaseLauncher } from '../drivers/command/launcher.js';
import type { CommandOptions } from '../drivers/command/options.js';
import { commandLine, fileCommands, reproOf } from '../drivers/command/repro.js';
import type { Check, CheckContext } from '../model/check.js';
import type { CommandInput, Expected } from '../model/command.js';
import { UsageError } from '../system/errors.js';
import { showText } from '../system/text/bytes.js';
import { shellQuote } from '../system/text/shell.js';
import { writeFiles } from '../system/workspace/files.js';

/** One launch in a scenario, with its result beside it. */
export interface ScenarioStep extends Omit<CommandInput, 'args' | 'collect'>, Expected {
  name: string;
  /** A function is given the stdout of the steps that this one requires, by name. */
  args: string[] | ((stdout: Record<string, string>) => string[]);
  /** Earlier steps. Unless they all passed, this one is skipped. */
  requires?: string[];
  /** Another of the target's programs. Where that is missing, the whole scenario is skipped. */
  program?: string;
}

export type ScenarioOptions = Omit<CommandOptions, 'prepare'>;

function refuseSlips(id: string, steps: ScenarioStep[]): void {
  const earlier = new Set<string>();
  for (const { name, requires = [] } of steps) {
    const unknown = requires.find((required) => !earlier.has(required));
    if (earlier.has(name)) throw new UsageError(`The scenario ${id} has two steps named "${name}". Rename one.`);
    if (unknown !== undefined)
      throw new UsageError(`In the scenario ${id}, "${name}" requires "${unknown}", which is not an earlier step.`);
    earlier.add(name);
  }
}

async function runSteps(context: CheckContext, steps: ScenarioStep[], options: ScenarioOptions): Promise<void> {
  const workspace = context.newWorkspace();
  writeFiles(workspace, options.files ?? {});
  /** The commands that lead to the present state. */
  const history = fileCommands(options.files ?? {});
  const passed = new Map<string, string>();
  for (const step of steps) {
    const { name, requires = [], files = {}, stdin, cwd, outputs } = step;
    if (context.exhausted || !requires.every((required) => passed.has(required))) {
      context.skipCase(name);
      continue;
    }
    const stdout = Object.fromEntries(requires.map((required) => [required, passed.get(required) ?? '']));
    const args = typeof step.args === 'function' ? step.args(stdout) : step.args;
    const input = { args, stdin, cwd, env: { ...options.env, ...step.env }, collect: outputs && Object.keys(outputs) };
    const program = context.program(step.program ?? options.program);
    const launcher = new CaseLauncher(context, program, options);
    writeFiles(workspace, files);
    history.push(...fileCommands(files));
    const outcome = launcher.normalize(await launcher.run(input, workspace), input);
    const difference = judge(step, outcome, options);
    if (difference)
      context.fail(name, { ...difference, repro: reproOf(program, input, history.length > 0 ? history : [':']) });
    else {
      context.pass();
      passed.set(name, showText(outcome.stdout));
    }
    const command = `${cwd === undefined ? '' : `cd ${shellQuote(`./${cwd}`)} && `}${commandLine(program, input)}`;
    history.push(`(${command} || true) </dev/null >/dev/null 2>&1`);
  }
}

/** A check whose cases are steps in one workspace, in order: each sees the files that the earlier ones left. */
export function scenario(id: string, steps: ScenarioStep[], options: ScenarioOptions = {}): Check {
  refuseSlips(id, steps);
  const { tags, skipIf, program, needs = program === undefined ? undefined : [program] } = options;
  return {
    id,
    tags,
    skipIf,
    needs,
    alsoNeeds: steps.flatMap((step) => step.program ?? []),
    cases: steps.length,
    run: (context) => runSteps(context, steps, options),
  };
}

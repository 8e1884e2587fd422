import { commandDriver, launchOf } from '../drivers/command/driver.js';
import { COMMAND_OPTION_KEYS, EXPECTED_KEYS, refuseRowSlips } from '../drivers/command/options.js';
import type { Check } from '../model/check.js';
import type { CommandInput, CommandKinds, CommandOptions, Expected, Launch } from '../model/command.js';
import type { Driver, Player } from '../model/driver.js';
import { UsageError } from '../system/errors.js';
import { showText } from '../system/text/bytes.js';
import { refuseMisspeltKeys } from '../system/text/keys.js';
import { written } from './written.js';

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

type Plain = CommandKinds<CommandInput>;

const STEP_KEYS = [...EXPECTED_KEYS, 'name', 'requires', 'program'];

function refuseSlips(id: string, steps: ScenarioStep[]): void {
  const earlier = new Set<string>();
  for (const step of steps) {
    const { name, requires = [] } = step;
    refuseRowSlips(`In the scenario ${id}, "${name}"`, step, STEP_KEYS);
    const unknown = requires.find((required) => !earlier.has(required));
    if (earlier.has(name)) throw new UsageError(`The scenario ${id} has two steps named "${name}". Rename one.`);
    if (unknown !== undefined)
      throw new UsageError(`In the scenario ${id}, "${name}" requires "${unknown}", which is not an earlier step.`);
    earlier.add(name);
  }
}

/** A player for steps whose arguments are made from what earlier steps printed. */
function withLateArguments(player: Player<Plain>, steps: Map<Launch, ScenarioStep>): Player<Plain> {
  const printed = new Map<string, string>();
  const played = new Map<Launch, Launch>();
  return {
    begin: (script) => player.begin(script),
    repro: (launches, script) =>
      player.repro(
        launches.map((launch) => played.get(launch) ?? launch),
        script,
      ),
    async play(launch) {
      const { name = '', args, requires = [] } = steps.get(launch) ?? {};
      const stdout = Object.fromEntries(requires.map((required) => [required, printed.get(required) ?? '']));
      const whole = typeof args === 'function' ? { ...launch, args: args(stdout) } : launch;
      played.set(launch, whole);
      const outcome = await player.play(whole);
      printed.set(name, showText(outcome.stdout));
      return outcome;
    },
  };
}

/** A check whose cases are steps in one workspace, in order: each sees the files that the earlier ones left. */
export function scenario(id: string, steps: ScenarioStep[], options: ScenarioOptions = {}): Check {
  refuseMisspeltKeys(`The check ${id}`, options, COMMAND_OPTION_KEYS);
  refuseSlips(id, steps);
  const byLaunch = new Map(
    steps.map((step): [Launch, ScenarioStep] => {
      const launch = launchOf({ ...step, args: typeof step.args === 'function' ? [] : step.args });
      return [{ ...launch, program: step.program }, step];
    }),
  );
  const cases = [...byLaunch].map(([launch, step]) => {
    return { name: step.name, requires: step.requires, exchanges: [{ step: launch, expected: step }] };
  });
  const plain = commandDriver(options);
  const driver: Driver<Plain> = {
    ...plain,
    open: async (scope) => withLateArguments(await plain.open(scope), byLaunch),
  };
  return {
    ...written(id, driver, [{ source: { args: [] }, cases }], options),
    alsoNeeds: steps.flatMap((step) => step.program ?? []),
  };
}

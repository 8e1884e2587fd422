import { expectationFrom, judge } from '../../drivers/command/judge.js';
import { CaseLauncher } from '../../drivers/command/launcher.js';
import type { CommandOptions, Dialect } from '../../drivers/command/options.js';
import type { CommandInput, Expected, Outcome } from '../../model/command.js';
import type { CaseSource, Fuzzer, Sides, Verdict } from '../../model/fuzz.js';
import { canBatch, inGroups, launchTogether } from '../batch.js';
import { isAnswer, observeAll } from '../observe.js';
import { defineFuzzer } from './verdict.js';

export interface CommandFuzzerDefinition<Case> extends CaseSource<Case> {
  dialect: Dialect<Case>;
  /** The fuzzer always launches the target's first program, since that is the one with a reference. */
  options?: Omit<CommandOptions, 'program' | 'skipIf' | 'tags'>;
  /** The case as source text for a topic file. Default: a row of `commandCheck`. */
  paste?: (testCase: Case, expected: Expected) => string;
}

function flagsOf({ args }: CommandInput): string[] {
  return args.flatMap((argument) => /^--?\w[\w-]*/.exec(argument) ?? []);
}

/** One case that a candidate cannot compile spoils its whole batch, so a broken batch is tried again in quarters. */
async function observeByQuarters<Case>(
  launcher: CaseLauncher,
  dialect: Dialect<Case>,
  cases: Case[],
): Promise<(Outcome | undefined)[]> {
  const { batcher } = dialect;
  const oneByOne = { ...dialect, batcher: undefined };
  if (!batcher || cases.length <= 2) return observeAll(launcher, oneByOne, cases);
  const { whole, parts } = await launchTogether(launcher, { ...dialect, batcher }, cases);
  const rest = cases.slice(parts.length);
  if (whole.runaway) return [...parts, ...(await observeAll(launcher, oneByOne, rest))];
  const outcomes: (Outcome | undefined)[] = parts;
  for (const quarter of inGroups(rest, Math.ceil(cases.length / 4)))
    outcomes.push(...(await observeByQuarters(launcher, dialect, quarter)));
  return outcomes;
}

/** A fuzzer for a command-line program. It compares what recorded checks do, and batches if the dialect can. */
export function commandFuzzer<Case>(definition: CommandFuzzerDefinition<Case>): Fuzzer {
  const { dialect, options = {}, ...source } = definition;
  const { toInput, batcher } = dialect;
  const asRow = (testCase: Case, expected: Expected): string =>
    `${JSON.stringify({ ...toInput(testCase), collect: undefined, ...expected })},`;
  const paste = definition.paste ?? asRow;

  async function compare(testCase: Case, { context, candidate, reference }: Sides): Promise<Verdict> {
    const input = toInput(testCase);
    const answer = await new CaseLauncher(context, reference, options).observe(input);
    if (!isAnswer(answer)) return 'unanswered';
    const launcher = new CaseLauncher(context, candidate, options);
    const expected = expectationFrom(answer);
    const difference = judge(expected, await launcher.observe(input), options);
    return difference ? { ...difference, repro: launcher.repro(input), paste: paste(testCase, expected) } : 'same';
  }

  const batch = batcher && {
    size: batcher.size,
    async compare(cases: Case[], { context, candidate, reference }: Sides): Promise<Verdict[]> {
      const launcher = new CaseLauncher(context, candidate, options);
      const answers = await observeByQuarters(new CaseLauncher(context, reference, options), dialect, cases);
      // A case that the reference cannot finish may well not end for the candidate either.
      const answered = cases.filter((_, index) => isAnswer(answers[index]));
      const together = await canBatch(context, { ...dialect, batcher });
      const outcomes = await observeByQuarters(
        launcher,
        together ? dialect : { ...dialect, batcher: undefined },
        answered,
      );
      let repro: string | undefined;
      return answers.map((answer): Verdict => {
        const outcome: Outcome | undefined = isAnswer(answer) ? outcomes.shift() : undefined;
        if (!answer || !outcome) return 'unanswered';
        const difference = judge(expectationFrom(answer), outcome, options);
        return difference ? { ...difference, repro: (repro ??= launcher.repro(batcher.pack(answered))) } : 'same';
      });
    },
  };

  return defineFuzzer({
    features: (testCase) => flagsOf(toInput(testCase)),
    ...source,
    needs: options.needs,
    compare,
    batch,
  });
}

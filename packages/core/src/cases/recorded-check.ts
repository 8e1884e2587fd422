import { z } from 'zod';
import { expectationFrom } from '../drivers/command/judge.js';
import { CaseLauncher } from '../drivers/command/launcher.js';
import { commandInputSchema, type CommandOptions, type Dialect } from '../drivers/command/options.js';
import type { Check, CheckContext } from '../model/check.js';
import type { CommandInput, Expected } from '../model/command.js';
import { textSchema } from '../system/text/bytes.js';
import { BatchRun } from './batch-run.js';
import { canBatch, type Row } from './batch.js';
import { checkOptionsOf, runCase } from './command-check.js';
import { isAnswer, MAX_REFERENCE_HANGS_IN_A_ROW, observeAll } from './observe.js';

const recordedSchema: z.ZodType<Expected> = z.strictObject({
  status: z.int().optional(),
  stdout: textSchema.optional(),
  stderr: z.union([z.literal(true), textSchema]).optional(),
  outputs: z.record(z.string(), textSchema.nullable()).optional(),
});

/** Cases that are plain launches. */
export const commandDialect: Dialect<CommandInput> = { schema: commandInputSchema, toInput: (input) => input };

export interface RecordedOptions extends CommandOptions {
  /** Compare the text of stderr, and not only whether there is any. Tag such a check `wording`. */
  exactStderr?: boolean;
}

const rowSchemas = new WeakMap<object, z.ZodType>();

function rowSchema<Case>({ schema }: Dialect<Case>): z.ZodType<Row<Case>> {
  if (!rowSchemas.has(schema)) rowSchemas.set(schema, z.tuple([schema, recordedSchema]));
  return rowSchemas.get(schema) as z.ZodType<Row<Case>>;
}

async function runRecorded<Case>(
  context: CheckContext,
  dialect: Dialect<Case>,
  options: RecordedOptions,
): Promise<void> {
  const launcher = new CaseLauncher(context, context.program(options.program), options);
  const live = context.reference?.name === launcher.program.name ? context.reference : undefined;
  const reference = live && new CaseLauncher(context, live, options);
  let rows = context.recorded(rowSchema(dialect));
  if (reference) {
    const outcomes = await observeAll(
      reference,
      dialect,
      rows.map(([testCase]) => testCase),
      { persist: true },
    );
    if (outcomes.includes(undefined))
      throw new Error(
        `The reference hung on ${MAX_REFERENCE_HANGS_IN_A_ROW} cases in a row, so the rest were not compared.`,
      );
    rows = rows.flatMap(([testCase], index): Row<Case>[] => {
      const outcome = outcomes[index];
      return isAnswer(outcome) ? [[testCase, expectationFrom(outcome, options.exactStderr)]] : [];
    });
    if (rows.length === 0) throw new Error('The reference crashed or hung on every case.');
  }
  const batched = dialect.batcher && { ...dialect, batcher: dialect.batcher };
  const expectedAlone = async ([testCase, expected]: Row<Case>): Promise<Expected> => {
    const again = batched && (await reference?.observe(dialect.toInput(testCase)));
    return isAnswer(again) ? expectationFrom(again, options.exactStderr) : expected;
  };
  if (batched && (await canBatch(context, batched))) {
    await new BatchRun(context, launcher, batched, expectedAlone, reference).run(rows);
  } else {
    for (const row of rows) await runCase(context, launcher, dialect.toInput(row[0]), await expectedAlone(row));
  }
}

/**
 * A check whose expected results are recorded from upstream. `generate` runs only in `record`, and must give the same
 * cases every time.
 */
export function recordedCheck<Case>(
  id: string,
  dialect: Dialect<Case>,
  generate: () => Case[] | Promise<Case[]>,
  options: RecordedOptions = {},
): Check {
  return {
    ...checkOptionsOf(options),
    id,
    run: (context) => runRecorded(context, dialect, options),
    // One launch per case: passing on upstream then shows that batching hides nothing.
    async record(context) {
      const launcher = new CaseLauncher(context, context.program(options.program), options);
      const rows: Row<Case>[] = [];
      for (const testCase of new Map((await generate()).map((one) => [JSON.stringify(one), one])).values()) {
        const input = dialect.toInput(testCase);
        const outcome = await launcher.observe(input);
        if (outcome.problem !== undefined) throw new Error(`upstream ${outcome.problem}: ${launcher.repro(input)}`);
        rows.push([testCase, expectationFrom(outcome, options.exactStderr)]);
      }
      return rows;
    },
  };
}

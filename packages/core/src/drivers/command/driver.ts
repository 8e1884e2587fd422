import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { CommandInput, CommandKinds, CommandOptions, Dialect, Expected } from '../../model/command.js';
import type { Batching, Driver, Notation, Script } from '../../model/driver.js';
import { textSchema } from '../../system/text/bytes.js';
import { refuseMisspeltKeys } from '../../system/text/keys.js';
import { expectationFrom, judge, showExpected } from './judge.js';
import { COMMAND_OPTION_KEYS, commandInputSchema, refuseRowSlips } from './options.js';
import { CommandPlayer } from './player.js';
import { commandLine } from './repro.js';

/** A name for a launch that is the same for every candidate and on every machine. Fingerprints are made from it. */
function describeLaunch({ args, env, stdin, files, cwd, terminal }: CommandInput): string {
  const line =
    commandLine({ path: '_', args: [] }, { args, env }).replace(/(^| )_ ?/, '$1') +
    (terminal ? ' [on a terminal]' : '');
  const input = stdin === undefined ? '' : ` < ${typeof stdin === 'string' ? stdin : stdin.hex}`;
  if (!files && !cwd) return line + input;
  const digest = createHash('sha256')
    .update(JSON.stringify([files, cwd]))
    .digest('hex');
  return `${line}${input} [files ${digest.slice(0, 8)}]`;
}

/** The options among the arguments, without their values. */
export function flagsOf({ args }: CommandInput): string[] {
  return [...new Set(args.flatMap((argument) => /^--?[a-z][\w-]*/i.exec(argument) ?? []))];
}

const storedSchema: z.ZodType<Expected> = z.strictObject({
  status: z.int().optional(),
  stdout: textSchema.optional(),
  stderr: z.union([z.literal(true), textSchema]).optional(),
  outputs: z.record(z.string(), textSchema.nullable()).optional(),
});

/** A source that names the files to read in `outputs`, as a written row does, has them collected. */
export function launchOf({
  args,
  stdin,
  files,
  env,
  cwd,
  terminal,
  collect,
  outputs,
}: CommandInput & Expected): CommandInput {
  return { args, stdin, files, env, cwd, terminal, collect: collect ?? (outputs && Object.keys(outputs)) };
}

/** Cases that are plain launches. */
export const plainLaunches: Dialect<CommandInput> = { schema: commandInputSchema, toInput: launchOf };

/** Of no matchers, all hold: any output will do. */
const SUCCEEDS: Expected = { stdout: [] };

function scriptWith<Source>(
  dialect: Dialect<Source>,
  source: Source,
  expected?: Expected,
): Script<CommandKinds<Source>> {
  const last = { step: dialect.toInput(source), expected };
  const first = dialect.setUp?.(source).map((step) => ({ step, expected: SUCCEEDS, setUp: true }));
  return { source, cases: [{ name: dialect.nameOf?.(source), exchanges: first ? [...first, last] : [last] }] };
}

// A target makes a driver for each of its checks, and building a schema is slow.
const rowSchemas = new WeakMap<object, z.ZodType>();

/** A row is the source, and then what its launch must do. */
function notationOf<Source>(dialect: Dialect<Source>): Notation<CommandKinds<Source>> {
  return {
    get schema() {
      const schema =
        rowSchemas.get(dialect) ??
        z
          .tuple([dialect.schema, storedSchema])
          .transform(([source, expected]) => scriptWith(dialect, source, expected));
      rowSchemas.set(dialect, schema);
      return schema as z.ZodType<Script<CommandKinds<Source>>>;
    },
    write: ({ source, cases }) => [source, cases[0]?.exchanges.at(-1)?.expected],
  };
}

function batchingOf<Source>(
  dialect: Dialect<Source>,
  options: CommandOptions,
): Batching<CommandKinds<Source>> | undefined {
  const { batcher } = dialect;
  const { program, files, env, prepare, through, normalize } = options;
  return (
    batcher && {
      size: batcher.size,
      family: batcher,
      crossesChecks: [program, files, env, prepare, through, normalize].every((option) => option === undefined),
      endingOf: ({ status = 0 }) => String(status),
      keyOf: ({ source }) => batcher.keyOf?.(source) ?? '',
      probe: () => batcher.probe.map(([source, expected]) => scriptWith(dialect, source, expected)),
      // A batch can show only the endings that its probe has, and so no warning beside a success.
      fits: ({ status, stderr, outputs }) =>
        !outputs && batcher.probe.some(([, shown]) => shown.status === status && (!stderr || Boolean(shown.stderr))),
    }
  );
}

export interface CommandDriverOptions<Source> extends CommandOptions {
  /** The target's own form of a case. Default: a plain launch. */
  dialect?: Dialect<Source>;
  /** Compare the text of stderr, and not only whether there is any. Tag such a check `wording`. */
  exactStderr?: boolean;
}

/** The driver for a program that is launched and runs to its end. */
export function commandDriver<Source = CommandInput>(
  options: CommandDriverOptions<Source> = {},
): Driver<CommandKinds<Source>> {
  refuseMisspeltKeys('A command driver', options, [...COMMAND_OPTION_KEYS, 'dialect']);
  const { dialect = plainLaunches as unknown as Dialect<Source>, program, needs } = options;
  return {
    needs: needs ?? (program === undefined ? undefined : [program]),
    scriptOf(source) {
      if (dialect === (plainLaunches as object)) refuseRowSlips('A case', source as CommandInput, ['outputs']);
      return scriptWith(dialect, source);
    },
    open: (scope) => new CommandPlayer(scope, dialect, options),
    troubleIn: ({ problem }) => problem,
    expectationOf: (outcome) => expectationFrom(outcome, options.exactStderr),
    compare: (expected, outcome) => judge(expected, outcome, options),
    show: showExpected,
    describe: describeLaunch,
    uses: options.uses ?? flagsOf,
    isRefusal: options.isRefusal ?? (({ status = 0, stderr = '' }) => status !== 0 && stderr !== ''),
    isSilent: ({ stdout = '', outputs = {} }) => stdout === '' && Object.values(outputs).every((file) => file === null),
    followsReference: (step, reference, scope) => scope.program(step.program ?? program).name === reference.name,
    notation: notationOf(dialect),
    batching: batchingOf(dialect, options),
  };
}

import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  check,
  CheckFailure,
  commandLine,
  expectEqual,
  expectExit,
  expectThat,
  fileCommands,
  readOutput,
  shellJoin,
  shellQuote,
  writeFiles,
  type Check,
  type CheckOptions,
  type Files,
  type LaunchResult,
  type Scope,
  type Workspace,
} from '@recipkg-tests/core';

/** Variables for the candidate, with the shell lines that have the same effect in a repro. */
export interface Setting {
  env: Record<string, string>;
  steps: string[];
}

/** One case's folder and store. It keeps all that happens in it as a shell script, which is the case's repro. */
export class Bench {
  readonly workspace: Workspace;
  readonly #steps = ['export HOME="$(mktemp -d)"; cd "$(mktemp -d)" || exit'];
  /** The commands that it has launched, such as `pack`, the latest first. */
  readonly uses: string[] = [];
  readonly #env = new Map<string, string>();

  constructor(readonly scope: Scope) {
    this.workspace = scope.newWorkspace();
    this.setFolder('RECIPKG_HOME', 'store');
  }

  get repro(): string {
    return ['(', ...this.#steps, ')'].join('\n');
  }

  note(...steps: string[]): void {
    this.#steps.push(...steps);
  }

  apply({ env, steps }: Setting): void {
    for (const [name, value] of Object.entries(env)) this.#env.set(name, value);
    this.note(...steps);
  }

  setFolder(variable: string, folder: string): void {
    const env = { [variable]: this.path(folder) };
    this.apply({ env, steps: [`export ${variable}="$PWD/${folder}"`] });
  }

  unset(variable: string): void {
    this.#env.delete(variable);
    this.note(`unset ${variable}`);
  }

  write(files: Files): void {
    this.note(...fileCommands(files));
    writeFiles(this.workspace, files);
  }

  remove(...names: string[]): void {
    this.note(shellJoin(['rm', '-r', ...names]));
    for (const name of names) rmSync(this.path(name), { recursive: true, force: true });
  }

  /** As an argument, it is given to the repro as a path below that one's own folder. */
  path(name: string): string {
    return join(this.workspace.directory, name);
  }

  /** Fails when the candidate has not written it. */
  read(name: string): Buffer {
    const content = readOutput(this.workspace, name);
    expectThat(content !== undefined, `a file ${name}`, 'no such file');
    return content;
  }

  expectTexts(texts: Record<string, string>): void {
    for (const [name, text] of Object.entries(texts)) expectEqual(this.read(name).toString(), text, name);
  }

  expectAbsent(name: string): void {
    let present = true;
    try {
      lstatSync(this.path(name));
    } catch {
      present = false;
    }
    expectThat(!present, `nothing at ${name}`, 'it exists');
  }

  /** Requires exit 0. Gives stdout. */
  async succeed(...args: string[]): Promise<string> {
    return expectExit(await this.#launch(args), 0, `recipkg ${args.join(' ')}`);
  }

  /**
   * Requires exit 2, nothing on stdout and a reason on stderr, which it gives. An unknown command ends the same way,
   * so a check also shows that the command works on valid input.
   */
  async refuse(...args: string[]): Promise<string> {
    const what = `recipkg ${args.join(' ')}`;
    const result = await this.#launch(args);
    expectEqual(expectExit(result, 2, what), '', `the stdout of ${what}`);
    expectThat(result.stderr.length > 0, `a reason on the stderr of ${what}`, '');
    return result.stderr.toString();
  }

  #launch(args: string[]): Promise<LaunchResult> {
    this.uses.unshift(...args.slice(0, 1));
    const here = this.path('/');
    const shown = args.map((arg) =>
      arg.startsWith(here) ? `"$PWD"/${shellQuote(arg.slice(here.length))}` : shellQuote(arg),
    );
    this.note([commandLine(this.scope.program(), { args: [] }), ...shown, '</dev/null'].join(' '));
    return this.scope.launch(args, { workspace: this.workspace, env: Object.fromEntries(this.#env), quiet: true });
  }
}

type Steps = (bench: Bench) => Promise<void>;

async function onBench(scope: Scope, steps: Steps): Promise<void> {
  const bench = new Bench(scope);
  try {
    await steps(bench);
  } catch (error) {
    throw error instanceof CheckFailure
      ? new CheckFailure({ ...error.difference, uses: bench.uses, repro: bench.repro })
      : error;
  }
}

export function scenario(id: string, steps: Steps, options?: CheckOptions): Check {
  return check(id, (context) => onBench(context, steps), options);
}

/** The same steps for each named row, each on a bench of its own. */
export function scenarios<Row>(
  id: string,
  rows: Record<string, Row>,
  steps: (bench: Bench, row: Row) => Promise<void>,
): Check {
  return {
    id,
    cases: Object.keys(rows).length,
    async run(context) {
      for (const [name, row] of Object.entries(rows)) {
        if (context.exhausted) context.skipCase(name);
        else await context.case(name, () => onBench(context, (bench) => steps(bench, row)));
      }
    },
  };
}

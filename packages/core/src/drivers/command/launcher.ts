import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { CommandInput, Outcome } from '../../model/command.js';
import type { Text, Workspace } from '../../model/files.js';
import type { Program } from '../../model/program.js';
import type { Scope } from '../../model/scope.js';
import { CheckFailure } from '../../system/errors.js';
import { toText } from '../../system/text/bytes.js';
import { readOutput, writeFiles } from '../../system/workspace/files.js';
import type { CommandOptions } from './options.js';
import { commandLine, reproOf } from './repro.js';

function withoutPaths(output: Buffer, { root, directory, home, tmp }: Workspace): Text {
  const text = toText(output);
  if (typeof text !== 'string' || !text.includes(root)) return text;
  return text.replaceAll(directory, '<cwd>').replaceAll(home, '<home>').replaceAll(tmp, '<tmp>');
}

/** A name for a case that is the same for every candidate and on every machine. */
export function nameOf({ files, cwd, ...input }: CommandInput): string {
  const line = commandLine({ path: '_', args: [] }, { ...input, stdin: undefined }).replace(/(^| )_ ?/, '$1');
  const stdin =
    input.stdin === undefined ? '' : ` < ${typeof input.stdin === 'string' ? input.stdin : input.stdin.hex}`;
  const digest = (): string =>
    createHash('sha256')
      .update(JSON.stringify([files, cwd]))
      .digest('hex')
      .slice(0, 8);
  return line + stdin + (files || cwd ? ` [files ${digest()}]` : '');
}

/** Launches cases of one check on one program. Cases share a workspace unless they bring or leave files. */
export class CaseLauncher {
  /** Set to shorten the bound on a launch. */
  timeoutMs: number | undefined;
  #shared: Workspace | undefined;

  constructor(
    private readonly scope: Scope,
    readonly program: Program,
    readonly options: CommandOptions = {},
  ) {}

  run(input: CommandInput, given?: Workspace): Promise<Outcome> {
    return this.#launch(input, given, false);
  }

  /** Its timeout does not count against the candidate, as the cases may only be slow. */
  runBatch(input: CommandInput): Promise<Outcome> {
    return this.#launch(input, undefined, true);
  }

  async #launch(input: CommandInput, given: Workspace | undefined, mayBeSlow: boolean): Promise<Outcome> {
    const alone = input.files !== undefined || input.collect !== undefined;
    const workspace = given ?? (alone ? await this.#furnish(input) : (this.#shared ??= await this.#furnish(input)));
    const { status, problem, ...result } = await this.scope.launch(input.args, {
      program: this.program,
      workspace,
      stdin: input.stdin,
      env: { ...this.options.env, ...input.env },
      cwd: input.cwd === undefined ? undefined : join(workspace.directory, input.cwd),
      quiet: true,
      timeoutMs: this.timeoutMs,
      mayBeSlow,
      repeatable: input.collect === undefined,
    });
    const outcome: Outcome = {
      status,
      stdout: withoutPaths(
        problem?.kind === 'overflow' ? result.stdout.subarray(0, 2 ** 18) : result.stdout,
        workspace,
      ),
      stderr: withoutPaths(
        problem?.kind === 'overflow' ? result.stderr.subarray(0, 2 ** 18) : result.stderr,
        workspace,
      ),
    };
    if (problem) {
      this.#shared = undefined;
      return { ...outcome, problem: problem.text, runaway: problem.kind === 'timeout' || problem.kind === 'overflow' };
    }
    try {
      for (const name of input.collect ?? []) {
        const content = readOutput(workspace, name);
        (outcome.outputs ??= {})[name] = content ? withoutPaths(content, workspace) : null;
      }
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      return { ...outcome, problem: `left ${error.message} as ${error.difference.actual}` };
    }
    return outcome;
  }

  normalize(outcome: Outcome, input: CommandInput): Outcome {
    return outcome.problem === undefined && this.options.normalize ? this.options.normalize(outcome, input) : outcome;
  }

  async observe(input: CommandInput): Promise<Outcome> {
    return this.normalize(await this.run(input), input);
  }

  repro(input: CommandInput): string {
    const { files, env, prepare = [] } = this.options;
    const steps = prepare.map(({ program, args }) => commandLine(this.scope.program(program), { args }));
    const whole = { ...input, files: { ...files, ...input.files }, env: { ...env, ...input.env } };
    return reproOf(this.program, whole, steps);
  }

  async #furnish(input: CommandInput): Promise<Workspace> {
    const workspace = this.scope.newWorkspace();
    writeFiles(workspace, { ...this.options.files, ...input.files });
    for (const { program, args } of this.options.prepare ?? []) {
      const result = await this.scope.launch(args, { program: this.scope.program(program), workspace, quiet: true });
      if (result.problem || result.status !== 0) {
        throw new Error(
          `Set-up failed at "${program} ${args.join(' ')}": ${result.problem?.text ?? result.stderr.toString()}`,
        );
      }
    }
    return workspace;
  }
}

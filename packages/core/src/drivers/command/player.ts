import { join } from 'node:path';
import type { CommandInput, CommandKinds, CommandOptions, Dialect, Launch, Outcome } from '../../model/command.js';
import type { BatchReply, Player, Script } from '../../model/driver.js';
import type { Files, Text, Workspace } from '../../model/files.js';
import type { LaunchResult } from '../../model/launch.js';
import type { Program } from '../../model/program.js';
import type { Scope } from '../../model/scope.js';
import { CheckFailure } from '../../system/errors.js';
import { toBuffer, toText } from '../../system/text/bytes.js';
import { readOutput, writeFiles } from '../../system/workspace/files.js';
import { commandLine, reproOfLaunches } from './repro.js';

/** A wrapper script turns the signal that ended its program into one of these. */
const CRASH_STATUSES = [134, 137, 139];
const SHOWN_OF_A_FLOOD = 2 ** 18;

function withoutPaths(output: Buffer, { root, directory, home, tmp }: Workspace): Text {
  const text = toText(output);
  if (typeof text !== 'string' || !text.includes(root)) return text;
  return text.replaceAll(directory, '<cwd>').replaceAll(home, '<home>').replaceAll(tmp, '<tmp>');
}

function outcomeOf({ status, stdout, stderr, problem }: LaunchResult, workspace: Workspace): Outcome {
  const shown = (output: Buffer): Text =>
    withoutPaths(problem?.kind === 'overflow' ? output.subarray(0, SHOWN_OF_A_FLOOD) : output, workspace);
  const outcome = { status, stdout: shown(stdout), stderr: shown(stderr) };
  if (!problem) return outcome;
  const { kind, text } = problem;
  return { ...outcome, problem: text, problemKind: kind, runaway: kind === 'timeout' || kind === 'overflow' };
}

function withOutputs(outcome: Outcome, workspace: Workspace, names: string[]): Outcome {
  try {
    const outputs = names.map((name) => {
      const content = readOutput(workspace, name);
      return [name, content ? withoutPaths(content, workspace) : null] as const;
    });
    return { ...outcome, outputs: Object.fromEntries(outputs) };
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    return { ...outcome, problem: `left ${error.message} as ${error.difference.actual}`, problemKind: 'directory' };
  }
}

/** Launches the scripts of one check. They share a workspace unless they bring or leave files. */
export class CommandPlayer<Source> implements Player<CommandKinds<Source>> {
  #shared: Workspace | undefined;
  #own: Workspace | undefined;
  /** The first step's files are written with the workspace, before `prepare` runs. */
  #atFirstStep = true;

  constructor(
    private readonly scope: Scope,
    private readonly dialect: Dialect<Source>,
    private readonly options: CommandOptions,
  ) {}

  async begin({ cases }: Script<CommandKinds<Source>>): Promise<void> {
    const [first, second] = cases.flatMap(({ exchanges }) => exchanges);
    const needsItsOwn = second !== undefined || first?.step.files !== undefined || first?.step.collect !== undefined;
    this.#own = needsItsOwn ? await this.#furnish(first?.step.files) : undefined;
    this.#atFirstStep = true;
  }

  async play(step: Launch): Promise<Outcome> {
    if (this.#own && !this.#atFirstStep) writeFiles(this.#own, step.files ?? {});
    this.#atFirstStep = false;
    return this.#normalize(await this.#launch(step, 'case'), step);
  }

  async playTogether(scripts: Script<CommandKinds<Source>>[]): Promise<BatchReply<CommandKinds<Source>>> {
    const { batcher, toInput } = this.dialect;
    if (!batcher) throw new Error('This dialect has no batcher.');
    const sources = scripts.map(({ source }) => source);
    const input = batcher.pack(sources);
    this.#own = input.files && (await this.#furnish(input.files));
    const whole = await this.#launch(input, 'batch');
    const parts = batcher.unpack(toBuffer(whole.stdout));
    const clean = whole.problem === undefined && whole.status === 0 && whole.stderr === '';
    // A bad ending or a warning belongs to no case in particular, so it puts them all in doubt.
    const doubtful =
      parts.length > sources.length || (!clean && (parts.length === sources.length || whole.status === 0));
    const normalize = (part: Outcome, index: number): Outcome =>
      this.options.normalize ? this.#normalize(part, toInput(sources[index] as Source)) : part;
    let repro: string | undefined;
    return {
      replies: doubtful ? [] : parts.map(normalize),
      whole,
      overran: whole.runaway === true,
      repro: () => (repro ??= this.repro([input])),
    };
  }

  repro(steps: Launch[]): string {
    const { files, env, prepare = [] } = this.options;
    const launches = steps.map((step) => ({ ...step, program: this.#programOf(step), env: { ...env, ...step.env } }));
    const preparations = prepare.map(({ program, args }) => commandLine(this.scope.program(program), { args }));
    return reproOfLaunches(launches, files, preparations);
  }

  #programOf(step: Launch): Program {
    return this.scope.program(step.program ?? this.options.program);
  }

  #normalize(outcome: Outcome, input: CommandInput): Outcome {
    return outcome.problem === undefined && this.options.normalize ? this.options.normalize(outcome, input) : outcome;
  }

  async #launch(step: Launch, paced: 'case' | 'batch'): Promise<Outcome> {
    const workspace = this.#own ?? (this.#shared ??= await this.#furnish());
    const program = this.#programOf(step);
    const result = await this.scope.launch(step.args, {
      program,
      workspace,
      stdin: step.stdin,
      env: { ...this.options.env, ...step.env },
      cwd: step.cwd === undefined ? undefined : join(workspace.directory, step.cwd),
      quiet: true,
      paced,
      repeatable: step.collect === undefined,
    });
    const outcome = outcomeOf(result, workspace);
    if (result.problem) this.#shared = undefined;
    else if (program.role === 'reference' && CRASH_STATUSES.includes(outcome.status ?? 0))
      return { ...outcome, problem: `ended with status ${String(outcome.status)}, as after a crash` };
    return step.collect && !result.problem ? withOutputs(outcome, workspace, step.collect) : outcome;
  }

  async #furnish(files?: Files): Promise<Workspace> {
    const workspace = this.scope.newWorkspace();
    writeFiles(workspace, { ...this.options.files, ...files });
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

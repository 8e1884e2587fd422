import { join } from 'node:path';
import type { CommandInput, CommandKinds, CommandOptions, Dialect, Launch, Outcome } from '../../model/command.js';
import type { BatchReply, Player, Script } from '../../model/driver.js';
import type { Files, Workspace } from '../../model/files.js';
import type { Program } from '../../model/program.js';
import type { Scope } from '../../model/scope.js';
import { toBuffer, toText } from '../../system/text/bytes.js';
import { readOutput, writeFiles } from '../../system/workspace/files.js';
import { outcomeOf, withOutputs } from './outcome.js';
import { commandLine, reproOfLaunches } from './repro.js';
import { onTerminal } from './terminal.js';

/** A wrapper script reports so that its program timed out, could not be started, or was ended by a signal. */
function looksLikeACrash(status: number | null): boolean {
  return status !== null && status >= 124 && status <= 128 + 31;
}

/** Launches the scripts of one check. They share a workspace unless they bring or leave files. */
export class CommandPlayer<Source> implements Player<CommandKinds<Source>> {
  #shared: Workspace | undefined;
  #own: Workspace | undefined;
  /** The first step's files are written with the workspace, before `prepare` runs. */
  #atFirstStep = true;
  /** A launch whose traces matter must not be made twice. */
  #hasLaterSteps = false;
  /** The files that were written for this script, and those that its last step was seen to change. */
  #given: Files = {};
  #changed: string[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly dialect: Dialect<Source>,
    private readonly options: CommandOptions,
  ) {}

  async begin({ cases }: Script<CommandKinds<Source>>): Promise<void> {
    const [first, second] = cases.flatMap(({ exchanges }) => exchanges);
    const { files, collect, collectChanges, stdoutFile } = first?.step ?? {};
    const needsItsOwn = [second, files, collect, collectChanges, stdoutFile].some((part) => part !== undefined);
    this.#own = needsItsOwn ? await this.#furnish(files) : undefined;
    this.#atFirstStep = true;
    this.#hasLaterSteps = second !== undefined;
    this.#given = this.options.files ?? {};
  }

  async play(step: Launch): Promise<Outcome> {
    if (this.#own && !this.#atFirstStep) writeFiles(this.#own, step.files ?? {});
    this.#atFirstStep = false;
    if (step.files) this.#given = { ...this.#given, ...step.files };
    const outcome = await this.#launch(step, 'case');
    this.#changed = step.collectChanges ? Object.keys(outcome.outputs ?? {}) : [];
    return this.#normalize(outcome, step);
  }

  async playTogether(
    scripts: Script<CommandKinds<Source>>[],
    timeoutMs?: number,
  ): Promise<BatchReply<CommandKinds<Source>>> {
    const { batcher, toInput } = this.dialect;
    if (!batcher) throw new Error('This dialect has no batcher.');
    const sources = scripts.map(({ source }) => source);
    const input = batcher.pack(sources);
    this.#own = input.files && (await this.#furnish(input.files));
    const whole = await this.#launch(input, 'batch', timeoutMs);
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
    const { files, env, prepare = [], view } = this.options;
    const launches = steps.map((step) => ({
      ...step,
      ...this.#commandOf(step),
      env: { ...env, ...step.env },
      collect: step.collectChanges ? [...(step.collect ?? []), ...this.#changed] : step.collect,
    }));
    const preparations = prepare.map(({ program, args }) => commandLine(this.scope.program(program), { args }));
    return reproOfLaunches(launches, { files, prepare: preparations, view });
  }

  #commandOf({ program: name = this.options.program, args, stdin, terminal }: Launch): {
    program: Program;
    args: string[];
  } {
    const program = this.scope.program(name);
    const command = this.options.through?.(program, args, this.scope) ?? { program, args };
    return terminal ? onTerminal(command, this.scope.program('script'), stdin !== undefined) : command;
  }

  #normalize(outcome: Outcome, input: CommandInput): Outcome {
    return outcome.problem === undefined && this.options.normalize ? this.options.normalize(outcome, input) : outcome;
  }

  async #launch(step: Launch, paced: 'case' | 'batch', timeoutMs?: number): Promise<Outcome> {
    const workspace = this.#own ?? (this.#shared ??= await this.#furnish());
    const { program, args } = this.#commandOf(step);
    const result = await this.scope.launch(args, {
      program,
      workspace,
      stdin: step.stdinFile === undefined ? step.stdin : readOutput(workspace, step.stdinFile),
      env: { ...this.options.env, ...step.env },
      cwd: step.cwd === undefined ? undefined : join(workspace.directory, step.cwd),
      quiet: true,
      paced,
      timeoutMs,
      repeatable: step.collect === undefined && !step.collectChanges && !this.#hasLaterSteps,
    });
    if (step.stdoutFile !== undefined && !result.problem)
      writeFiles(workspace, { [step.stdoutFile]: toText(result.stdout) });
    const outcome = { ...outcomeOf(result, workspace), ...(step.stdoutFile !== undefined && { stdout: '' }) };
    if (result.problem) this.#shared = undefined;
    else if (program.role === 'reference' && looksLikeACrash(outcome.status))
      return { ...outcome, problem: `ended with status ${String(outcome.status)}, as after a crash` };
    const collects = step.collect !== undefined || step.collectChanges === true;
    return collects && !result.problem ? withOutputs(outcome, workspace, step, this.#given) : outcome;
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

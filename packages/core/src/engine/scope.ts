import { commandLine } from '../drivers/command/repro.js';
import type { Workspace } from '../model/files.js';
import type { Invocation, LaunchOptions, LaunchResult } from '../model/launch.js';
import type { Program } from '../model/program.js';
import type { Fixture, Scope } from '../model/scope.js';
import type { Service, ServiceOptions } from '../model/service.js';
import { messageOf } from '../system/errors.js';
import { launch, launchLightly } from '../system/process/launch.js';
import { withoutRoot } from '../system/process/unprivileged.js';
import { toBuffer } from '../system/text/bytes.js';
import { damageTo } from '../system/workspace/files.js';
import type { RunRoot } from '../system/workspace/run-root.js';
import { cleanEnvironment } from './environment.js';
import type { RunState } from './run-state.js';
import { ManagedService } from './service.js';

const MAX_NOTES = 400;

/** Owns what one check or fixture starts and creates. */
export class RunScope implements Scope {
  readonly notes: string[] = [];
  protected runaways = 0;
  readonly #workspaces = new Map<Workspace, RunRoot>();
  readonly #cleanUps: (() => unknown)[] = [];
  readonly #services: ManagedService[] = [];
  readonly #used = new Set<RunScope>();
  #workspace: Workspace | undefined;
  #kept = false;

  constructor(readonly state: RunState) {}

  get workspace(): Workspace {
    return (this.#workspace ??= this.newWorkspace());
  }

  get timeoutMs(): number {
    return this.state.settings.timeoutMs;
  }

  get signal(): AbortSignal {
    return this.state.signal;
  }

  get reference(): Program | undefined {
    return this.state.settings.selection.reference;
  }

  /** This scope after the fixtures that it used. */
  get lineage(): RunScope[] {
    return [...new Set([...[...this.#used].flatMap((scope) => scope.lineage), this])];
  }

  get services(): ManagedService[] {
    return this.lineage.flatMap((scope) => scope.#services);
  }

  /** How the servers that this scope itself started have crashed. */
  get crashes(): string[] {
    return this.#services.flatMap((service) => service.crashed ?? []);
  }

  get lostService(): boolean {
    return this.services.some((service) => service.died !== undefined);
  }

  program = (name?: string): Program => {
    const { target, selection } = this.state.settings;
    const wanted = name ?? Object.keys(target.programs)[0] ?? '';
    const program = selection.programs.get(wanted);
    if (!program) throw new Error(`The program "${wanted}" is not selected. Name it in the check's "needs".`);
    return program;
  };

  variable = (name: string): string | undefined => this.state.settings.env[name];

  newWorkspace = ({ short = false } = {}): Workspace => {
    const root = short ? this.state.shortRoot : this.state.root;
    const workspace = root.newWorkspace();
    this.#workspaces.set(workspace, root);
    return workspace;
  };

  invocation(args: string[], options: LaunchOptions & { background?: boolean }): Invocation {
    const { program = this.program(), workspace = this.workspace } = options;
    if (program.role === 'candidate') this.state.launches += 1;
    const invocation = {
      path: program.path,
      args: [...program.args, ...args],
      cwd: options.cwd ?? workspace.directory,
      env: { ...cleanEnvironment(program, workspace, this.state.settings.inherited), ...options.env },
    };
    if (!options.quiet) {
      const line = commandLine(program, { args, env: options.env, stdin: options.stdin });
      this.note(options.background ? `${line} &` : line);
    }
    return options.unprivileged ? withoutRoot(invocation, workspace, this.state.root) : invocation;
  }

  launch = async (args: string[], options: LaunchOptions = {}): Promise<LaunchResult> => {
    const result = await (options.repeatable ? launchLightly : launch)(this.invocation(args, options), {
      stdin: options.stdin === undefined ? undefined : toBuffer(options.stdin),
      timeoutMs: options.timeoutMs ?? this.timeoutMs,
      signal: this.signal,
    });
    const workspace = options.workspace ?? this.workspace;
    const damage = damageTo(workspace);
    if (damage !== undefined) {
      result.problem ??= { kind: 'directory', text: damage };
      if (workspace === this.#workspace) this.#workspace = undefined;
    }
    const kind = result.problem?.kind;
    const counts = (options.program ?? this.program()).role === 'candidate' && !options.mayBeSlow;
    if (counts && (kind === 'timeout' || kind === 'overflow' || kind === 'straggler')) this.runaway();
    return result;
  };

  startService = async (options: ServiceOptions): Promise<Service> => {
    const service = new ManagedService(this, options);
    this.#services.push(service);
    this.defer(() => service.dispose());
    await service.start();
    return service;
  };

  use = <Value>(fixture: Fixture<Value>): Promise<Value> => {
    const { scope, value } = this.state.fixtures.get(fixture);
    this.#used.add(scope);
    return value;
  };

  defer = (cleanUp: () => unknown): void => {
    this.#cleanUps.push(cleanUp);
  };

  note = (line: string): void => {
    // Polling repeats a request; once is enough to show it.
    if (this.notes.length < MAX_NOTES && this.notes.at(-1) !== line) this.notes.push(line);
  };

  secret = (value: string): string => {
    if (value.length >= 4) this.state.masker.add(value);
    return value;
  };

  runaway = (): void => {
    this.runaways += 1;
    this.state.runaway();
  };

  /** Spares this scope's workspaces, and gives their paths. */
  keep(): string[] {
    this.#kept = true;
    for (const [workspace, root] of this.#workspaces) root.keep(workspace);
    return [...this.#workspaces.keys()].map(({ root }) => root);
  }

  /** Runs the clean-ups, last first. Gives what went wrong. */
  async unwind(): Promise<string[]> {
    const problems: string[] = [];
    for (let cleanUp = this.#cleanUps.pop(); cleanUp; cleanUp = this.#cleanUps.pop()) {
      try {
        await cleanUp();
      } catch (error) {
        problems.push(`clean-up failed: ${messageOf(error)}`);
      }
    }
    return problems;
  }

  /** Unwinds, then deletes the files, but only if every server is confirmed gone. Safe to call twice. */
  async close(): Promise<string[]> {
    const problems = await this.unwind();
    if (this.#services.some((service) => !service.gone)) {
      problems.push(`a server could not be confirmed gone, so its files stay in ${this.keep().join(', ')}`);
    }
    for (const [workspace, root] of this.#kept ? [] : this.#workspaces) root.release(workspace);
    return problems;
  }
}

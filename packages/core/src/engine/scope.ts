import { isDistinctive } from '../drivers/http/issued.js';
import type { Workspace } from '../model/files.js';
import type { Invocation, LaunchOptions, LaunchResult } from '../model/launch.js';
import type { Note } from '../model/note.js';
import type { Program } from '../model/program.js';
import type { Branch, Fixture, Scope, Side } from '../model/scope.js';
import type { Service, ServiceOptions } from '../model/service.js';
import { messageOf, Skipped } from '../system/errors.js';
import { lacksArguments } from '../system/process/as-written.js';
import { launch, launchLightly } from '../system/process/launch.js';
import { withoutRoot } from '../system/process/unprivileged.js';
import { toBuffer } from '../system/text/bytes.js';
import { countCommand } from '../system/trail.js';
import { damageTo } from '../system/workspace/files.js';
import type { RunRoot } from '../system/workspace/run-root.js';
import { cleanEnvironment } from './environment.js';
import type { LearnedPace } from './pace.js';
import { launchCommand } from './repro-commands.js';
import { reproScript } from './repro-script.js';
import type { RunState } from './run-state.js';
import { ManagedService, type ServiceHost } from './service.js';

const MAX_NOTES = 400;
const SHORTENED = ', a bound that was shortened after an earlier hang. --timeout sets a fixed one';

/** Owns what one check, fixture or branch starts and creates. */
export class RunScope implements Scope, ServiceHost {
  readonly notes: Note[] = [];
  /** In whole timeouts. */
  protected runaways = 0;
  readonly #workspaces = new Map<Workspace, RunRoot>();
  readonly #cleanUps: (() => unknown)[] = [];
  readonly #services: ManagedService[] = [];
  readonly #used = new Set<RunScope>();
  /** Each with whether it is still open. */
  readonly #branches = new Map<RunScope, boolean>();
  #workspace: Workspace | undefined;
  #kept = false;

  constructor(
    readonly state: RunState<RunScope>,
    readonly side: Side = 'candidate',
    private readonly parent?: RunScope,
    readonly isShared = false,
  ) {}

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

  get surface(): ReadonlySet<string> {
    return this.state.surface;
  }

  get pace(): LearnedPace {
    return this.state.paces[this.side];
  }

  /** This scope after the fixtures that it used. */
  get lineage(): RunScope[] {
    return [...new Set([...[...this.#used].flatMap((scope) => scope.lineage), this])];
  }

  /** The servers that it works with now: its own, its fixtures' and its open branches'. */
  get services(): ManagedService[] {
    const open = [...this.#branches].filter(([branch, isOpen]) => isOpen && branch.side === this.side);
    const ofBranches = open.flatMap(([branch]) => branch.services);
    return [...new Set([...this.lineage.flatMap((scope) => scope.#services), ...ofBranches])];
  }

  get unreportedCrashes(): string[] {
    return this.#ownServices.flatMap((service) => (service.crashIsReported ? [] : (service.crashed ?? [])));
  }

  /** The servers that have crashed, among its own and the shared ones that it or a branch has used. */
  get crashedServices(): ManagedService[] {
    const ofBranches = [...this.#branches.keys()].flatMap((branch) => branch.crashedServices);
    const met = this.lineage.flatMap((scope) => scope.#ownServices);
    return [...met.filter((service) => service.crashed !== undefined), ...ofBranches];
  }

  get #ownServices(): ManagedService[] {
    return [...this.#services, ...[...this.#branches.keys()].flatMap((branch) => branch.#ownServices)];
  }

  get lostService(): boolean {
    return this.services.some((service) => service.died !== undefined);
  }

  program = (name?: string): Program => {
    const { target, selection } = this.state.settings;
    const wanted = name ?? Object.keys(target.programs)[0] ?? '';
    if (this.side === 'reference' && selection.reference?.name === wanted) return selection.reference;
    const program = selection.programs.get(wanted);
    if (!program) throw new Error(`The program "${wanted}" is not selected. Name it in the check's "needs".`);
    return program;
  };

  variable = (name: string): string | undefined => this.state.settings.env[name];

  branch = (side = this.side): Branch => {
    if (side === 'reference' && !this.reference) throw new Error('No reference is selected.');
    const branch = new RunScope(this.state, side, this);
    const close = async (): Promise<void> => {
      this.#branches.set(branch, false);
      const problems = await branch.unwind();
      if (problems.length > 0) throw new Error(problems.join('\n'));
    };
    this.#branches.set(branch, true);
    this.defer(close);
    return Object.assign(branch, { close });
  };

  newWorkspace = ({ short = false } = {}): Workspace => {
    const root = short ? this.state.shortRoot : this.state.root;
    const workspace = root.newWorkspace();
    this.#workspaces.set(workspace, root);
    return workspace;
  };

  invocation(args: string[], options: LaunchOptions): Invocation {
    const { program = this.program(), workspace = this.workspace } = options;
    if (program.url !== undefined)
      throw new Skipped('it starts the program, and --connect has only a running server. Use --candidate to run it');
    if (program.asWritten) throw new Skipped(lacksArguments('to launch the program with arguments of its own'));
    if (program.role === 'candidate') this.state.launches += 1;
    const invocation = {
      path: program.path,
      args: [...program.args, ...args],
      cwd: options.cwd ?? workspace.directory,
      env: { ...cleanEnvironment(program, workspace, this.state.settings.inherited), ...options.env },
    };
    return options.unprivileged ? withoutRoot(invocation, workspace, this.state.root) : invocation;
  }

  launch = async (args: string[], options: LaunchOptions = {}): Promise<LaunchResult> => {
    const { program = this.program(), workspace = this.workspace, paced } = options;
    const usual = paced === undefined ? this.timeoutMs : paced === 'case' ? this.pace.boundMs : this.pace.batchBoundMs;
    let { timeoutMs = usual } = options;
    // Another case's hang may be confirmed while this one runs.
    const mayShrink = paced === 'case' && options.timeoutMs === undefined && !this.pace.hasHung;
    const boundNow = (): number => (mayShrink ? (timeoutMs = this.pace.boundMs) : timeoutMs);
    if (!options.quiet) this.note(launchCommand(program, args, options, workspace, this.state.settings.inherited));
    const started = performance.now();
    const result = await (options.repeatable ? launchLightly : launch)(this.invocation(args, options), {
      stdin: options.stdin === undefined ? undefined : toBuffer(options.stdin),
      timeoutMs,
      boundNow,
      signal: this.signal,
    });
    const saved = options.savesAs === undefined ? '' : result.stdout.toString().trim();
    if (options.savesAs !== undefined && isDistinctive(saved)) this.state.remakes.set(saved, { name: options.savesAs });
    const damage = damageTo(workspace);
    if (damage !== undefined) {
      result.problem ??= { kind: 'directory', text: damage };
      if (workspace === this.#workspace) this.#workspace = undefined;
    }
    const kind = result.problem?.kind;
    if (paced && kind === undefined) this.pace.answered(performance.now() - started, paced);
    if (paced === 'case' && kind === 'timeout') this.pace.hung();
    if (result.problem?.kind === 'timeout' && paced && timeoutMs < this.timeoutMs) result.problem.text += SHORTENED;
    const counts = program.role === 'candidate' && !options.mayBeSlow && paced !== 'batch';
    if (counts && kind === 'timeout') this.runaway(paced && timeoutMs);
    if (counts && (kind === 'overflow' || kind === 'straggler')) this.runaway();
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
    const shared = (): RunScope => new RunScope(this.state, this.side, undefined, true);
    const { scope, value } = this.state.fixtures.get(fixture, this.side, shared);
    this.#used.add(scope);
    return value;
  };

  defer = (cleanUp: () => unknown): void => {
    this.#cleanUps.push(cleanUp);
  };

  note = (line: Note): void => {
    countCommand();
    // Polling repeats a command; once is enough to show it.
    if (this.notes.length < MAX_NOTES && this.notes.at(-1) !== line) this.notes.push(line);
  };

  repro = (lines: Note[] = []): string =>
    reproScript([...this.lineage.flatMap(({ notes }) => notes), ...lines], {
      roots: this.state.roots.map(({ path }) => path),
      remakes: this.state.remakes,
    });

  secret = (value: string, madeBy?: string, name = 'secret'): string => {
    if (value.length >= 4) this.state.masker.add(value);
    if (madeBy !== undefined) this.state.remakes.set(value, { name, command: madeBy });
    return value;
  };

  runaway = (waitedMs = this.timeoutMs): void => {
    if (this.side === 'reference') return;
    if (this.parent) return this.parent.runaway(waitedMs);
    this.runaways += waitedMs / this.timeoutMs;
    this.state.runaway(waitedMs / this.timeoutMs);
  };

  waitedInVain = (): void => {
    if (this.side === 'reference') return;
    if (this.parent) return this.parent.waitedInVain();
    this.runaways += 1;
  };

  /** Spares the workspaces of this scope and its branches, and gives their paths: its own first, and then its servers'. */
  keep(): string[] {
    this.#kept = true;
    for (const [workspace, root] of this.#workspaces) root.keep(workspace);
    const branches = [...this.#branches.keys()].filter(({ side }) => side === this.side);
    const ownFirst = new Set([this.#workspace ?? [], ...this.#workspaces.keys()].flat());
    return [...[...ownFirst].map(({ root }) => root), ...branches.flatMap((branch) => branch.keep())];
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
  async end(): Promise<string[]> {
    const problems = await this.unwind();
    for (const branch of this.#branches.keys()) problems.push(...(await branch.end()));
    if (this.#services.some((service) => !service.gone)) {
      problems.push(`a server could not be confirmed gone, so its files stay in ${this.keep().join(', ')}`);
    }
    for (const [workspace, root] of this.#kept ? [] : this.#workspaces) root.release(workspace);
    return problems;
  }
}

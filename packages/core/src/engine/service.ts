import { setTimeout as pause } from 'node:timers/promises';
import { placeFiles } from '../drivers/command/place-files.js';
import type { Workspace } from '../model/files.js';
import type { Invocation, LaunchOptions } from '../model/launch.js';
import type { Scope, Side } from '../model/scope.js';
import type { Ending, Service, ServiceOptions } from '../model/service.js';
import { CheckFailure, messageOf, Skipped, Stopped } from '../system/errors.js';
import { filledIn, lacksArguments } from '../system/process/as-written.js';
import { freePort, LOOPBACK } from '../system/services/ports.js';
import { describeEnding, isFault, ServerProcess } from '../system/services/server-process.js';
import { reach, waiting } from '../system/trail.js';
import { placedCommand, startCommands, stopCommand } from './repro-commands.js';
import type { RunState } from './run-state.js';

const PORT_CLASH = /address (is )?already in use|EADDRINUSE|AddrInUse|port \d+ is already in use/i;
const CLASH_RETRIES = 3;
const LOG_LINES = 15;

/** What a server needs of the scope that starts it. */
export interface ServiceHost extends Scope {
  readonly side: Side;
  /** It is a fixture's, so no check asks its servers to end. */
  readonly isShared: boolean;
  readonly state: Pick<RunState, 'starts' | 'root' | 'settings'>;
  invocation: (args: string[], options: LaunchOptions) => Invocation;
}

export class ManagedService implements Service {
  readonly workspace: Workspace;
  ports: number[] = [];
  /** False while any of its processes may still be running. */
  gone = true;
  /** A failing case tells of its crash. */
  crashIsReported = false;
  #process: ServerProcess | undefined;
  #serving = false;
  #hasServed = false;
  /** When its present process became ready. */
  #readyAt: number | undefined;
  #crashed: string | undefined;

  constructor(
    private readonly scope: ServiceHost,
    private readonly options: ServiceOptions,
  ) {
    this.workspace = options.workspace ?? scope.newWorkspace();
    if (options.files) placeFiles(scope, options.files, this.workspace);
  }

  get port(): number {
    return this.ports[0] ?? 0;
  }

  get isShared(): boolean {
    return this.scope.isShared;
  }

  get log(): string {
    return this.#process?.log ?? '';
  }

  /** Set when it ended without being asked to. */
  get died(): string | undefined {
    const ending = this.#serving ? this.#process?.ending : undefined;
    return ending && `${this.options.name} ${describeEnding(ending)} while it should have been serving`;
  }

  /** Set once it has ended by itself, even if it was started again since. A check may have told its own to exit with 0. */
  get crashed(): string | undefined {
    if (this.#isCandidate && (this.scope.isShared || this.#process?.ending?.status !== 0)) this.#crashed ??= this.died;
    return this.#crashed;
  }

  /** What it logged from `since` on, without its start-up banner. A start that failed shows all. */
  logTail(since = 0): string {
    const from = this.#readyAt === undefined ? 0 : Math.max(this.#readyAt, this.died ? 0 : since);
    const tail = (this.#process?.logSince(from) ?? '').trimEnd().split('\n').slice(-LOG_LINES).join('\n').slice(-3000);
    return tail && `${this.options.name}:\n${tail}`;
  }

  start = (): Promise<void> => {
    const step = reach(`starting ${this.options.name}${this.#hasServed ? ' again' : ''}`);
    return waiting(() => this.#start(step));
  };

  async #start(step: string): Promise<void> {
    const { starts } = this.scope.state;
    const key = `${this.scope.side} ${this.options.name}`;
    const earlier = starts.get(key);
    if (earlier instanceof Error) throw earlier;
    if (!this.gone) throw new Error(`${this.options.name} is still running. Stop it before starting it again.`);
    const length = this.#countPorts();
    for (let attempt = 0; ; attempt += 1) {
      if (!this.#hasServed) this.ports = await Promise.all(Array.from({ length }, freePort));
      const server = await this.#spawn();
      const setback = await this.#awaitReady(server);
      if (setback === undefined) break;
      const timedOut = !server.ending;
      await this.kill();
      if (!this.#hasServed && attempt < CLASH_RETRIES && PORT_CLASH.test(server.log)) continue;
      const error = this.#startError(step, setback);
      if (timedOut && !starts.has(key)) starts.set(key, error);
      throw error;
    }
    starts.set(key, true);
    this.#readyAt = performance.now();
    this.#serving = this.#hasServed = true;
  }

  stop = (): Promise<Ending> => this.#end(this.options.stopSignal ?? 'SIGTERM');

  kill = (): Promise<Ending> => this.#end('SIGKILL');

  restart = async (): Promise<void> => {
    await this.stop();
    await this.start();
  };

  async dispose(): Promise<void> {
    await (this.options.killAtEnd ? this.kill() : this.stop());
  }

  /** A command that is started as written takes one port, and nothing else of ours. */
  #countPorts(): number {
    const { program = this.scope.program(), ports = 1, needsArgs = [] } = this.options;
    if (!program.asWritten) return ports;
    const flags = needsArgs.filter((argument) => argument.startsWith('--'));
    const needed = [...new Set(flags.length > 0 ? flags : needsArgs)].join(' ');
    if (needsArgs.length > 0) throw new Skipped(lacksArguments(`our own start-up flags (${needed})`));
    if (ports > 1) throw new Skipped(lacksArguments(`${ports} ports`));
    return 1;
  }

  async #spawn(): Promise<ServerProcess> {
    if (this.scope.signal.aborted) throw new Stopped();
    const { program: selected = this.scope.program(), unprivileged, quiet, command, name } = this.options;
    const { args: ours, env } = await command(this);
    const [program, args] = selected.asWritten ? [filledIn(selected, this), []] : [selected, ours];
    const server = (this.#process = new ServerProcess());
    this.#readyAt = undefined;
    this.gone = false;
    const launch = { program, unprivileged, env, workspace: this.workspace };
    if (!quiet) {
      const lines = startCommands(
        name,
        placedCommand(program, { ...launch, args }, this.scope.state.settings.inherited),
        this.#readyCommand(),
      );
      for (const line of lines) this.scope.note(line);
    }
    await server.start(this.scope.invocation(args, launch));
    if (server.pid !== undefined) this.scope.state.root.noteService(server.pid);
    return server;
  }

  #readyCommand(): string[] {
    const connects =
      this.ports.length === 0 ? ['true'] : ['curl', '--noproxy', '*', `http://${LOOPBACK}:${this.port}/`];
    return this.options.readyCommand?.(this) ?? connects;
  }

  /** Gives what happened instead, when the server did not become ready. */
  async #awaitReady(server: ServerProcess): Promise<string | undefined> {
    const timeoutMs = this.options.startTimeoutMs ?? 3 * this.scope.timeoutMs;
    const deadline = performance.now() + timeoutMs;
    const probe = { pending: false, ready: false, lastError: '' };
    for (let interval = 5; ; interval = Math.min(interval * 1.5, 200)) {
      // The probe is not awaited: it may hang, and the server may exit meanwhile.
      if (!probe.pending) {
        probe.pending = true;
        void this.options
          .ready(this)
          .then(
            (ready) => (probe.ready ||= ready),
            (error: unknown) =>
              (probe.lastError = error instanceof CheckFailure ? error.difference.actual : messageOf(error)),
          )
          .finally(() => (probe.pending = false));
      }
      await pause(interval);
      if (this.scope.signal.aborted) throw new Stopped();
      if (server.ending) return `${describeEnding(server.ending)} before it was ready`;
      if (probe.ready) return undefined;
      if (performance.now() > deadline) {
        return `was not ready within ${timeoutMs / 1000} s${probe.lastError && ` (last attempt: ${probe.lastError})`}`;
      }
    }
  }

  #startError(step: string, setback: string): Error {
    const { name, program = this.scope.program() } = this.options;
    if (program.role !== 'candidate') return new Error(`${name} ${setback}.\n${this.logTail()}`);
    return new CheckFailure({
      step,
      shape: 'does not start',
      expected: `${name} starts and answers`,
      actual: `${name} ${setback}`,
      repro: this.scope.repro(),
      log: this.logTail(),
    });
  }

  /** A crash just after the last reply shows only now, in how the process ended. */
  #faultAtEnd({ ending, log }: ServerProcess): string | undefined {
    if (!this.#isCandidate || !this.#hasServed || !ending || !isFault(ending, log)) return undefined;
    return `${this.options.name} ${describeEnding(ending)}`;
  }

  get #isCandidate(): boolean {
    return (this.options.program ?? this.scope.program()).role === 'candidate';
  }

  async #end(signal: NodeJS.Signals): Promise<Ending> {
    const server = this.#process;
    if (server && !this.gone) {
      if (this.#serving && !this.options.quiet) this.scope.note(stopCommand(this.options.name, signal));
      this.#crashed = this.crashed;
      this.#serving = false;
      const { hidesChildren = false, stopTimeoutMs = this.scope.timeoutMs } = this.options;
      const ended = await server.end(signal, stopTimeoutMs, hidesChildren ? undefined : this.scope.signal);
      this.#crashed ??= this.#faultAtEnd(server);
      const groupGone = ended && !(hidesChildren && server.outputWasHeld);
      // A workspace that was handed in may be the HOME of other servers too.
      this.gone =
        groupGone && (this.options.workspace !== undefined || (await this.scope.state.root.sweep(this.workspace.root)));
    }
    return server?.ending ?? { status: null, signal: null };
  }
}

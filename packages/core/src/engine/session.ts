import { availableParallelism } from 'node:os';
import { surfaceOf } from '../cases/surface.js';
import type { Check, CheckContext } from '../model/check.js';
import type { Surface, Target } from '../model/target.js';
import type { KnownList } from '../report/known/list.js';
import { recipeHeader } from '../report/recipe.js';
import { sameProgram } from '../report/same-program.js';
import type { CheckReport, TargetReport } from '../report/schema.js';
import { passesSome } from '../report/signs-of-life.js';
import { isBad, isCutShort } from '../report/summary.js';
import { messageOf, UsageError } from '../system/errors.js';
import { LIMITS } from '../system/limits.js';
import { surroundings } from '../system/surroundings.js';
import { CheckRun } from './check-run.js';
import { inheritedEnvironment } from './environment.js';
import { Pools } from './pools.js';
import { repeated } from './repeat.js';
import { RunState } from './run-state.js';
import { RunScope } from './scope.js';
import { describeProgram } from './selection/provenance.js';
import { selectPrograms, type Selection, type SelectOptions } from './selection/select.js';
import { Slots } from './slots.js';

export interface SessionOptions extends SelectOptions {
  /** Variables to hand on to the programs. */
  passEnv?: string[];
  /** How many checks run at once. Default: `defaultJobs`. */
  jobs?: number;
  /** The bound on one launch or request. */
  timeoutSeconds?: number;
  /** Run each check this many times, and mark those whose outcome varies as flaky. */
  repeat?: number;
  /** Keep the files of checks that fail. */
  keep?: boolean;
  /** Give every one of a check's `differences` its repro and its values uncut. Default: when one check is run. */
  wholeCases?: boolean;
  /** The results will be written to a known-differences file, so run every case that may pass, whatever it costs. */
  forKnownFile?: boolean;
  /** Stop at the first failure. */
  bail?: boolean;
  /** Refuse to run, where checks would be skipped because a pinned build cannot be installed. */
  requirePins?: boolean;
}

export const BAILED = '--bail stopped the run at the first failure';

const PROBED_CHECKS = 8;

export type TargetHeader = Omit<TargetReport, 'checks'>;

function needsOf(target: Target, check: Check): string[] {
  const names = Object.keys(target.programs);
  return [
    ...(check.needs ?? names.slice(0, 1)),
    ...(check.alsoNeeds ?? []),
    ...names.filter((name) => target.programs[name]?.helper === 'required'),
  ];
}

/** Selects the programs, and installs the pins that these checks need. It starts none of them. */
export async function selectFor(target: Target, checks: Check[], options: SessionOptions): Promise<Selection> {
  const needed = new Set(checks.flatMap((check) => needsOf(target, check)));
  const selection = await selectPrograms(target, options, (name) => needed.has(name));
  if (selection.noRoute !== undefined && options.requirePins) throw new UsageError(`${selection.noRoute}.`);
  return selection;
}

const JOBS_PER_CORE_AFTER_A_HANG = 3;
const LEAST_WAITING_JOBS = 20;

export function defaultJobs({ mostlyWaits, overlapsHangs: costsLittle }: Target): number {
  if (mostlyWaits) return Math.max(LEAST_WAITING_JOBS, 2 * availableParallelism());
  // A cheap check spends much of its time waiting for this process, which would leave a processor idle.
  return availableParallelism() + (costsLittle ? 1 : 0);
}

/** One target with its programs selected, ready to run checks in any order. Every front sits on this. */
export class Session {
  readonly header: TargetHeader;
  readonly #slots: Slots;
  readonly #pools: Pools;
  readonly #running = new Set<Promise<unknown>>();
  readonly #interrupt = (): void => this.stop('the run was interrupted');
  #complaint: string | undefined;
  /** Of servers that were started outside any check. */
  readonly #crashes: string[] = [];

  private constructor(
    private readonly state: RunState<RunScope>,
    private readonly options: SessionOptions,
  ) {
    const { id, suiteVersion, upstreamVersion, seed } = state.settings.target;
    const recipe = recipeHeader(state.settings.target);
    this.header = { id, suiteVersion, upstreamVersion, ...(recipe && { recipe }), seed, programs: [], warnings: [] };
    this.#slots = new Slots(options.jobs ?? defaultJobs(state.settings.target));
    this.#pools = new Pools(this.#slots);
    options.signal?.addEventListener('abort', this.#interrupt);
    if (options.signal?.aborted) this.#interrupt();
  }

  /** `checks` are those that may be run: only their pinned builds are installed. */
  static async open(target: Target, checks: Check[], options: SessionOptions = {}): Promise<Session> {
    const { env, cwd } = surroundings(options);
    const inherited = inheritedEnvironment(env, cwd, options.passEnv ?? []);
    const selection = await selectFor(target, checks, options);
    const timeoutMs = 1000 * (options.timeoutSeconds ?? target.timeoutSeconds ?? LIMITS.defaultTimeoutSeconds);
    const state = new RunState<RunScope>({
      target,
      selection,
      env,
      inherited,
      timeoutMs,
      fixedTimeout: options.timeoutSeconds !== undefined,
      keep: options.keep ?? false,
      wholeCases: options.wholeCases,
    });
    const session = new Session(state, options);
    try {
      await session.#identify();
      await session.#probeReference();
    } catch (error) {
      if (state.signal.aborted) return session;
      await session.close();
      throw error;
    }
    return session;
  }

  get stopped(): boolean {
    return this.state.stopped !== undefined;
  }

  get referenceIsSilent(): boolean {
    return this.state.settings.selection.reference?.isSilent === true;
  }

  get startsAsWritten(): boolean {
    return [...this.state.settings.selection.programs.values()].some(({ asWritten }) => asWritten);
  }

  /** Why the check cannot run with the selected programs, if it cannot. */
  missingFor(check: Check): string | undefined {
    const { target, selection } = this.state.settings;
    return needsOf(target, check)
      .map((name) => selection.missing.get(name))
      .find(Boolean);
  }

  run(check: Check, known?: KnownList): Promise<CheckReport> {
    return this.#enqueue(async () => {
      const report = await repeated(this.options.repeat ?? 1, () => this.#runOnce(check, known));
      const judged = known?.judge(report) ?? report;
      this.#overlapHangs();
      if (this.options.bail && isBad(judged)) this.stop(BAILED);
      return judged;
    });
  }

  /** Lends `work` a check's context, for running programs without judging them. */
  withContext<Value>(check: Check, work: (context: CheckContext) => Promise<Value>): Promise<Value> {
    return this.#enqueue(async () => {
      const missing = this.missingFor(check);
      if (missing !== undefined) throw new UsageError(`Cannot run ${this.header.id}: ${missing}.`);
      const context = new CheckRun(this.state, check);
      return work(context).finally(async () => {
        await context.end();
        this.#crashes.push(...context.unreportedCrashes);
      });
    });
  }

  record(check: Check): Promise<unknown[]> {
    return this.withContext(check, async (context) => (await check.record?.(context)) ?? []).catch((error: unknown) => {
      this.stop('a recording failed');
      throw new UsageError(`Could not record ${this.header.id}/${check.id}: ${messageOf(error) || 'interrupted'}`);
    });
  }

  stop(reason: string): void {
    this.state.stop(reason);
  }

  /** Ends all that the run started, and completes the target's report. */
  async close(checks: CheckReport[] = []): Promise<TargetReport> {
    await Promise.allSettled(this.#running);
    this.options.signal?.removeEventListener('abort', this.#interrupt);
    const shared = await this.state.fixtures.close();
    const crashes = [...new Set([...shared.crashes, ...this.#crashes])].map((crash) => this.state.mask(crash));
    const warnings = [...(this.header.warnings ?? []), ...crashes, ...shared.problems];
    for (const root of this.state.roots) {
      const removed = await root.close().catch(() => false);
      if (!removed) warnings.push(`${root.path} could not be removed. Run "recipkg-tests clean".`);
    }
    return {
      ...this.header,
      warnings: warnings.map((warning) => this.state.mask(warning)),
      crashes: crashes.length > 0 ? crashes : undefined,
      cannotStart: this.#cannotStart(checks),
      stopped: checks.some(isCutShort) ? this.state.stopped : undefined,
      launches: this.state.launches,
      surface: this.#surfaceOf(checks),
      checks,
    };
  }

  #surfaceOf(checks: CheckReport[]): Surface | undefined {
    const { surface, settings } = this.state;
    if (surface.size === 0 || checks.every(({ status }) => status === 'skip')) return undefined;
    const covered = new Set(checks.flatMap(({ covers = [] }) => covers));
    return surfaceOf(settings.target, surface, covered, 'No case that this run compared uses it.');
  }

  async #runOnce(check: Check, known?: KnownList): Promise<CheckReport> {
    const identity = {
      id: `${this.header.id}/${check.id}`,
      tags: check.tags ?? [],
      ...(check.cites && { cites: check.cites }),
    };
    const { stopped } = this.state;
    const reason = this.missingFor(check) ?? (stopped === undefined ? undefined : `not reached: ${stopped}`);
    if (reason !== undefined) return { ...identity, status: 'skip', cases: 0, failures: [], reason };
    const started = performance.now();
    const run = new CheckRun(this.state, check, {
      pools: this.#pools,
      knownCases: known?.knownCases(identity.id),
      mayLeaveOut: this.options.forKnownFile ? (): boolean => false : known?.knownAsNotRun(identity.id),
    });
    const outcome = await run.execute();
    this.state.stopIfHopeless();
    return { ...identity, ...outcome, durationMs: Math.round(performance.now() - started - run.waitedMs) };
  }

  /** Waiting out a hang takes no processor. */
  #overlapHangs(): void {
    const { settings, paces } = this.state;
    if (settings.target.overlapsHangs && this.options.jobs === undefined && paces.candidate.hasHung)
      this.#slots.widenTo(JOBS_PER_CORE_AFTER_A_HANG * availableParallelism());
  }

  #enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const running = this.#slots.run(work);
    const forget = (): boolean => this.#running.delete(running);
    this.#running.add(running);
    running.then(forget, forget);
    return running;
  }

  async #identify(): Promise<void> {
    const { target, selection } = this.state.settings;
    const scope = new RunScope(this.state);
    const { programs } = this.header;
    for (const program of [...selection.programs.values(), ...(selection.reference ? [selection.reference] : [])]) {
      const { report, complaint } = await describeProgram(program, target, scope);
      program.version = report.version;
      if (program.role === 'candidate' && complaint) this.#complaint ??= this.state.mask(complaint);
      programs.push(this.state.masker.program(report));
    }
    await scope.end();
    this.state.launches = 0;
    this.state.passed();
    const reference = programs.find(({ role }) => role === 'reference');
    if (!reference) return;
    const candidate = programs.find(({ name, role }) => role === 'candidate' && name === reference.name);
    if (candidate && sameProgram(candidate, reference)) {
      throw new UsageError(
        `The reference ${reference.path} is the same program as the candidate, so they could never differ. Choose another reference, or none.`,
      );
    }
    const wanted = target.upstreamVersion?.replace(/^v/, '');
    if (wanted !== undefined && !reference.version.split(/[^\d.]+/).includes(wanted)) {
      const said = reference.version.split('\n')[0] || 'no version';
      this.header.warnings?.push(
        `The reference is not ${target.id} ${wanted} (it says: ${said}). Recorded cases follow it.`,
      );
    }
  }

  /** An older release may lack what one check uses, so the sample is spread over all of the target. */
  async #probeReference(): Promise<void> {
    const { target, selection } = this.state.settings;
    if (!selection.reference) return;
    const able = target.checks.filter((check) => check.silencesReference && this.missingFor(check) === undefined);
    const every = Math.ceil(able.length / PROBED_CHECKS);
    const verdicts: (boolean | undefined)[] = [];
    for (const check of able.filter((_, index) => index % every === 0)) {
      // A missing recording is for the check itself to report.
      const verdict = this.withContext(check, async (context) => check.silencesReference?.(context));
      verdicts.push(await verdict.catch(() => undefined));
    }
    const count = (wanted: boolean): number => verdicts.filter((verdict) => verdict === wanted).length;
    selection.reference.isSilent = count(true) > count(false);
  }

  /** Set when every failure is the same complaint that the candidate made when asked for its version. */
  #cannotStart(checks: CheckReport[]): string | undefined {
    const gist = this.#complaint?.split('\n', 1)[0]?.slice(0, 60);
    const failures = checks.flatMap((check) => check.failures);
    if (!gist || failures.length === 0 || passesSome(checks)) return undefined;
    const repeats = failures.filter(({ actual, log }) => actual.includes(gist) || log?.includes(gist));
    return repeats.length >= failures.length * 0.8 ? this.#complaint : undefined;
  }
}

import { setTimeout as pause } from 'node:timers/promises';
import type { ZodType } from 'zod';
import { recordedRows } from '../cases/recordings.js';
import type { Check, CheckContext, PoolRequest } from '../model/check.js';
import type { Difference } from '../model/difference.js';
import type { KnownCases } from '../report/known/list.js';
import type { CheckReport } from '../report/schema.js';
import { CheckFailure, messageOf, Skipped } from '../system/errors.js';
import { LIMITS } from '../system/limits.js';
import { SHAPE_SEPARATOR } from '../system/shapes.js';
import { shorten } from '../system/text/printable.js';
import { Trail } from '../system/trail.js';
import { attempt } from './attempt.js';
import { Ledger } from './ledger.js';
import type { Pools } from './pools.js';
import type { RunState } from './run-state.js';
import { RunScope } from './scope.js';
import type { ManagedService } from './service.js';

/** A request breaks off a moment before we hear that its server has ended. */
const CRASH_NOTICE_MS = 2000;

/** What a check has in a run, and lacks while it is recorded. Cases go by their labels. */
interface Company {
  pools?: Pools;
  knownCases?: KnownCases;
  mayLeaveOut?: (label: string) => boolean;
}

/** Runs one check and tallies its cases. */
export class CheckRun extends RunScope implements CheckContext {
  /** How long it waited for other checks to share a step. */
  waitedMs = 0;
  #keepOnFailure: boolean;
  /** When the last case ended. What servers logged before that says nothing of the next. */
  #caseStart = performance.now();
  /** The shapes of its failures so far. */
  readonly #shapes = new Set<string>();
  readonly #toldCrashes = new Set<ManagedService>();
  readonly #ledger: Ledger;

  constructor(
    state: RunState<RunScope>,
    private readonly check: Check,
    private readonly among: Company = {},
  ) {
    super(state);
    this.#keepOnFailure = state.settings.keep;
    this.#ledger = new Ledger(state.masker, among.knownCases, state.settings.wholeCases);
  }

  get exhausted(): boolean {
    return this.runaways >= LIMITS.runawaysPerCheck;
  }

  pass = (count = 1, uses: readonly string[] = []): void => {
    this.#ledger.pass(count, uses);
    this.#caseStart = performance.now();
    if (count > 0) this.state.passed();
  };

  fail = (name: string, difference?: Difference): void => {
    const { services } = this;
    for (const shape of difference?.shape?.split(SHAPE_SEPARATOR) ?? []) this.#shapes.add(shape);
    const message = [difference?.message ?? [], services.flatMap((service) => service.died ?? [])].flat().join('; ');
    const tails = services.map((service) => service.logTail(this.#caseStart)).filter(Boolean);
    const log = tails.join('\n') || difference?.log;
    this.#caseStart = performance.now();
    this.#ledger.fail(name, difference && { ...difference, message, log, repro: difference.repro ?? this.repro() });
  };

  skipCase = (name: string): void => this.#ledger.notRun(name);

  unanswered = (name: string, cause?: string): void => this.#ledger.unanswered(name, cause);

  cover = (items: readonly string[]): void => this.#ledger.cover(items);

  isKnown = (name: string): boolean => this.#ledger.isKnown(name);

  mayLeaveOut = (name: string): boolean => this.among.mayLeaveOut?.(this.#ledger.labelOf(name)) ?? true;

  case = async (name: string, body: () => unknown): Promise<boolean> => {
    const trail = new Trail();
    try {
      await attempt(body, trail);
      this.pass(1, trail.uses);
      return true;
    } catch (error) {
      if (!(error instanceof CheckFailure) || this.signal.aborted) throw error;
      this.fail(name, await this.#withCrash(error.difference));
      return false;
    }
  };

  recorded = <Row>(row: ZodType<Row>): Row[] => recordedRows(this.state.settings.target, this.check, row);

  pool = async <Item, Result>(request: PoolRequest<Item, Result>): Promise<Result[] | undefined> => {
    const started = performance.now();
    const results = await this.among.pools?.join(request);
    this.waitedMs += performance.now() - started;
    return results;
  };

  keepOnFailure = (): void => {
    this.#keepOnFailure = true;
  };

  async execute(): Promise<Omit<CheckReport, 'id' | 'tags'>> {
    const errors: string[] = [];
    let skipped: string | undefined;
    try {
      skipped = await this.check.skipIf?.(this);
      if (skipped === undefined) await attempt(() => this.check.run(this));
    } catch (error) {
      if (this.signal.aborted) skipped = `not finished: ${this.state.stopped ?? ''}`;
      else if (error instanceof Skipped) skipped = error.message;
      else if (error instanceof CheckFailure) this.fail('set-up', await this.#withCrash(error.difference));
      else errors.push(messageOf(error));
    }
    if (skipped === undefined) {
      await this.#noticeCrash([...this.#shapes]);
      this.#failOnCrashes(this.crashedServices);
    }
    errors.push(...(await this.unwind()));
    if (skipped === undefined) this.#failOnCrashes(this.crashedServices.filter(({ isShared }) => !isShared));
    if (skipped === undefined && errors.length === 0) errors.push(...this.#ledger.doubts());
    const { failed } = this.#ledger;
    if (skipped === undefined && errors.length === 0 && !failed) this.cover(this.check.covers ?? []);
    const keep = this.#keepOnFailure && (failed || errors.length > 0);
    const kept = keep ? (this.state.settings.keep ? this.lineage : [this]).flatMap((scope) => scope.keep()) : [];
    errors.push(...(await this.end()));
    const status = errors.length > 0 ? 'error' : failed ? 'fail' : skipped === undefined ? 'pass' : 'skip';
    const reason = errors.length > 0 ? errors.join('\n') : skipped;
    return {
      status,
      ...this.#ledger.report(),
      ...(reason !== undefined && { reason: shorten(this.state.mask(reason), LIMITS.detailCharacters) }),
      ...(kept.length > 0 && { kept: kept.map((path) => this.state.masker.path(path)) }),
    };
  }

  /** A server that crashes fails in another way than one that answers wrongly, even at the same step. */
  async #withCrash(difference: Difference): Promise<Difference> {
    const shapes = difference.shape?.split(SHAPE_SEPARATOR) ?? [];
    if (!(await this.#noticeCrash(shapes))) return difference;
    for (const service of this.crashedServices) this.#toldOf(service);
    return { ...difference, shape: [...new Set(['crashes', ...shapes])].join(SHAPE_SEPARATOR) };
  }

  /** A connection breaks a moment before we hear that its server has ended. */
  async #noticeCrash(shapes: string[]): Promise<boolean> {
    const hasCrashed = (): boolean => this.lostService || this.crashedServices.length > 0;
    const deadline = performance.now() + (shapes.includes('no reply') ? CRASH_NOTICE_MS : 0);
    while (!hasCrashed() && performance.now() < deadline) await pause(10);
    return hasCrashed();
  }

  /** Each crash is a failure of its own, or a known difference or a known crash would hide it. */
  #failOnCrashes(services: ManagedService[]): void {
    for (const service of services) {
      if (this.#toldCrashes.has(service)) continue;
      this.#toldOf(service);
      const difference = { shape: 'crashes', expected: 'it serves until it is stopped', actual: service.crashed ?? '' };
      this.fail('the server', difference);
    }
  }

  #toldOf(service: ManagedService): void {
    this.#toldCrashes.add(service);
    service.crashIsReported = true;
  }
}

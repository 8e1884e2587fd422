import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { specimensOf } from '../../cases/fuzz/draw.js';
import { Search, type FuzzTally } from '../../cases/fuzz/search.js';
import { NO_RESULTS } from '../../cases/reference.js';
import type { Check } from '../../model/check.js';
import type { Fuzzer } from '../../model/fuzz.js';
import type { Target } from '../../model/target.js';
import { findingsOf, FUZZ_FORMAT, type FuzzReport } from '../../report/fuzz.js';
import { Stopped, UsageError } from '../../system/errors.js';
import { platform } from '../run.js';
import { referencedProgram } from '../selection/variables.js';
import { Session, type SessionOptions, type TargetHeader } from '../session.js';
import { SessionComparer } from './comparer.js';
import { typedNameOf } from '../../system/text/typed-name.js';

export interface FuzzOptions extends Omit<SessionOptions, 'upstream' | 'keep' | 'requirePins' | 'pinnedReference'> {
  /** Case n is drawn from this seed plus n. Default: a fresh one. */
  seed?: number;
  /** Compare exactly this many cases, however long that takes. */
  runs?: number;
  /** How long to go on shrinking. */
  shrinkSeconds?: number;
  onStart?: (target: TargetHeader) => void;
  onProgress?: (progress: FuzzTally & { causes: number }) => void;
}

const DEFAULTS = { runs: 2000, sweepSeconds: 20, shrinkSeconds: 30, timeoutSeconds: 10 };

/** Repeats `work` on several workers until it gives false, or the session is stopped. */
async function drain(jobs: number, session: Session, work: () => Promise<boolean>): Promise<void> {
  const worker = async (): Promise<void> => {
    try {
      for (let more = true; more;) more = await work();
    } catch (error) {
      if (error instanceof Stopped) return;
      session.stop('the fuzzer failed');
      throw error;
    }
  };
  await Promise.all(Array.from({ length: jobs }, worker));
}

function refuseWithoutBothSides(target: Target, session: Session, check: Check): void {
  const { programs } = session.header;
  const [referenced, { variable }] = referencedProgram(target);
  if (!programs.some(({ name, role }) => role === 'candidate' && name === referenced)) {
    const several = Object.values(target.programs).filter(({ helper, companion }) => !helper && !companion).length > 1;
    const remedy =
      several && variable ? `Set ${variable}` : `Pass --candidate${variable ? `, or set ${variable}` : ''}`;
    throw new UsageError(`There is no ${target.id} to fuzz. ${remedy}.`);
  }
  if (!programs.some(({ role }) => role === 'reference')) {
    throw new UsageError(`${target.id} has no pinned build to compare with. Pass --reference.`);
  }
  if (session.referenceIsSilent)
    throw new UsageError(`The reference cannot be used: ${NO_RESULTS}. Mend it, or leave it out.`);
  const missing = session.missingFor(check);
  if (missing !== undefined) throw new UsageError(`Cannot fuzz ${target.id}: ${missing}.`);
}

/** Compares first and shrinks afterwards, so that the time goes to the most promising differences. */
async function explore(
  fuzzer: Fuzzer,
  session: Session,
  check: Check,
  options: FuzzOptions & { seed: number },
): Promise<{ search: Search; gaveUp: boolean }> {
  const comparer = new SessionComparer(session, check, fuzzer);
  const search = new Search(fuzzer, comparer, await specimensOf(fuzzer));
  const jobs = fuzzer.serial ? 1 : (options.jobs ?? availableParallelism());
  const runs = options.runs ?? fuzzer.runs ?? DEFAULTS.runs;
  const sweepEnd = options.runs === undefined ? performance.now() + 1000 * DEFAULTS.sweepSeconds : Infinity;
  const told = (more: boolean): boolean => {
    options.onProgress?.({ ...search.tally, causes: search.causes });
    return more;
  };
  const hopeless = (): boolean => comparer.exhausted && search.hasFinds;
  await drain(
    jobs,
    session,
    async () => told(await search.sweep(options.seed, runs)) && performance.now() < sweepEnd && !hopeless(),
  );
  const gaveUp = hopeless();
  // Until one difference is confirmed, the clock does not decide the result.
  const timer = setInterval(
    () => search.hasFinds && session.stop('the time for shrinking is up'),
    1000 * (options.shrinkSeconds ?? DEFAULTS.shrinkSeconds),
  );
  await drain(jobs, session, async () => !session.stopped && told(await search.examine())).finally(() =>
    clearInterval(timer),
  );
  return { search, gaveUp };
}

/** Compares a candidate with a reference on generated cases, and shrinks and groups the differences. */
export async function fuzzTarget(target: Target, options: FuzzOptions = {}): Promise<FuzzReport> {
  if (!target.fuzzer)
    throw new UsageError(`${target.id} has no fuzzer. Use "recipkg-tests run ${typedNameOf(target)}".`);
  if (options.connect !== undefined) {
    throw new UsageError(
      'fuzz does not take --connect: what it sends may crash a server, so it starts its own. Give the command with --candidate.',
    );
  }
  const fuzzer = await target.fuzzer();
  const seed = options.seed ?? randomInt(1e9);
  const check: Check = { id: 'fuzz/compare', needs: fuzzer.needs, run: () => Promise.resolve() };
  const session = await Session.open(target, [check], {
    ...options,
    timeoutSeconds: options.timeoutSeconds ?? target.timeoutSeconds ?? DEFAULTS.timeoutSeconds,
    upstream: false,
    pinnedReference: true,
  });
  const started = performance.now();
  try {
    session.header.seed = seed;
    if (!session.stopped) refuseWithoutBothSides(target, session, check);
    options.onStart?.(session.header);
    const { search, gaveUp } = await explore(fuzzer, session, check, { ...options, seed });
    const { warnings, launches, crashes } = await session.close();
    const interrupted = options.signal?.aborted === true;
    const hangs = gaveUp ? 'the candidate keeps timing out. If it is only slow, raise --timeout' : undefined;
    const stopped = interrupted ? 'the run was interrupted' : hangs;
    return {
      format: FUZZ_FORMAT,
      complete: stopped === undefined,
      target: { ...session.header, warnings, crashes, launches, stopped },
      platform: platform(),
      durationMs: Math.round(performance.now() - started),
      seed,
      summary: search.tally,
      findings: findingsOf(search.finds, (find) => search.causeOf(find)),
    };
  } catch (error) {
    await session.close();
    throw error;
  }
}

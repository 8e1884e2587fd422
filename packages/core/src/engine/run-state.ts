import { setMaxListeners } from 'node:events';
import { storedSurface } from '../cases/surface.js';
import type { Remake } from '../model/note.js';
import type { Environment } from '../model/program.js';
import type { Side } from '../model/scope.js';
import type { Target } from '../model/target.js';
import { LIMITS } from '../system/limits.js';
import { RunRoot } from '../system/workspace/run-root.js';
import { temporaryFolder } from '../system/workspace/temporary-folder.js';
import { Fixtures, type FixtureOwner } from './fixtures.js';
import { Masker } from './masker.js';
import { LearnedPace } from './pace.js';
import type { Selection } from './selection/select.js';

/** A Unix socket's path holds about 100 bytes, and a server adds its own names to ours. */
const SHORT_ROOT_BYTES = 60;

export interface RunSettings {
  target: Target;
  selection: Selection;
  env: Environment;
  inherited: Record<string, string>;
  timeoutMs: number;
  /** The user chose that bound. */
  fixedTimeout: boolean;
  keep: boolean;
  wholeCases?: boolean;
}

/** What the checks and fixtures of one target's run share. */
export class RunState<Owner extends FixtureOwner = FixtureOwner> {
  readonly root: RunRoot;
  readonly fixtures = new Fixtures<Owner>();
  readonly masker: Masker;
  /** By service name: true once one has come up, or the error of one that never did. */
  readonly starts = new Map<string, true | Error>();
  readonly paces: Record<Side, LearnedPace>;
  /** Credentials and other values for which a repro makes its own. */
  readonly remakes = new Map<string, Remake>();
  launches = 0;
  stopped: string | undefined;
  readonly #controller = new AbortController();
  #shortRoot: RunRoot | undefined;
  #surface: ReadonlySet<string> | undefined;
  #runaways = 0;

  constructor(readonly settings: RunSettings) {
    this.root = new RunRoot(temporaryFolder(settings.target.readsFromAbove));
    this.masker = new Masker({ ...settings.inherited, PATH: '' });
    this.paces = {
      candidate: new LearnedPace(settings.timeoutMs, settings.fixedTimeout),
      reference: new LearnedPace(settings.timeoutMs, false),
    };
    setMaxListeners(0, this.signal);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get surface(): ReadonlySet<string> {
    return (this.#surface ??= storedSurface(this.settings.target));
  }

  get shortRoot(): RunRoot {
    return Buffer.byteLength(this.root.path) <= SHORT_ROOT_BYTES
      ? this.root
      : (this.#shortRoot ??= new RunRoot('/tmp'));
  }

  get roots(): RunRoot[] {
    return this.#shortRoot ? [this.root, this.#shortRoot] : [this.root];
  }

  stop(reason: string): void {
    this.stopped ??= reason;
    this.#controller.abort();
  }

  passed(): void {
    this.#runaways = 0;
  }

  /** `cost` is the share of a whole timeout that it took. */
  runaway(cost: number): void {
    this.#runaways += cost;
  }

  /** Called between checks, so that the one that used up our patience is still reported as the failure it is. */
  stopIfHopeless(): void {
    if (this.#runaways < LIMITS.runawaysPerTarget) return;
    this.stop(
      `the candidate timed out or printed without end ${Math.floor(this.#runaways)} times in a row, with nothing passing. ` +
        'If it is only slow, raise --timeout',
    );
  }

  /** Hides credentials and the values of `--pass-env`. */
  mask(text: string): string {
    return this.masker.text(text);
  }
}

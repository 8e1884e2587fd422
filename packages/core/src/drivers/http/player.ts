import { randomBytes } from 'node:crypto';
import type { Player, Script } from '../../model/driver.js';
import type {
  Conversation,
  HttpAnswer,
  HttpApi,
  HttpDriverOptions,
  HttpKinds,
  HttpServer,
  HttpStep,
} from '../../model/http.js';
import type { Branch, Scope } from '../../model/scope.js';
import { CheckFailure } from '../../system/errors.js';
import { eventually } from '../../system/services/eventually.js';
import { LOOPBACK } from '../../system/services/ports.js';
import { answerIn } from './answer.js';
import { showAnswer } from './compare.js';
import { conversationNotes } from './conversation-notes.js';
import { fieldAt, type Value } from './placeholders.js';
import { needsOfStep, wireOf, type Address } from './request.js';
import { Steadier } from './steady.js';
import { sendRequest } from './wire.js';

const DRAIN_TRIES = 5;

function isValue(value: unknown): value is Value {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

function holds(until: NonNullable<HttpStep['until']>, answer: HttpAnswer): boolean {
  if ('text' in until) return answer.text?.includes(until.text) ?? false;
  return 'status' in until ? answer.status === until.status : fieldAt(answer.json, until.field) === until.is;
}

function currentSecond(): number {
  return Math.floor(Date.now() / 1000);
}

/** One conversation with one server. */
class Talk {
  readonly #address: Address;
  readonly #fixed: Map<string, string>;
  readonly #generated: string[];
  readonly #values: Map<string, Value>;
  readonly #needed: Set<string>;
  readonly #bare = new Set<string>();
  readonly #steadier: Steadier;
  #lastSecond = 0;

  constructor(
    readonly scope: Branch,
    api: HttpApi,
    server: HttpServer,
    { actors = [], names = [], steps }: Conversation,
  ) {
    const [run, password] = [`r${randomBytes(4).toString('hex')}`, randomBytes(16).toString('hex')];
    const ports = Object.entries({ origin: server.service.port, ...server.neighbours });
    const origins = ports.map(([name, port]) => [name, `http://${LOOPBACK}:${port}`] as const);
    this.#address = { api, server };
    this.#needed = new Set(steps.flatMap((step) => needsOfStep(api, step)));
    this.#fixed = new Map([...origins, ...Object.entries(server.values ?? {})]);
    this.#generated = [...actors, ...names].filter((name) => !this.#fixed.has(name));
    const own = Object.entries({ run, password });
    this.#values = new Map([
      ...this.#fixed,
      ...own,
      ...this.#generated.map((name) => [name, `${name}-${run}`] as const),
    ]);
    this.#steadier = new Steadier(api, [
      ...ports.map(([name, port]): [string, string] => [`${LOOPBACK}:${port}`, name]),
      ...[...Object.entries(server.values ?? {}), ...own].map(([name, text]): [string, string] => [text, name]),
    ]);
  }

  canPlay(step: HttpStep): boolean {
    const { api, server } = this.#address;
    return server.service.died === undefined && needsOfStep(api, step).every((name) => this.#values.has(name));
  }

  async play(step: HttpStep, expected?: HttpAnswer): Promise<HttpAnswer> {
    for (const name of Object.keys(step.save ?? {}))
      if (!needsOfStep(this.#address.api, step).includes(name)) this.#values.delete(name);
    if (step.nextSecond) await eventually(this.scope, 'a new second', () => currentSecond() > this.#lastSecond);
    const answer = await this.#settled(step);
    for (const drain of this.#drainAfter(step)) await this.#drain(drain);
    this.#lastSecond = currentSecond();
    for (const [name, path] of Object.entries(step.save ?? {})) {
      const value = fieldAt(answer.json, path);
      if (isValue(value) && value !== '') this.#values.set(name, value);
      if (isValue(value) && typeof value !== 'string') this.#bare.add(name);
      // Only the status of a set-up is compared, so nothing else would say why the later steps cannot run.
      if (step.setUp && answer.status === expected?.status && this.#needed.has(name) && !this.#values.has(name))
        throw new CheckFailure({ shape: `lacks ${path}`, expected: `a value at ${path}`, actual: showAnswer(answer) });
    }
    // What is not recorded must bind no symbol.
    if (step.setUp) return answer;
    return this.#steadier.reply(this.#address.api.tidy?.(answer, step) ?? answer, step, expected);
  }

  repro(steps: HttpStep[]): string {
    const values = { fixed: this.#fixed, generated: this.#generated, bare: this.#bare };
    const matters = (step: HttpStep, index: number): boolean =>
      index === steps.length - 1 ||
      Boolean(step.save ?? step.until ?? step.nextSecond) ||
      !this.#address.api.onlyReads?.(step);
    const sent = steps
      .filter(matters)
      .flatMap((step, index, all) => (index === all.length - 1 ? [step] : [step, ...this.#drainAfter(step)]));
    return this.scope.repro(conversationNotes(this.#address, sent, values));
  }

  /** A candidate need not know the request, but may not break on it. 501 is how one says that it does not know it. */
  async #drain(step: HttpStep, tries = DRAIN_TRIES): Promise<void> {
    const answer = await this.#settled(step);
    if (answer.status < 500 || answer.status === 501) return;
    // The wait itself may break when one piece of work starts another, and then that work is not done.
    if (tries > 1) return this.#drain(step, tries - 1);
    const message = `in reply to ${step.request}, which follows this step`;
    throw new CheckFailure({
      shape: `unexpected ${answer.status}`,
      message,
      expected: 'below 500',
      actual: showAnswer(answer),
    });
  }

  #drainAfter(step: HttpStep): HttpStep[] {
    const { drain, onlyReads } = this.#address.api;
    return drain && !onlyReads?.(step) ? [drain] : [];
  }

  async #settled(step: HttpStep): Promise<HttpAnswer> {
    const { until } = step;
    const { timeoutMs, signal, runaway } = this.scope;
    const wire = wireOf(this.#address, step, (name) => this.#values.get(name) ?? '');
    const ask = async (): Promise<HttpAnswer> =>
      answerIn(await sendRequest(wire, { timeoutMs, signal, onRunaway: runaway }), this.#address.api);
    if (!until) return ask();
    // A fault of the server is not "not yet": it ends the wait, and is judged. 503 is how a server says "not yet".
    const askOrLose = (): Promise<HttpAnswer | Error> => ask().catch((error: unknown) => error as Error);
    const ends = (last: HttpAnswer | Error): boolean =>
      last instanceof Error || holds(until, last) || (last.status >= 500 && last.status !== 503);
    const last = await eventually(this.scope, JSON.stringify(until), askOrLose, ends).catch((error: unknown) => {
      if (!(error instanceof CheckFailure)) throw error;
      runaway();
      throw new CheckFailure({ ...error.difference, shape: 'never settles' });
    });
    if (last instanceof Error) throw last;
    return last;
  }
}

/** Holds each conversation on the shared server, or on one of its own. */
export class HttpPlayer implements Player<HttpKinds> {
  #current: Talk | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly options: HttpDriverOptions,
  ) {}

  async begin({ source }: Script<HttpKinds>): Promise<void> {
    const { start, ownServer } = this.options;
    await this.#current?.scope.close();
    const branch = this.scope.branch();
    this.#current = new Talk(branch, this.options, await (ownServer ? start(branch) : branch.use(start)), source);
  }

  canPlay = (step: HttpStep): boolean => this.#talk.canPlay(step);

  play = (step: HttpStep, expected?: HttpAnswer): Promise<HttpAnswer> => this.#talk.play(step, expected);

  repro = (steps: HttpStep[]): string => this.#talk.repro(steps);

  get #talk(): Talk {
    if (!this.#current) throw new Error('No conversation has begun.');
    return this.#current;
  }
}

import type { CheckContext, Tally } from '../model/check.js';
import type { Mismatch } from '../model/difference.js';
import type { Batching, BatchReply, Kinds, Script } from '../model/driver.js';
import { groupBy } from '../system/group-by.js';
import { SHAPE_SEPARATOR } from '../system/shapes.js';
import {
  crashIn,
  endingOf,
  wrongEndingsOf,
  findHang,
  inGroups,
  MODEST_BATCH,
  onlyStepOf,
  playTogether,
  type PlayedBatch,
} from './batches.js';
import { Blame } from './blame.js';
import { observe, withoutExpectations } from './observe.js';
import { answerOf, differenceOf, nameOfCase, play, usesOf, type CaseEnding, type Stage } from './play.js';
import { RepeatedBreaks } from './repeated-breaks.js';
import { countEnding } from './replay.js';
import { playWithOtherChecks, type SharedBatch } from './shared-batch.js';

/** A batch hides the text of errors, so this many differences of a check are played again alone, to be shown. */
const EXAMPLES = 1;

/** A script whose reply in a batch differed. */
interface Differing<K extends Kinds> {
  script: Script<K>;
  mismatch: Mismatch;
}

/** Replays the scripts of one check in batches. Each case is counted once, by a batch or by a step of its own. */
export class BatchReplay<K extends Kinds> {
  readonly #blame = new Blame();
  readonly #breaks = new RepeatedBreaks();
  /** The cases so far that did not agree, or did not run. */
  #setbacks = 0;
  #examples = 0;
  /** A case has differed in a batch and was right alone, so no other difference is believed until it shows alone. */
  #doubtsBatches = false;

  constructor(
    private readonly stage: Stage<K>,
    private readonly batching: Batching<K>,
    private readonly tally: Tally & Partial<Pick<CheckContext, 'pool'>>,
    private readonly reference?: Stage<K>,
  ) {}

  async run(scripts: Script<K>[], size: number): Promise<void> {
    const fits = (script: Script<K>): boolean => this.batching.fits(onlyStepOf(script).exchange.expected);
    await this.#batched(scripts.filter(fits), size);
    for (const script of scripts) if (!fits(script)) await this.#alone(script);
  }

  async #batched(scripts: Script<K>[], size: number): Promise<void> {
    const sample = this.#sampleOf(scripts);
    if (!sample) return;
    const isWrong = await this.#isWrongAlone(sample);
    const samples = [sample, ...(isWrong ? [] : await this.#sampleWrongEndings(scripts, sample))];
    const others = scripts.filter((script) => !samples.includes(script));
    const rest = [...groupBy(others, (script) => this.batching.keyOf?.(script) ?? '').values()].flat();
    if (rest.length === 0) return;
    const shared = await this.#share(isWrong ? [...rest, sample] : rest, size);
    if (isWrong && (await this.#batchHidesFaultOf(sample, shared?.replies[rest.length]))) {
      for (const script of rest) await this.#alone(script);
      return;
    }
    const left = shared ? await this.#countShared(rest, shared) : rest;
    for (const group of inGroups(left, size)) await this.#together(group);
  }

  /** Gives the scripts that are still to be played. Replies before a break count only if one case explains that. */
  async #countShared(scripts: Script<K>[], { replies, played }: SharedBatch<K>): Promise<Script<K>[]> {
    const [next, ...later] = scripts.slice(replies.length);
    const breaks = this.#breaks.count;
    if (next) await this.#alone(next);
    if (next && this.#breaks.count === breaks) return scripts.filter((script) => script !== next);
    const batchOnly = await this.#countDiffering(this.#countAgreeing(scripts, replies));
    if (played && batchOnly.length > 0) await this.#failBatch(played, batchOnly);
    return later;
  }

  #share(scripts: Script<K>[], size: number): Promise<SharedBatch<K> | undefined> | undefined {
    const { pool } = this.tally;
    const isSuited = this.batching.crossesChecks && !this.reference && !this.#blame.hasSuspects;
    const crashed = (played: PlayedBatch<K>): Promise<void> => this.#failBatch(played);
    return pool && isSuited ? playWithOtherChecks(this.stage, pool, { own: scripts, size, crashed }) : undefined;
  }

  /** One from the middle. If there is such, one that upstream accepts and has a result for. */
  #sampleOf(scripts: Script<K>[]): Script<K> | undefined {
    const { isRefusal, isSilent } = this.stage.driver;
    const expectedOf = (script: Script<K>): K['expected'] => onlyStepOf(script).exchange.expected;
    const accepted = [...scripts.slice(scripts.length / 2), ...scripts].filter((one) => !isRefusal(expectedOf(one)));
    return accepted.find((script) => !isSilent?.(expectedOf(script))) ?? accepted[0] ?? scripts[0];
  }

  /** Plays alone one script for each other ending that this candidate is known to get wrong. Gives those scripts. */
  async #sampleWrongEndings(scripts: Script<K>[], sample: Script<K>): Promise<Script<K>[]> {
    const endingIn = (script: Script<K>): string => endingOf(this.batching, script);
    if (scripts.every((script) => endingIn(script) === endingIn(sample))) return [];
    const endings = (await wrongEndingsOf(this.stage, this.batching)).filter((one) => one !== endingIn(sample));
    const samples = endings.flatMap((ending) => scripts.find((script) => endingIn(script) === ending) ?? []);
    for (const script of samples) await this.#alone(script);
    return samples;
  }

  /** Plays the sample as users would. One that breaks is left to Blame, which tries more cases alone. */
  async #isWrongAlone(sample: Script<K>): Promise<boolean> {
    const { kind } = await this.#alone(sample);
    const isWrong = kind === 'different' && !this.#blame.hasSuspects;
    this.#examples += Number(isWrong);
    return isWrong;
  }

  async #batchHidesFaultOf(sample: Script<K>, seen?: K['reply']): Promise<boolean> {
    // Twice, as a batch of one may be no batch at all.
    const reply = seen ?? (await playTogether(this.stage, [sample, sample])).replies[0];
    return reply !== undefined && !this.stage.driver.compare(onlyStepOf(sample).exchange.expected, reply);
  }

  async #together(scripts: Script<K>[]): Promise<void> {
    for (let rest = scripts; rest.length > 0;) rest = await this.#upToABreak(rest);
  }

  /** Plays the scripts until one is found to break a launch. Gives those after it, which one batch may well hold. */
  async #upToABreak(given: Script<K>[]): Promise<Script<K>[]> {
    const scripts = await this.#withoutSuspects(this.#withoutForetold(given));
    if (scripts.length <= 1 || this.tally.exhausted) {
      for (const script of scripts) await this.#alone(script);
      return [];
    }
    const batch = await playTogether(this.stage, scripts);
    const batchOnly = await this.#countDiffering(this.#countAgreeing(scripts, batch.replies));
    const rest = scripts.slice(batch.replies.length);
    const [setbacks, breaks, started] = [this.#setbacks, this.#breaks.count, performance.now()];
    const groups = this.#regroup(rest, batch);
    const left: Script<K>[] = [];
    for (const group of groups) left.push(...(this.#breaks.count > breaks ? group : await this.#upToABreak(group)));
    const brokeForNoCase = rest.length > 0 && this.#setbacks === setbacks;
    if (batchOnly.length > 0) await this.#failBatch({ scripts, batch }, batchOnly);
    if (brokeForNoCase) await this.#judgeBreak({ scripts, batch }, performance.now() - started);
    return left;
  }

  /** For a batch that broke, though its parts went well, in `partsMs`. */
  async #judgeBreak({ scripts, batch }: PlayedBatch<K>, partsMs: number): Promise<void> {
    // A large batch may be more than a young build accepts, but that is no reason to crash.
    const isFault = scripts.length <= MODEST_BATCH || crashIn(this.stage, batch) !== undefined;
    const fault = batch.overran ? await findHang(this.stage, scripts, partsMs) : isFault && { scripts, batch };
    if (fault) await this.#failBatch(fault);
  }

  /** What a broken batch did not reach, in groups that will find the case that broke it. */
  #regroup(rest: Script<K>[], { overran, replies }: BatchReply<K>): Script<K>[][] {
    // Slowness adds up in a batch, and is no difference. Alone, only a case that really hangs costs a timeout.
    // Once timeouts are short, a few more of them cost less than a launch for each case of a large batch.
    const hangsCostLittle = this.stage.scope.pace.boundMs < this.stage.scope.timeoutMs;
    if (overran)
      return inGroups(rest, hangsCostLittle && rest.length > MODEST_BATCH ? Math.ceil(Math.sqrt(rest.length)) : 1);
    if (replies.length > 0) return [rest.slice(0, 1), rest.slice(1)];
    // Nothing came, so a case did not compile or the first one broke. Cases that break tend to stand together.
    const first = this.#breaks.count > 0 ? rest.slice(0, 1) : [];
    const others = rest.slice(first.length);
    return [first, ...inGroups(others, Math.ceil(others.length / 2))];
  }

  #withoutForetold(scripts: Script<K>[]): Script<K>[] {
    return scripts.filter((script) => {
      const { one } = onlyStepOf(script);
      const isLeftOut =
        this.#breaks.foretells(this.#uses(script)) && this.tally.mayLeaveOut(nameOfCase(this.stage.driver, one));
      if (isLeftOut) this.#count({ kind: 'not run', played: one });
      return !isLeftOut;
    });
  }

  /** Plays alone, or leaves out, the scripts that use what seems to break this candidate. Gives the others. */
  async #withoutSuspects(scripts: Script<K>[]): Promise<Script<K>[]> {
    let rest = scripts;
    for (let fromStart = false; this.#blame.hasSuspects; fromStart = !fromStart) {
      const convicted = new Set(rest.filter((script) => this.#blame.convicts(this.#uses(script))));
      for (const script of convicted) this.#count({ kind: 'not run', played: onlyStepOf(script).one });
      rest = rest.filter((script) => !convicted.has(script));
      const suspects = rest.filter((script) => this.#blame.suspects(this.#uses(script)));
      // From each end in turn: neighbours are too much alike to clear a feature.
      const next = suspects.at(fromStart ? 0 : -1);
      if (!next) break;
      await this.#alone(next);
      rest = rest.filter((script) => script !== next);
    }
    return rest;
  }

  /** Counts the scripts that agreed in the batch, and gives those that did not. */
  #countAgreeing(scripts: Script<K>[], replies: K['reply'][]): Differing<K>[] {
    return scripts.slice(0, replies.length).flatMap((script, index) => {
      const { one, exchange } = onlyStepOf(script);
      this.#blame.ran(this.#uses(script));
      const mismatch = this.stage.driver.compare(exchange.expected, replies[index]);
      if (!mismatch) this.#count({ kind: 'same', played: one });
      return mismatch ? [{ script, mismatch }] : [];
    });
  }

  /** Counts those that differed. Gives those that turned out to be right alone. */
  async #countDiffering(all: Differing<K>[]): Promise<Differing<K>[]> {
    const batchOnly: Differing<K>[] = [];
    for (const differing of all) {
      const { script, mismatch } = differing;
      const { one, exchange } = onlyStepOf(script);
      const isNew = !this.tally.isKnown(nameOfCase(this.stage.driver, one));
      const isExample = isNew && this.#examples < EXAMPLES;
      if (this.#doubtsBatches || this.reference || isExample) {
        this.#examples += 1;
        // The shape stays the batch's, so that a fingerprint does not depend on which case was the example.
        const { kind } = await this.#alone(script, mismatch.shape);
        if (kind === 'same') batchOnly.push(differing);
        this.#doubtsBatches ||= kind === 'same';
      } else {
        const where = { exchanges: [exchange], history: [exchange.step], script };
        this.#count({ kind: 'different', played: one, difference: differenceOf(this.stage, mismatch, where) });
      }
    }
    return batchOnly;
  }

  async #alone(given: Script<K>, shape?: string): Promise<CaseEnding<K>> {
    const script = await this.#askReferenceAgain(given);
    let last: CaseEnding<K> = { kind: 'not run', played: onlyStepOf(script).one };
    for await (const ending of play(this.stage, script, () => this.tally.exhausted)) last = ending;
    if (last.kind === 'different' && this.#breaksBatches(script, last.reply)) {
      this.#blame.broke(this.#uses(script));
      this.#breaks.add(last.difference, this.#uses(script));
    } else if (last.kind !== 'not run') this.#blame.ran(this.#uses(script));
    if (last.kind === 'different' && shape !== undefined) last.difference.shape = shape;
    this.#count(last);
    return last;
  }

  #breaksBatches(script: Script<K>, reply: K['reply']): boolean {
    const { driver } = this.stage;
    if (reply === undefined || driver.troubleIn?.(reply) !== undefined) return true;
    return !this.batching.fits(driver.expectationOf(reply, onlyStepOf(script).exchange.step));
  }

  /** A live reference gave its first answer in a batch, and may itself do otherwise alone. */
  async #askReferenceAgain(script: Script<K>): Promise<Script<K>> {
    const again = this.reference && (await observe(this.reference, withoutExpectations(script), { extend: false }));
    return again?.unanswered.length === 0 ? again.script : script;
  }

  /** A fault in a batch is not the candidate's when the live reference has it too, or cannot finish that batch. */
  async #referenceDoesAlike(scripts: Script<K>[], batch: BatchReply<K>, step: K['step']): Promise<boolean> {
    if (!this.reference) return false;
    const { driver } = this.stage;
    const answer = answerOf(driver, { step }, (await playTogether(this.reference, scripts)).whole);
    return 'mismatch' in answer || driver.compare(answer.expected, batch.whole) === undefined;
  }

  /** Fails each case that differed only in this batch. With none, the batch broke, which is laid on its first case. */
  async #failBatch({ scripts, batch }: PlayedBatch<K>, batchOnly?: Differing<K>[]): Promise<void> {
    const { driver } = this.stage;
    const first = scripts[0] as Script<K>;
    const { step } = onlyStepOf(first).exchange;
    if (await this.#referenceDoesAlike(scripts, batch, step)) return;
    const trouble = driver.troubleIn?.(batch.whole);
    const broken = (): Mismatch => ({
      shape: batch.overran ? 'hangs' : trouble === undefined ? 'ends early' : 'crashes',
      expected: `${scripts.length} results`,
      actual: trouble ?? driver.show(driver.expectationOf(batch.whole, step)),
    });
    for (const { script, mismatch } of batchOnly ?? [{ script: first, mismatch: broken() }]) {
      const { exchange, one } = onlyStepOf(script);
      const where = batchOnly ? `case ${scripts.indexOf(script) + 1} differs` : 'the launch breaks';
      this.#setbacks += 1;
      this.tally.fail(`together: ${nameOfCase(driver, one)}`, {
        ...mismatch,
        shape: [mismatch.shape, 'only among other cases'].join(SHAPE_SEPARATOR),
        step: driver.describe(exchange.step),
        uses: usesOf(this.stage, [exchange]),
        message: `each is right alone, but ${where} when these ${scripts.length} cases run together`,
        repro: batch.repro(),
      });
    }
  }

  /** Its key is a feature too: a program that does not compile fails on every input. */
  #uses(script: Script<K>): readonly string[] {
    const key = this.batching.keyOf?.(script) ?? '';
    const uses = usesOf(this.stage, onlyStepOf(script).one.exchanges);
    return key === '' ? uses : [`key ${key}`, ...uses];
  }

  #count(ending: CaseEnding<K>): void {
    if (ending.kind !== 'same') this.#setbacks += 1;
    countEnding(this.stage, this.tally, ending);
  }
}

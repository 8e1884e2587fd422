import type { ZodType } from 'zod';
import type { Mismatch } from './difference.js';
import type { Program } from './program.js';
import type { Scope } from './scope.js';

/** The four kinds of plain data that one driver works with. */
export interface Kinds {
  /** What an author writes, or a fuzzer draws. */
  source: unknown;
  /** One launch, command or request. */
  step: unknown;
  reply: unknown;
  /** What a reply must be. */
  expected: unknown;
}

/** A step, and what its reply must be. Where that is left out, upstream's reply decides. */
export interface Exchange<K extends Kinds> {
  step: K['step'];
  expected?: K['expected'];
  /** It only prepares the case: it is judged, but covers nothing, and a live reference must agree with it. */
  setUp?: boolean;
}

/** Steps with one verdict. The first difference ends it. */
export interface Case<K extends Kinds> {
  /** Free of paths and times. Default: the description of its last step. */
  name?: string;
  exchanges: Exchange<K>[];
  /** Earlier cases of the script. Unless they all agreed, this one is not run. */
  requires?: string[];
}

/** Cases that are played in order on one fresh state. Most hold one case; a conversation has one for each request. */
export interface Script<K extends Kinds> {
  source: K['source'];
  cases: Case<K>[];
}

/** What one step showed of several scripts. */
export interface BatchReply<K extends Kinds> {
  /** What each script would have got alone: for all of them, or for those before the batch broke. */
  replies: K['reply'][];
  whole: K['reply'];
  /** It ran out of time or printed without end, which says nothing yet of any one script. */
  overran: boolean;
  repro: () => string;
}

/** One program, open for playing scripts one after another. */
export interface Player<K extends Kinds> {
  /** Makes the state fresh. */
  begin: (script: Script<K>) => void | Promise<void>;
  /** Throws a CheckFailure when no reply comes. `expected` may help to name what varies in the reply. */
  play: (step: K['step'], expected?: K['expected']) => Promise<K['reply']>;
  /** False when the step lacks something, such as a value from an earlier reply or a living server. */
  canPlay?: (step: K['step']) => boolean;
  /** Asked of upstream after a case: further steps that show what the case left behind. */
  readBack?: () => Promise<K['step'][]>;
  /** Plays scripts of one step each, all at once. `timeoutMs` replaces the usual bound. */
  playTogether?: (scripts: Script<K>[], timeoutMs?: number) => Promise<BatchReply<K>>;
  /** A shell command that plays these steps of a script from nothing, and shows the reply to the last. */
  repro: (steps: K['step'][], script: Script<K>) => string;
}

export interface Batching<K extends Kinds> {
  /** The most scripts in one batch. */
  size: number;
  /** Scripts that any candidate gets right. If they pass alone and fail together, nothing is batched. */
  probe: () => Script<K>[];
  /** Whether a batch can show this ending. It cannot show a compile error, for one. */
  fits: (expected: K['expected']) => boolean;
  /** How a launch of its own ends, such as its exit status. A batch only imitates that. */
  endingOf?: (expected: K['expected']) => string;
  /** The same for drivers that batch alike, so that one probe serves them all. */
  family: object;
  /** Its players are alike in every check of the family, so one batch may hold the scripts of several. */
  crossesChecks?: boolean;
  /** Scripts with the same key cost less side by side in a batch. */
  keyOf?: (script: Script<K>) => string;
}

/** How a script with its expectations stands in a recording. */
export interface Notation<K extends Kinds> {
  schema: ZodType<Script<K>>;
  write: (script: Script<K>) => unknown;
  /** A row is a list, and is stored with one item on each line: a heading, and then one for each case. */
  spread?: boolean;
}

/** A step's place in its case. */
export interface Turn<K extends Kinds> {
  earlier: K['step'][];
  /** How its reply was wrong, if it was. */
  mismatch?: Mismatch;
}

/** All that the pipeline knows of a kind of program. */
export interface Driver<K extends Kinds> {
  /** The programs that it plays. Default: the target's first. */
  needs?: string[];
  scriptOf: (source: K['source']) => Script<K>;
  /** Opens `scope.program()`, which is the reference when that is being asked. */
  open: (scope: Scope) => Player<K> | Promise<Player<K>>;
  /** Why this reply is no answer, as after a crash. */
  troubleIn?: (reply: K['reply']) => string | undefined;
  /** The expectation that a reply of upstream sets. */
  expectationOf: (reply: K['reply'], step: K['step']) => K['expected'];
  compare: (expected: K['expected'], reply: K['reply']) => Mismatch | undefined;
  /** An expectation as a report shows it. */
  show: (expected: K['expected']) => string;
  /** A step in one line, the same on every machine. */
  describe: (step: K['step']) => string;
  /**
   * What a step uses, the main thing first. Items of `surface` go by their names there. Causes also give its `turn`, so
   * that a reply which an earlier step asked for can go by that step.
   */
  uses: (step: K['step'], surface: ReadonlySet<string>, turn?: Turn<K>) => readonly string[];
  /** Whether the step changes nothing. With this, a cause that shows in such steps names the change before them. */
  onlyReads?: (step: K['step']) => boolean;
  /** What `record` advises when upstream answers differently the second time. */
  whenUnstable?: string;
  /** Whether upstream turns the step down. Such a step covers nothing. */
  isRefusal: (expected: K['expected']) => boolean;
  /** Whether it holds no result at all, as from a program that cannot start. */
  isSilent?: (expected: K['expected']) => boolean;
  /** False for a step that needs a program for which there is no reference. Its script keeps its recording. */
  followsReference?: (step: K['step'], reference: Program, scope: Scope) => boolean;
  /** Simpler sources, boldest first, for a fuzzer that names none of its own. */
  smaller?: (source: K['source']) => Iterable<K['source']>;
  notation: Notation<K>;
  batching?: Batching<K>;
}

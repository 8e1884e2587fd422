const MIB = 1024 * 1024;

/** What a candidate may cost us. docs/limits.md explains each. */
export const LIMITS = {
  /** Per stream of one launch, and per output file. */
  outputBytes: 16 * MIB,
  replyBytes: 16 * MIB,
  /** The tail of a server's log that is kept. */
  logBytes: 16 * 1024,
  /** Of each expected and actual value in a report. */
  detailCharacters: 8000,
  detailedFailuresPerCheck: 5,
  defaultTimeoutSeconds: 20,
  /** Timeouts and overflows after which a check gives up on its remaining cases. */
  runawaysPerCheck: 3,
  /** Timeouts and overflows in a row, with no case passing, after which a target is stopped. */
  runawaysPerTarget: 10,
  /** With more of the cases unanswered by a live reference, the rest say too little to count. */
  unansweredShare: 0.1,
  reportBytes: 256 * MIB,
  knownBytes: 8 * MIB,
  /** Of a report or a known-differences file. */
  fileNesting: 32,
} as const;

/** How a reply differs from the expected one. */
export interface Mismatch {
  /**
   * The kind of difference, free of any text that the candidate chose: `key order`, `403 for 404`. Where several things
   * differ, their shapes are joined by "; ", the gravest first.
   */
  shape: string;
  /** What the candidate complained of, with names and numbers masked: `… is not defined`. */
  clue?: string;
  /** What went wrong, where the two values do not say it. */
  message?: string;
  /** Where a reply holds those of several earlier steps: the index of the first that is wrong. */
  item?: number;
  expected: string;
  actual: string;
}

/** A failing case. The pipeline fills in every field; a check that is a function gives what it knows. */
export interface Difference extends Omit<Mismatch, 'shape'> {
  shape?: string;
  /** The step that differed, free of paths, times and generated names. */
  step?: string;
  /** What the case uses, starting with what that step does. */
  uses?: readonly string[];
  /** How many of `uses` are that step's own. The rest are those of earlier steps. Default: all. */
  ownUses?: number;
  /** For a step that only reads: the last changes before it, the latest first. One of them may be at fault. */
  after?: readonly string[];
  /** Defaults to the commands and requests that the check made. */
  repro?: string;
  /** The last words of a server that did not start, for code that catches this. A report has them anyway. */
  log?: string;
}

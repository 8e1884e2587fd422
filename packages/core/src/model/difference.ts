export interface Difference {
  /** What went wrong, where the two values do not say it. */
  message?: string;
  expected: string;
  actual: string;
  /** Defaults to the commands and requests that the check made. */
  repro?: string;
  /** The last words of a server that did not start, for code that catches this. A report has them anyway. */
  log?: string;
}

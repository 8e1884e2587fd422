import { z, type CheckReport } from '@recipkg-tests/core';
import { flags } from '../runs.js';
import type { Subject } from '../subject.js';

/** A planted fault, as the measure of causes sees it. */
export interface Culprit {
  id: string;
  /** A cause holds the fault when its title has one of these before its colon, or in a list of names after it. */
  names: string[];
  /** The features through which a case can reach the fault. Default: any, so every check is run. */
  touches?: (feature: string) => boolean;
}

/** One wrapper, with one fault or several. */
export interface Trial {
  id: string;
  culprits: Culprit[];
  wrapper: () => string | Promise<string>;
  /** For a costly suite: runs only a few checks that reach the faults, and none of `leftOut`. */
  runFew?: (leftOut: string[]) => Promise<CheckReport[]>;
}

/** What a file of this folder that is named for a target supplies, as its default export. */
export interface Trials extends Omit<Subject, 'faults'> {
  trials: Trial[];
}

/** Causes are measured on what a user sees, so the wording checks run too. */
export function withWording<Given extends Omit<Subject, 'faults'>>(subject: Given): Given {
  return { ...subject, options: { ...subject.options, excludeTags: [] } };
}

/** Named groups of five. Faults that stand far apart in a list are unrelated, and each is in one group. `--shift` deals them anew. */
export function inFives<Fault>(faults: Fault[]): [id: string, group: Fault[]][] {
  const stride = faults.length / 5;
  const { data: shift } = z.coerce.number().int().min(0).default(0).safeParse(flags.shift);
  if (shift === undefined) {
    console.error('--shift takes a whole number, such as 1.');
    process.exit(2);
  }
  return Array.from({ length: stride }, (_, offset) => [
    `five-${offset + 1}${shift > 0 ? `-shift-${shift}` : ''}`,
    faults.filter((_fault, index) => (index + shift * Math.floor(index / stride)) % stride === offset),
  ]);
}

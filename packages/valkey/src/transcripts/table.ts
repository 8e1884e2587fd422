import type { Check } from '@recipkg-tests/core';
import { distinctErrors } from './family.js';
import { recorded, type RecordedOptions } from './recorded.js';
import { parseStep } from './step.js';
import { expand, linesOf } from './templates.js';
import type { Transcript } from './transcript.js';
import { inLowerCase } from './variations.js';

/** A claim, and the templates of its cases. */
export type Row = [id: string, ...templates: string[]];

export interface TableOptions extends RecordedOptions {
  /** The id of one more check, which plays the same cases in RESP3. */
  resp3?: string;
  /** The id of one more check, which compares the whole text of each error. */
  wording?: string;
}

/** The case with every connection in RESP3. */
export function inResp3(source: string): string {
  const names = new Set(linesOf(source).map((line) => parseStep(line).connection));
  return [...[...names].map((name) => (name === 'A' ? 'HELLO 3' : `${name}: HELLO 3`)), source].join(' ; ');
}

/** Statuses, errors and integers are the same in both protocols. */
function dependsOnProtocol([steps]: Transcript): boolean {
  return steps.some(([line, reply]) => !line.endsWith('HELLO 3') && !/^([+-]|:-?\d|:\((so|sent|some))/.test(reply));
}

function inBothCases(sources: string[]): string[] {
  return [...sources, ...inLowerCase(sources)];
}

/** A recorded check for each row. Its cases are those that it spells out, and each option once in lower case. */
export function table(rows: Row[], { resp3, wording, ...options }: TableOptions = {}): Check[] {
  const all = (): string[] => rows.flatMap(([, ...templates]) => templates.flatMap(expand));
  const tagged = (tag: string): RecordedOptions => ({ ...options, tags: [...(options.tags ?? []), tag] });
  const checks = rows.map(([id, ...templates]) => recorded(id, () => inBothCases(templates.flatMap(expand)), options));
  const select = (transcripts: Transcript[]): Transcript[] => transcripts.filter(dependsOnProtocol);
  if (resp3) checks.push(recorded(resp3, () => all().map(inResp3), { ...tagged('resp3'), select }));
  if (wording) checks.push(recorded(wording, all, { ...tagged('wording'), select: distinctErrors }));
  return checks;
}

/** The ids that most topics give to their two further checks. */
export const IN_RESP3 = 'replies-have-their-resp3-types';
export const WORDING = 'errors-have-upstreams-wording';

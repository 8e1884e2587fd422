import { createHash } from 'node:crypto';
import { printable } from '../system/text/printable.js';
import type { CheckReport } from './schema.js';

// Known-differences files store these keys, so how they are made is part of that format.

const MAX_LABEL = 120;
const KEY_SUFFIX = / #([0-9a-f]{8})$/;

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** One line for a report. When that is not the name itself, because it was cut or masked, it ends in the name's key. */
export function caseLabel(name: string, shown: string): string {
  const line = printable(shown).replaceAll('\n', '\\n');
  if (line === name && line.length <= MAX_LABEL && !KEY_SUFFIX.test(line)) return line;
  return `${printable(line.slice(0, MAX_LABEL - 10))} #${digest(name)}`;
}

export function caseKey(label: string): string {
  return KEY_SUFFIX.exec(label)?.[1] ?? digest(label);
}

/** Other programs may write reports without `failedCases`. */
export function failedLabels({ failedCases, failures }: CheckReport): string[] {
  return failedCases ?? failures.map((failure) => failure.case ?? failure.repro);
}

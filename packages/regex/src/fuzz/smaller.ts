import { smallerTrees, withoutSome } from '@recipkg-tests/core';
import type { FuzzCase } from './generate.js';
import { withParts, type Pattern } from './pattern.js';
import { RAW_BYTE } from './request.js';

const leavesFor = ([form]: Pattern): Pattern[] => (form === 'a' || form === '' ? [] : [['a']]);

/** Each launch tries one case, so the boldest cuts come first. */
export function* smallerCases(testCase: FuzzCase): Iterable<FuzzCase> {
  const { mode, pattern, text, replacement } = testCase;
  if (mode !== 'search' && !text.some((unit) => RAW_BYTE.test(unit)))
    yield { ...testCase, mode: 'search', replacement: [] };
  if (text.length > 0) yield { ...testCase, text: [] };
  const inner = withParts(pattern)
    .slice(1)
    .sort((left, right) => withParts(left).length - withParts(right).length);
  for (const part of inner) yield { ...testCase, pattern: part };
  for (const fewer of withoutSome(text)) yield { ...testCase, text: fewer };
  for (const next of smallerTrees(pattern, leavesFor)) yield { ...testCase, pattern: next };
  for (const fewer of withoutSome(replacement)) yield { ...testCase, replacement: fewer };
  if (mode === '--replace-first') yield { ...testCase, mode: '--replace-all' };
  for (const [index, unit] of text.entries()) if (unit !== 'a') yield { ...testCase, text: text.with(index, 'a') };
  // A letter that the pattern needs can only go together with its atom.
  for (const [form] of inner.filter(([one]) => one !== 'a' && text.includes(one))) {
    const renamed = ([own, ...parts]: Pattern): Pattern => [own === form ? 'a' : own, ...parts.map(renamed)];
    yield { ...testCase, pattern: renamed(pattern), text: text.map((unit) => (unit === form ? 'a' : unit)) };
  }
}

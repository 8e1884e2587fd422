import { z } from 'zod';
import type { Matcher } from '../../model/command.js';
import type { Text } from '../../model/files.js';
import { sameText, showText } from '../../system/text/bytes.js';

function parsesAs(schema: z.ZodType, text: string): boolean {
  try {
    return schema.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}

/** Keeps repeats, and keeps a missing final newline visible. */
export function sortLines(text: string): string {
  const lines = text.split('\n');
  const unfinished = lines.pop() ?? '';
  return [...lines.sort(), unfinished].join('\n');
}

export function matches(matcher: Matcher, actual: Text): boolean {
  if (matcher === true) return actual !== '';
  if (typeof matcher === 'string' || 'hex' in matcher) return sameText(matcher, actual);
  if (Array.isArray(matcher)) return matcher.every((part) => matches(part, actual));
  if (matcher instanceof RegExp) return showText(actual).search(matcher) >= 0;
  if ('contains' in matcher) return showText(actual).includes(matcher.contains);
  if ('not' in matcher) return !matches(matcher.not, actual);
  if ('json' in matcher) return parsesAs(matcher.json, showText(actual));
  return sortLines(showText(actual)) === sortLines(matcher.lines.map((line) => `${line}\n`).join(''));
}

/** Output as a report shows it: without its final newline, and marked when it has none. */
export function showOutput(text: Text): string {
  const shown = showText(text);
  if (shown === '') return '[no output]';
  return shown.endsWith('\n') ? shown.slice(0, -1) : `${shown}[no final newline]`;
}

export function describeMatcher(matcher: Matcher): string {
  if (matcher === true) return '[any text]';
  if (typeof matcher === 'string' || 'hex' in matcher) return showOutput(matcher);
  if (Array.isArray(matcher)) return matcher.map(describeMatcher).join(' and ') || '[any output]';
  if (matcher instanceof RegExp) return `[text matching ${String(matcher)}]`;
  if ('contains' in matcher) return `[text containing ${JSON.stringify(matcher.contains)}]`;
  if ('not' in matcher) return `not ${describeMatcher(matcher.not)}`;
  if ('lines' in matcher) return ['[in any order]', ...matcher.lines].join('\n');
  return `[JSON of the shape ${JSON.stringify({ ...z.toJSONSchema(matcher.json, { unrepresentable: 'any', io: 'input' }), $schema: undefined })}]`;
}

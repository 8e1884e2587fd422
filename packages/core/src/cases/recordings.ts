import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Check } from '../model/check.js';
import type { Target } from '../model/target.js';
import { typedNameOf } from '../system/text/typed-name.js';

// One file per topic: a line "# upstream VERSION", then for each check a line "## ID" and one line of JSON per row.
// A check may spread its rows: then each is a list, whose items after the first stand on indented lines of their own.

const INDENT = '  ';

export function recordingsFolder(target: Target): URL {
  if (!target.recordings) throw new Error(`${target.id} has recorded checks, but no "recordings" folder.`);
  return new URL(`${target.recordings.href.replace(/\/$/, '')}/`);
}

export function recordingFile(target: Target, topic: string): URL {
  return new URL(`${topic}.txt`, recordingsFolder(target));
}

export function topicOfCheck({ id }: Check): string {
  return id.slice(0, id.indexOf('/'));
}

/** The text of one check's rows: sorted, and each once. */
export function formatRows({ spread }: Check, rows: unknown[]): string {
  const format = (row: unknown): string =>
    (spread && Array.isArray(row) ? row : [row]).map((item) => JSON.stringify(item)).join(`\n${INDENT}`);
  return [...new Set(rows.map((row) => `${format(row)}\n`))].sort().join('');
}

export function formatRecording(version: string, textByCheck: Map<string, string>): string {
  const sections = [...textByCheck.keys()].sort().map((id) => `## ${id}\n${textByCheck.get(id) ?? ''}`);
  return `# upstream ${version}\n${sections.join('')}`;
}

export function casesIn({ spread }: Check, text: string): number {
  return text.split('\n').filter((line) => (spread ? line.startsWith(INDENT) : line !== '')).length;
}

/** The unparsed rows of each check. */
export function splitRecording(text: string): Map<string, string> {
  const sections = text.replaceAll('\r\n', '\n').split('\n## ').slice(1);
  return new Map(
    sections.map((section) => {
      const end = section.includes('\n') ? section.indexOf('\n') : section.length;
      return [section.slice(0, end), section.slice(end + 1).trimEnd()];
    }),
  );
}

const files = new Map<string, Map<string, string>>();

function textOf(target: Target, check: Check): string {
  const file = recordingFile(target, topicOfCheck(check));
  let sections = files.get(file.href);
  if (!sections) {
    sections = splitRecording(existsSync(file) ? readFileSync(file, 'utf8') : '');
    files.set(file.href, sections);
  }
  return sections.get(check.id) ?? '';
}

export function forgetRecordings(): void {
  files.clear();
}

export function recordedRows<Row>(target: Target, check: Check, row: z.ZodType<Row>): Row[] {
  const text = textOf(target, check);
  const remedy = `Run "recipkg-tests record ${typedNameOf(target)}".`;
  if (text === '') throw new Error(`This check has no recording. ${remedy}`);
  const rows = check.spread
    ? text
        .replaceAll(`\n${INDENT}`, ',')
        .split('\n')
        .map((list) => `[${list}]`)
    : text.split('\n');
  try {
    return rows.map((json) => row.parse(JSON.parse(json)));
  } catch (error) {
    throw new Error(`This check's recording is damaged. ${remedy}`, { cause: error });
  }
}

export function countCases(target: Target, check: Check): number {
  return check.cases ?? casesIn(check, textOf(target, check));
}

import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Check } from '../model/check.js';
import type { Target } from '../model/target.js';

// One file per topic: a line "# upstream VERSION", then for each check a line "## ID" and one line of JSON per case.

export function recordingFile(target: Target, topic: string): URL {
  if (!target.recordings) throw new Error(`${target.id} has recorded checks, but no "recordings" folder.`);
  return new URL(`${topic}.txt`, `${target.recordings.href.replace(/\/$/, '')}/`);
}

export function topicOfCheck({ id }: Check): string {
  return id.slice(0, id.indexOf('/'));
}

export function formatRecording(version: string, rowsByCheck: Map<string, unknown[]>): string {
  const sections = [...rowsByCheck.keys()].sort().map((id) => {
    const lines = new Set(rowsByCheck.get(id)?.map((row) => `${JSON.stringify(row)}\n`));
    return `## ${id}\n${[...lines].sort().join('')}`;
  });
  return `# upstream ${version}\n${sections.join('')}`;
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

function linesOf(target: Target, check: Check): string[] {
  const file = recordingFile(target, topicOfCheck(check));
  let sections = files.get(file.href);
  if (!sections) {
    sections = splitRecording(existsSync(file) ? readFileSync(file, 'utf8') : '');
    files.set(file.href, sections);
  }
  const rows = sections.get(check.id);
  return rows ? rows.split('\n') : [];
}

export function forgetRecordings(): void {
  files.clear();
}

export function recordedRows<Row>(target: Target, check: Check, row: z.ZodType<Row>): Row[] {
  const lines = linesOf(target, check);
  const remedy = `Run "recipkg-tests record ${target.id}".`;
  if (lines.length === 0) throw new Error(`This check has no recording. ${remedy}`);
  try {
    return lines.map((line) => row.parse(JSON.parse(line)));
  } catch (error) {
    throw new Error(`This check's recording is damaged. ${remedy}`, { cause: error });
  }
}

export function countCases(target: Target, check: Check): number {
  return check.cases ?? linesOf(target, check).length;
}

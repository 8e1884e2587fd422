import { z } from 'zod';
import { messageOf, UsageError } from '../system/errors.js';
import { LIMITS } from '../system/limits.js';
import { nestingOf } from '../system/text/nesting.js';
import { shorten } from '../system/text/printable.js';
import { readUserFile } from '../system/text/read-text.js';
import { REPORT_FORMAT, reportSchema, type Report } from './schema.js';
import { withTargets } from './totals.js';

const REMEDY = 'Write a report with "run --json FILE".';

function parseJson(path: string, text: string): unknown {
  const { deepest, open } = nestingOf(text, LIMITS.fileNesting);
  if (deepest > LIMITS.fileNesting) {
    throw new UsageError(`${path} nests deeper than ${LIMITS.fileNesting} levels, the limit for a report. ${REMEDY}`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw new UsageError(`${path} is empty. ${REMEDY}`);
    if (open && /^\s*\{/.test(text))
      throw new UsageError(`${path} is truncated: its JSON stops before its end. Copy it again, or repeat its run.`);
    throw new UsageError(`${path} is not JSON (${messageOf(error)}). ${REMEDY}`);
  }
}

/** Opens a JSON report, or throws a UsageError that names the file and what is wrong with it. */
export function readReport(path: string): Report {
  const json = parseJson(path, readUserFile(path, 'a report', LIMITS.reportBytes, REMEDY).text);
  const format = z.object({ format: z.string() }).safeParse(json).data?.format;
  if (!format?.startsWith('recipkg-tests/report@'))
    throw new UsageError(`${path} is not a recipkg-tests report. ${REMEDY}`);
  if (format !== REPORT_FORMAT) {
    throw new UsageError(
      `${path} has the newer format ${shorten(format, 60)}, and this release reads ${REPORT_FORMAT}. Upgrade recipkg-tests.`,
    );
  }
  const { data: report, error } = reportSchema.safeParse(json);
  if (!report) {
    const [issue] = error.issues;
    throw new UsageError(
      `${path} is damaged at ${z.core.toDotPath(issue?.path ?? [])}: ${issue?.message ?? ''}. ${REMEDY}`,
    );
  }
  // Exit codes come from the summary, so it must be the checks' own.
  return withTargets(report, report.targets);
}

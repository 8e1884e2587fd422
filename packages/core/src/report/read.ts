import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { messageOf, UsageError } from '../errors.js';
import { reportSchema, type Report } from './schema.js';

export function readReport(path: string): Report {
  try {
    return reportSchema.parse(JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, '')));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error).split('\n', 2).join(' ') : messageOf(error);
    throw new UsageError(`${path} is not a readable report: ${cause}. Write one with "run --json FILE".`);
  }
}

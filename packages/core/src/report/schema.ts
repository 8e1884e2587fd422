import { z } from 'zod';

export const REPORT_FORMAT = 'recipkg-tests/report@1';
export const STATUSES = ['pass', 'fail', 'error', 'skip', 'known', 'flaky'] as const;

const count = z.int().nonnegative();

// Only what the format promises is required, so that other programs can write reports too.
const failureSchema = z.object({
  case: z.string().optional().describe('Its name in failedCases.'),
  message: z.string().optional(),
  repro: z.string().describe('A shell command, or the requests in order.'),
  expected: z.string(),
  actual: z.string(),
  log: z.string().optional().describe('The tail of what the servers printed.'),
});

const checkSchema = z.object({
  id: z.string(),
  status: z.enum(STATUSES),
  tags: z.array(z.string()),
  cases: count.describe('The cases that ran.'),
  failures: z.array(failureSchema).describe('The details of the first few failing cases.'),
  failedCases: z.array(z.string()).optional().describe('Every failing case, by a name free of paths and times.'),
  reason: z.string().optional().describe('Why it was skipped, or what the error was.'),
  kept: z.array(z.string()).optional().describe('Folders that were not removed.'),
  durationMs: count.optional(),
});

const programSchema = z.object({
  name: z.string().optional(),
  role: z.enum(['candidate', 'reference', 'helper']),
  source: z.enum(['flag', 'variable', 'pin', 'path']).optional(),
  path: z.string(),
  args: z.array(z.string()).optional(),
  sha256: z.string(),
  files: z
    .array(z.object({ path: z.string(), sha256: z.string() }))
    .optional()
    .describe('Files among its arguments.'),
  version: z.string().describe('Empty when the program does not tell.'),
  build: z.string().optional(),
});

const targetSchema = z.object({
  id: z.string(),
  suiteVersion: z.string().optional(),
  upstreamVersion: z.string().optional(),
  seed: z.number().optional(),
  programs: z.array(programSchema),
  warnings: z.array(z.string()).optional(),
  cannotStart: z.string().optional().describe('The stderr of a candidate that fails before it does anything.'),
  stopped: z.string().optional().describe('Why the run of this target ended early.'),
  launches: count.optional().describe('How often checks started the candidate.'),
  checks: z.array(checkSchema),
});

export const reportSchema = z.object({
  format: z.literal(REPORT_FORMAT),
  complete: z.boolean(),
  startedAt: z.string().optional(),
  durationMs: count.optional(),
  platform: z.string().optional(),
  summary: z.object({ pass: count, fail: count, error: count, skip: count, known: count, flaky: count, cases: count }),
  targets: z.array(targetSchema),
});

export type Report = z.infer<typeof reportSchema>;
export type Summary = Report['summary'];
export type TargetReport = z.infer<typeof targetSchema>;
export type ProgramReport = z.infer<typeof programSchema>;
export type CheckReport = z.infer<typeof checkSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type Status = CheckReport['status'];

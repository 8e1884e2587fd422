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

const differenceSchema = z.object({
  case: z.string().describe('Its name in failedCases.'),
  step: z.string().describe('The step whose reply differed.'),
  shape: z.string().describe('The kind of difference. Several are joined by "; ", the gravest first.'),
  clue: z.string().optional().describe("The candidate's complaint, with names and numbers masked."),
  uses: z.array(z.string()).describe('What the case uses, starting with what that step does.'),
  ownUses: z.int().min(1).optional().describe("How many of uses are that step's own, if earlier steps add any."),
  after: z
    .array(z.string())
    .optional()
    .describe('For a step that only reads: the last changes before it, the latest first.'),
  expected: z.string().describe('Cut to the part round the first difference, as is actual.'),
  actual: z.string(),
  repro: z.string().optional().describe('Left out when it is long, and an earlier difference is of the same kind.'),
});

const surfaceSchema = z.object({
  total: count,
  covered: count,
  missing: z.array(z.object({ name: z.string(), reason: z.string() })),
});

const causeSchema = z.object({
  id: z.string().describe('The same from run to run.'),
  title: z.string(),
  cases: count.describe('The failing cases that it explains.'),
  checks: z.array(z.string()).describe('The checks that have such a case.'),
  frees: count.describe('The checks that have no other cause.'),
  suspects: z.array(z.string()).optional().describe('The builtins, commands or operations that it was seen with.'),
  example: z.object({ repro: z.string(), expected: z.string(), actual: z.string() }),
});

const checkSchema = z.object({
  id: z.string(),
  status: z.enum(STATUSES),
  tags: z.array(z.string()),
  cites: z.array(z.string()).optional().describe("The recipe's items that it holds, as OWNER/NAME@COMMIT:FILE#ITEM."),
  cases: count.describe('The cases that ran.'),
  failures: z.array(failureSchema).describe('The details of the first few failing cases.'),
  failedCases: z.array(z.string()).optional().describe('Every failing case, by a name free of paths and times.'),
  differences: z.array(differenceSchema).optional().describe('One for each failing case.'),
  skippedCases: z.array(z.string()).optional().describe('Cases that were not run, because of an earlier failure.'),
  unansweredCases: z.array(z.string()).optional().describe('Cases to which the live reference gave no answer.'),
  passingUses: z.record(z.string(), count).optional().describe('For each feature, how many passing cases use it.'),
  covers: z.array(z.string()).optional().describe('The items of the surface that it compared.'),
  reason: z.string().optional().describe('Why it was skipped or is flaky, or what the error was.'),
  known: z
    .object({
      reason: z.string(),
      newCases: z.array(z.string()).optional().describe('Cases that the fingerprint does not cover.'),
      changes: z.array(z.string()).optional().describe('For each of those, how it changed. Empty if it passed before.'),
    })
    .optional()
    .describe('Set when it fails and the known-differences file lists it.'),
  kept: z.array(z.string()).optional().describe('Folders that were not removed.'),
  durationMs: count.optional(),
});

const programSchema = z.object({
  name: z.string().optional(),
  role: z.enum(['candidate', 'reference', 'helper']),
  source: z.enum(['flag', 'variable', 'pin', 'path']).optional(),
  path: z.string(),
  args: z.array(z.string()).optional(),
  sha256: z.string().describe('Empty for a server that was already running, whose path is its URL.'),
  files: z
    .array(z.object({ path: z.string(), sha256: z.string() }))
    .optional()
    .describe('Files among its arguments.'),
  version: z.string().describe('Empty when the program does not tell.'),
  build: z.string().optional(),
});

const staleSchema = z.object({
  entry: z.string(),
  line: count.describe('In the known-differences file.'),
  check: z.string().optional().describe('The listed check that passes. Without it, the entry matches no check.'),
  message: z.string(),
});

const shardSchema = z
  .object({
    index: z.int().positive(),
    count: z.int().positive(),
    plan: z.string().describe('A digest of the checks of all the shards.'),
    positions: z.array(count).describe("Where each of this report's checks stands in the whole run."),
  })
  .refine((shard) => shard.index <= shard.count, 'its index is above its count');

const recipeSchema = z.object({
  repository: z.string(),
  version: z.string(),
  commit: z.string(),
  upstream: z.string().describe('The upstream release or commit that it describes.'),
  url: z.string(),
  totalChecks: count.describe("How many of the target's checks are tagged recipe."),
});

const targetSchema = z.object({
  id: z.string(),
  module: z.string().optional().describe('The path that named it, for a target in a module.'),
  label: z.string().optional().describe('Tells candidates apart, in a report that has several for one target.'),
  platform: z.string().optional().describe('Set in a report that was made from several runs.'),
  startedAt: z.string().optional().describe('Set with platform, as is durationMs.'),
  durationMs: count.optional(),
  suiteVersion: z.string().optional(),
  upstreamVersion: z.string().optional(),
  recipe: recipeSchema.optional().describe('What people rebuild the target from.'),
  seed: z.number().optional(),
  programs: z.array(programSchema),
  warnings: z.array(z.string()).optional(),
  crashes: z.array(z.string()).optional().describe('Crashes of a shared server that no check saw. They fail the run.'),
  cannotStart: z.string().optional().describe('The stderr of a candidate that fails before it does anything.'),
  stopped: z.string().optional().describe('Why the run of this target ended early.'),
  launches: count.optional().describe('How often checks started the candidate.'),
  stale: z.array(staleSchema).optional().describe('Known differences that no longer hold.'),
  surface: surfaceSchema.optional().describe('How much of what upstream offers this run compared.'),
  causes: z.array(causeSchema).optional().describe('Groups of failing cases that one fix may mend, best first.'),
  totalChecks: count.optional().describe('How many checks the target has. With fewer here, the run was partial.'),
  checks: z.array(checkSchema),
});

const patterns = z.array(z.string()).optional();

const filtersSchema = z.object({
  filter: patterns,
  exclude: patterns,
  tags: patterns,
  excludeTags: patterns,
  only: count.optional().describe('How many checks were named one by one, as --failed-in and --cause do.'),
  onlyFrom: z.array(z.string()).optional().describe('Those flags, with their values.'),
  leftOut: count.describe('How many checks all this left out.'),
});

export const reportSchema = z.object({
  format: z.literal(REPORT_FORMAT),
  complete: z.boolean(),
  startedAt: z.string().optional(),
  durationMs: count.optional(),
  platform: z.string().optional(),
  shard: shardSchema.optional(),
  named: z.boolean().optional().describe('The targets were asked for by name, so none may be wholly skipped.'),
  filters: filtersSchema.optional().describe('How the checks were chosen.'),
  noSkips: z.boolean().optional().describe('No check was allowed to be skipped.'),
  weakFingerprints: count.optional().describe('How many known differences do not say how their cases fail.'),
  folded: z
    .object({ runs: count, older: count.describe('How many results do not come from the last of them.') })
    .optional()
    .describe('Set when later runs were laid over a first one.'),
  summary: z.object({
    pass: count,
    fail: count,
    error: count,
    skip: count,
    known: count,
    flaky: count,
    cases: count,
    casesFailed: count.optional(),
    casesNotRun: count.optional(),
    casesUnanswered: count.optional(),
    recipe: z.object({ pass: count, checks: count }).optional().describe("Of this report's checks tagged recipe."),
  }),
  targets: z.array(targetSchema),
});

/** The text of report.schema.json. It allows further fields, which later releases may add. */
export function reportJsonSchema(): string {
  const schema = z.toJSONSchema(reportSchema.meta({ title: REPORT_FORMAT }), { io: 'input' });
  return `${JSON.stringify(schema, null, 2)}\n`;
}

export type Stale = z.infer<typeof staleSchema>;
export type Report = z.infer<typeof reportSchema>;
export type Summary = Report['summary'];
export type TargetReport = z.infer<typeof targetSchema>;
export type ProgramReport = z.infer<typeof programSchema>;
export type CheckReport = z.infer<typeof checkSchema>;
export type Cause = z.infer<typeof causeSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type CaseDifference = z.infer<typeof differenceSchema>;
export type Status = CheckReport['status'];

import { z } from 'zod';
import type { CommandInput, Expected, Matcher } from '../../model/command.js';
import { UsageError } from '../../system/errors.js';
import { textSchema } from '../../system/text/bytes.js';
import { refuseUnknownKeys } from '../../system/text/keys.js';
import { filesSchema } from '../../system/workspace/files.js';

export const commandInputSchema: z.ZodType<CommandInput> = z.strictObject({
  args: z.array(z.string()),
  stdin: textSchema.optional(),
  files: filesSchema.optional(),
  env: z.record(z.string(), z.string()).optional(),
  cwd: z.string().optional(),
  terminal: z.boolean().optional(),
  collect: z.array(z.string()).optional(),
  // As in a written row: its keys name files to read.
  outputs: z.record(z.string(), z.unknown()).optional(),
});

const LAUNCH_KEYS = ['args', 'stdin', 'files', 'env', 'cwd', 'terminal', 'collect'];
export const EXPECTED_KEYS = ['status', 'stdout', 'stderr', 'outputs'];
export const COMMAND_OPTION_KEYS = [
  ...['tags', 'needs', 'skipIf', 'covers'],
  ...[
    'program',
    'files',
    'env',
    'prepare',
    'normalize',
    'tolerate',
    'through',
    'view',
    'uses',
    'isRefusal',
    'exactStderr',
  ],
];

const MATCHER_KEYS = ['hex', 'contains', 'not', 'lines', 'json'];
const FILE_KEYS = ['hex', 'symlink', 'directory', 'content', 'mode', 'modified'];

function refuseMatcherSlips(where: string, matcher: Matcher | null | undefined): void {
  if (typeof matcher !== 'object' || matcher === null || matcher instanceof RegExp) return;
  if (Array.isArray(matcher)) return matcher.forEach((part) => refuseMatcherSlips(where, part));
  refuseUnknownKeys(where, matcher, MATCHER_KEYS);
  if (Object.keys(matcher).length !== 1)
    throw new UsageError(
      `${where} has a matcher that is not one key. To ask for several things, give a list of matchers.`,
    );
  if ('not' in matcher) refuseMatcherSlips(where, matcher.not);
}

/** Refuses a key that nothing reads, in a row and in its files and matchers. `others` are the row's own further keys. */
export function refuseRowSlips(where: string, row: Omit<CommandInput, 'args'> & Expected, others: string[]): void {
  refuseUnknownKeys(where, row, [...LAUNCH_KEYS, ...others]);
  for (const entry of Object.values(row.files ?? {}))
    if (typeof entry === 'object') refuseUnknownKeys(where, entry, FILE_KEYS);
  for (const matcher of [row.stdout, row.stderr, ...Object.values(row.outputs ?? {})])
    refuseMatcherSlips(where, matcher);
}

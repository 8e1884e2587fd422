import { z } from 'zod';
import type { CommandInput } from '../../model/command.js';
import { textSchema } from '../../system/text/bytes.js';
import { filesSchema } from '../../system/workspace/files.js';

export const commandInputSchema: z.ZodType<CommandInput> = z.strictObject({
  args: z.array(z.string()),
  stdin: textSchema.optional(),
  files: filesSchema.optional(),
  env: z.record(z.string(), z.string()).optional(),
  cwd: z.string().optional(),
  collect: z.array(z.string()).optional(),
  // As in a written row: its keys name files to read.
  outputs: z.record(z.string(), z.unknown()).optional(),
});

export const LAUNCH_KEYS = ['args', 'stdin', 'files', 'env', 'cwd', 'collect'];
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

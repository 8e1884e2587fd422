// `pnpm turbo`: Turbo without telemetry, and with the directory that relative candidate paths start from.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installDependencies } from './lib/set-up.mjs';
import { root, runTool } from './lib/workspace.mjs';

if (!existsSync(join(root, 'node_modules', '.bin', 'turbo'))) installDependencies();
process.exitCode = runTool('turbo', process.argv.slice(2));

// Runs one of the workspace's TypeScript tools, after all set-up.
import { setUp } from './lib/set-up.mjs';
import { runTool } from './lib/workspace.mjs';

setUp();
process.exitCode = runTool(process.execPath, ['--import=tsx', ...process.argv.slice(2)]);

// `pnpm turbo`: Turbo without telemetry, and with the directory that relative candidate paths start from.
import { runTool } from './lib/workspace.mjs';

process.exitCode = runTool('turbo', process.argv.slice(2));

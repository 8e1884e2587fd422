import { setUp } from './lib/set-up.mjs';
import { typedIn } from './lib/workspace.mjs';

setUp();
process.chdir(typedIn);
if (process.argv.length === 2) process.argv.push('run', 'jq', '--upstream');
// In this process, so that exit codes and signals need no forwarding.
await import(new URL('../apps/cli/dist/bin.js', import.meta.url).href);

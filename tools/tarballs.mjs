// Builds and packs every package. Usage: npm run tarballs -- FOLDER
import { resolve } from 'node:path';
import { setUp } from './lib/set-up.mjs';
import { runTool, typedIn } from './lib/workspace.mjs';

const folder = resolve(typedIn, process.argv[2] ?? 'tarballs');
setUp();
process.exitCode =
  runTool('turbo', ['run', 'build', '--output-logs=errors-only'], { stdio: ['ignore', 2, 2] }) ||
  // pnpm, as npm would leave `workspace:` ranges in the manifests and the licence out.
  runTool('pnpm', ['--filter=@recipkg-tests/*', 'pack', '--pack-destination', folder], {
    stdio: ['ignore', 'ignore', 2],
  });
if (process.exitCode === 0) console.log(folder);

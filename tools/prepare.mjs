// Makes `npm install git+…` work: npm runs this in its clone, and then packs the `deployed` folder.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setUp } from './lib/set-up.mjs';
import { root, runTool } from './lib/workspace.mjs';

// pnpm runs it too, on every install, and needs none of it.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  setUp();
  rmSync(join(root, 'deployed'), { recursive: true, force: true });
  // npm cannot pack links, hard or symbolic.
  const plainFiles = ['inject-workspace-packages=true', 'node-linker=hoisted', 'package-import-method=copy'];
  const settings = plainFiles.map((setting) => `--config.${setting}`);
  process.exitCode = runTool('pnpm', [...settings, '--filter=@recipkg-tests/cli', 'deploy', '--prod', 'deployed'], {
    stdio: ['ignore', 2, 2],
  });
}

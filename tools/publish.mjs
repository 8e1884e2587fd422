// The release workflow's last step. Provenance requires each package to name the repository that it was built in,
// and only the workflow knows which that is.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packages } from './lib/set-up.mjs';
import { root, runTool } from './lib/workspace.mjs';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) {
  console.error('Packages are published only by .github/workflows/release.yml. Merge the version pull request.');
  process.exit(2);
}

for (const directory of packages) {
  const path = join(root, directory, 'package.json');
  const repository = { type: 'git', url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`, directory };
  writeFileSync(path, `${JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), repository }, null, 2)}\n`);
}
process.exitCode = runTool('changeset', ['publish']);

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtWith, condaRoute, NPM, type Pin } from '@recipkg-tests/core';

export const VERSION = '1.58.2';
export const CANVAS_VERSION = '1.20.0';

const REQUIREMENTS = fileURLToPath(new URL('../pins/requirements.txt', import.meta.url));
const CANVAS_SHA256 = '7fd6c8340c209b40497c31901985a0358989362873a854d96b3f9cf5370ab632';

/** One Python with the SDK, the tools and the server. */
export const pythonPin: Pin = {
  name: 'openhands',
  version: VERSION,
  routes: [
    async (installer) => {
      await condaRoute('python=3.13.16', 'pip')(installer);
      // pip compiles bytecode as it installs, without which a first import takes minutes.
      const pip = ['-I', '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--no-deps'];
      await installer.run(join(installer.folder, 'bin/python'), [...pip, '--requirement', REQUIREMENTS]);
    },
  ],
};

/** Only the prebuilt site is wanted, so the tarball is unpacked and its dependencies are not installed. */
export const canvasPin: Pin = {
  name: 'openhands-canvas',
  version: CANVAS_VERSION,
  ...builtWith(NPM, async ({ folder, scratch, client, run }, npm) => {
    const tar = client(['tar'], "install it with your system's package manager");
    await run(npm, ['pack', '--ignore-scripts', '--no-update-notifier', `@openhands/agent-canvas@${CANVAS_VERSION}`]);
    const tarball = join(scratch, `openhands-agent-canvas-${CANVAS_VERSION}.tgz`);
    const digest = createHash('sha256')
      .update(await readFile(tarball))
      .digest('hex');
    if (digest !== CANVAS_SHA256) {
      throw new Error(`its tarball has the SHA-256 ${digest}, and the pin is ${CANVAS_SHA256}`);
    }
    await run(tar, ['-xzf', tarball, '-C', folder, '--strip-components=1', '--no-same-owner', 'package/build']);
  }),
};

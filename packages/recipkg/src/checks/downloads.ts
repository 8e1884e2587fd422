import { expectEqual, expectFields, topic } from '@recipkg-tests/core';
import { ARCHIVE, Archive } from '../archive.js';
import { scenario, type Bench } from '../bench.js';
import { serveFile, type ServedFile } from '../fixtures/file-server.js';
import { goOffline } from '../fixtures/offline.js';
import { expectInstalled } from '../installed.js';
import { expectPrinted } from '../pinned-checks.js';
import { folder } from '../sample-recipe.js';

const LIB = 'lib.recipe.tar.gz';

/** Serves an archive of `lib`, and writes an `app` that depends on its URL. */
async function servedLib(bench: Bench, protocol: 'http' | 'https'): Promise<ServedFile> {
  bench.write(folder('lib'));
  await Archive.pack(bench, 'lib', LIB);
  const served = await serveFile(bench, LIB, protocol);
  bench.write(folder('app', { dependencies: { lib: { source: served.url } } }));
  return served;
}

export default topic('downloads', [
  scenario('an-https-archive-is-fetched-and-then-needed-no-more', async (bench) => {
    const { url, asked } = await servedLib(bench, 'https');
    await Archive.pack(bench, 'app');
    await bench.succeed('install', url);
    await goOffline(bench);
    asked.length = 0;
    for (const source of [ARCHIVE, 'lib@1.0.0'])
      expectPrinted(await bench.succeed('build', source), 'Build the lib.\n', "the served recipe's entry");
    expectEqual(asked, [], 'the requests that build made');
  }),

  scenario('check-and-build-point-to-pack-or-install-and-fetch-nothing', async (bench) => {
    const { asked } = await servedLib(bench, 'https');
    for (const command of ['check', 'build'])
      expectFields(await bench.refuse(command, 'app'), /\b(pack|install)(ed|ing)?\b/i, `the reason of ${command}`);
    expectEqual(asked, [], 'the requests to the server');
  }),

  scenario('plain-http-is-refused', async (bench) => {
    const { url } = await servedLib(bench, 'http');
    await bench.refuse('pack', 'app', '-o', ARCHIVE);
    await bench.refuse('install', url);
    await expectInstalled(bench, []);
    await bench.succeed('install', LIB);
  }),
]);

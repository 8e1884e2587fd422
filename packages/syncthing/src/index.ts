import { defineTarget, packageVersion } from '@recipkg-tests/core';
import api from './checks/api.js';
import conflicts from './checks/conflicts.js';
import connections from './checks/connections.js';
import devices from './checks/devices.js';
import files from './checks/files.js';
import folders from './checks/folders.js';
import recipeChecks from './checks/recipe.js';
import rest from './checks/rest.js';
import restarts from './checks/restarts.js';
import safety from './checks/safety.js';
import { recipe } from './recipe.js';
import { surface } from './surface.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'syncthing',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: { syncthing: { variable: 'RECIPKG_TEST_SYNCTHING', pinned: { pin, path: 'bin/syncthing' } } },
  recordings: new URL('../recordings/', import.meta.url),
  surface,
  fuzzer: async () => (await import('./fuzz.js')).fuzzer,
  checks: [devices, connections, safety, recipeChecks, conflicts, restarts, files, folders, api, rest].flat(),
});

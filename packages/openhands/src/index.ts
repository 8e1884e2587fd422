import { browserVariables, validateBrowser } from '@recipkg-tests/browser';
import { defineTarget, packageVersion } from '@recipkg-tests/core';
import canvas from './checks/canvas.js';
import sdkAuth from './checks/sdk-auth.js';
import sdkSkills from './checks/sdk-skills.js';
import sdkTools from './checks/sdk-tools.js';
import serverAuth from './checks/server-auth.js';
import serverEventSocket from './checks/server-event-socket.js';
import serverHttp from './checks/server-http.js';
import serverRest from './checks/server-rest.js';
import serverRestart from './checks/server-restart.js';
import serverSessionSocket from './checks/server-session-socket.js';
import toolsAgent from './checks/tools-agent.js';
import toolsEditor from './checks/tools-editor.js';
import toolsTerminal from './checks/tools-terminal.js';
import { programs } from './programs.js';
import { surface } from './surface.js';
import { VERSION } from './upstream.js';
import { recipe } from './recipe.js';

export default defineTarget({
  id: 'openhands',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs,
  variables: browserVariables,
  validate: validateBrowser,
  // Project skills are also read from the Git root.
  readsFromAbove: ['.git'],
  timeoutSeconds: 60,
  recordings: new URL('../recordings/', import.meta.url),
  surface,
  fuzzer: async () => (await import('./fuzz.js')).fuzzer,
  checks: [
    sdkTools,
    sdkAuth,
    sdkSkills,
    toolsEditor,
    toolsTerminal,
    toolsAgent,
    serverAuth,
    serverHttp,
    serverRest,
    serverSessionSocket,
    serverEventSocket,
    serverRestart,
    canvas,
  ].flat(),
});

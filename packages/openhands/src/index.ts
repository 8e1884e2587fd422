import { defineTarget, packageVersion, type ProgramSpec } from '@recipkg-tests/core';
import sdkAuth from './checks/sdk-auth.js';
import sdkSkills from './checks/sdk-skills.js';
import sdkTools from './checks/sdk-tools.js';
import serverAuth from './checks/server-auth.js';
import serverEventSocket from './checks/server-event-socket.js';
import serverHttp from './checks/server-http.js';
import serverRestart from './checks/server-restart.js';
import serverSessionSocket from './checks/server-session-socket.js';
import toolsAgent from './checks/tools-agent.js';
import toolsEditor from './checks/tools-editor.js';
import toolsTerminal from './checks/tools-terminal.js';
import { pythonPin, VERSION } from './upstream.js';

function python(variable: string, distribution: string, description: string): ProgramSpec {
  return {
    variable,
    description,
    pinned: { pin: pythonPin, path: 'bin/python' },
    versionArgs: ['-c', `from importlib.metadata import version; print("${distribution}", version("${distribution}"))`],
    buildArgs: ['--version'],
  };
}

export default defineTarget({
  id: 'openhands',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  programs: {
    sdk: python('RECIPKG_TEST_OPENHANDS_PYTHON', 'openhands-sdk', 'A Python with the SDK to check.'),
    tools: python(
      'RECIPKG_TEST_OPENHANDS_TOOLS_PYTHON',
      'openhands-tools',
      'A Python with an SDK and the tools to check.',
    ),
    server: python('RECIPKG_TEST_OPENHANDS_SERVER_PYTHON','openhands-agent-server','A Python with an SDK, tools and the agent server to check.'),
    git: { helper: 'optional', onPath: 'git' },
    bash: { helper: 'optional', onPath: 'bash' },
  },
  timeoutSeconds: 60,
  checks: [sdkTools, sdkAuth, sdkSkills, toolsEditor, toolsTerminal, toolsAgent, serverAuth, serverHttp, serverSessionSocket, serverEventSocket, serverRestart].flat(),
});

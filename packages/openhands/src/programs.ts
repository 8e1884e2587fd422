import { chromium } from '@recipkg-tests/browser';
import type { ProgramSpec } from '@recipkg-tests/core';
import { canvasPin, pythonPin } from './upstream.js';

export const SERVER_VARIABLE = 'RECIPKG_TEST_OPENHANDS_SERVER_PYTHON';
export const CANVAS_VARIABLE = 'RECIPKG_TEST_CANVAS_BUILD';

function python(variable: string, distribution: string, description: string): ProgramSpec {
  return {
    variable,
    description,
    pinned: { pin: pythonPin, path: 'bin/python' },
    versionArgs: ['-c', `from importlib.metadata import version; print("${distribution}", version("${distribution}"))`],
  };
}

export const programs: Record<string, ProgramSpec> = {
  sdk: python('RECIPKG_TEST_OPENHANDS_PYTHON', 'openhands-sdk', 'A Python with the SDK to check.'),
  tools: python(
    'RECIPKG_TEST_OPENHANDS_TOOLS_PYTHON',
    'openhands-tools',
    'A Python with an SDK and the tools to check.',
  ),
  server: {
    ...python(SERVER_VARIABLE, 'openhands-agent-server', 'A Python with an SDK, tools and the agent server to check.'),
    referenceVariable: `${SERVER_VARIABLE}_REFERENCE`,
  },
  canvas: {
    variable: CANVAS_VARIABLE,
    description: 'The folder of the prebuilt Canvas to check. It needs an agent server too.',
    directory: true,
    pinned: { pin: canvasPin, path: 'build' },
  },
  chromium,
  git: { helper: 'required', onPath: 'git' },
  bash: { helper: 'optional', onPath: 'bash' },
};

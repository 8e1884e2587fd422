import { HttpClient, operationsOf, z, type Target } from '@recipkg-tests/core';
import { sharedServer } from './server/start.js';

const ofChat = (...names: string[]): string[] => names.map((name) => `/api/conversations/{conversation_id}/${name}`);

/** By reason, the paths that it holds for, with any method. */
const LEFT_OUT: Record<string, string[]> = {
  "It works on the server's shell, files or Git, which are not checked over HTTP.": [
    ...['/api/bash/*', '/api/file/*', '/api/git/*', '/api/workspaces*', '/api/auth/workspace-session'],
    '/api/conversations/{runtime_conversation_id}/*',
    ...ofChat('workspace*'),
  ],
  'It installs, lists or runs extensions, most of which come from the network.': [
    ...[
      '/api/skills*',
      '/api/plugins*',
      '/api/canvas-extensions/*',
      '/app-backends/*',
      '/api/hooks',
      '/api/sub-agents',
    ],
    ...ofChat('load_plugin'),
  ],
  'It is for real providers, MCP or ACP, which the checks do not use.': [
    ...['/api/llm/*', '/api/acp/*', '/api/mcp/*', '/api/settings/mcp/*', '/api/profiles/{name}/validate'],
    ...ofChat('switch_acp_model'),
  ],
  'It is for VS Code or for remote runtimes, which are switched off.': [
    '/api/vscode/*',
    '/api/init',
    ...ofChat('runtime*'),
  ],
  'It describes the build or the machine.': [
    '/',
    '/server_info',
    '/api/tools/*',
    '/api/settings/agent-schema',
    '/api/settings/conversation-schema',
  ],
  'The OpenAI-compatible gateway is not checked yet.': ['/v1/*'],
  'Stored secrets and further kinds of profile are not checked yet.': [
    '/api/settings/secrets*',
    '/api/agent-profiles*',
    '/api/meta-profiles*',
    ...ofChat('secrets'),
  ],
  'Steering a conversation over HTTP is not checked yet, beyond messages, runs and pauses.': ofChat(
    ...['interrupt', 'goal*', 'confirmation_policy', 'events/respond_to_confirmation', 'security_analyzer'],
    ...['switch_profile', 'switch_llm', 'ask_agent', 'condense', 'fork', 'children', 'navigate'],
  ),
};

/** The operations of the agent server's own description of its API. */
export const surface: Target['surface'] = {
  async list(upstream) {
    const { service } = await upstream.use(sharedServer);
    return operationsOf(
      (await new HttpClient(upstream, service.port).get('/openapi.json')).expect(200).json(z.unknown()),
    );
  },
  reasons: {
    ...Object.fromEntries(
      Object.entries(LEFT_OUT).flatMap(([reason, paths]) => paths.map((path) => [`* ${path}`, reason] as const)),
    ),
    'GET /api/conversations/{conversation_id}/events':
      'It takes its ids in the body of a GET, which few clients can send.',
  },
};
